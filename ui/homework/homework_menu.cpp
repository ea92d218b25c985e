#include "ui/homework/homework_menu.h"

#include "ui/session/session.h"

namespace kernelscope {

HomeworkMenu::HomeworkMenu(Session& session, QWidget& window)
    : QMenu(tr("Home&work"), &window), session_(session), window_(window) {
    addAction(tr("&Practice…"), this, &HomeworkMenu::wantsToPractise);
}

} // namespace kernelscope
