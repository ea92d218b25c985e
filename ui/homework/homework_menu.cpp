#include "ui/homework/homework_menu.h"

#include "ui/homework/grade_dialog.h"
#include "ui/homework/set_homework_dialog.h"

namespace kernelscope {
namespace {

/// It is made on first use, and then keeps what was typed into it.
template <class Dialog>
void openKeptDialog(QWidget& window) {
    auto* dialog = window.findChild<Dialog*>();
    (dialog != nullptr ? dialog : new Dialog(&window))->open();
}

} // namespace

HomeworkMenu::HomeworkMenu(QWidget& window) : QMenu(tr("Home&work"), &window) {
    addAction(tr("&Practice…"), this, &HomeworkMenu::wantsToPractise);
    addSeparator();
    addAction(tr("&Set Homework…"), this, [&window] { openKeptDialog<SetHomeworkDialog>(window); });
    addAction(tr("&Grade Answers…"), this, [&window] { openKeptDialog<GradeDialog>(window); });
}

} // namespace kernelscope
