#include "ui/homework/homework_menu.h"

#include "ui/homework/grade_dialog.h"
#include "ui/homework/set_homework_dialog.h"
#include "ui/session/session.h"

namespace kernelscope {
namespace {

/// It is made on first use, and then keeps what was typed into it.
template <class Dialog>
void openKeptDialog(QWidget& window) {
    auto* dialog = window.findChild<Dialog*>();
    (dialog != nullptr ? dialog : new Dialog(&window))->open();
}

} // namespace

HomeworkMenu::HomeworkMenu(Session& session, QWidget& window)
    : QMenu(tr("Home&work"), &window), session_(session), window_(window) {
    addAction(tr("&Practice…"), this, &HomeworkMenu::wantsToPractise);
    addSeparator();
    addAction(tr("&Set Homework…"), this, [this] { openKeptDialog<SetHomeworkDialog>(window_); });
    addAction(tr("&Grade Answers…"), this, [this] { openKeptDialog<GradeDialog>(window_); });
}

} // namespace kernelscope
