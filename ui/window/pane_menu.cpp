#include "ui/window/pane_menu.h"

#include "ui/panes/view_menu.h"
#include "ui/session/session.h"
#include "ui/widgets/controls.h"

namespace kernelscope {

PaneMenu::PaneMenu(Session& session, QWidget& parent, QMenu& overlays)
    : QMenu(&parent), compare_(new QAction(tr("Co&mpare"), this)),
      other_(new QAction(tr("Ot&her Pane"), this)), views_(new QMenu(tr("Fill the Pane &With"), this)) {
    compare_->setShortcut(Qt::Key_M);
    compare_->setCheckable(true);
    compare_->setToolTip(
        tr("Two models side by side, on the same points. A click on a pane gives it the controls."));
    connect(compare_, &QAction::triggered, &session, &Session::setComparing);
    overlays.addAction(compare_);
    other_->setShortcut(Qt::Key_O);
    connect(other_, &QAction::triggered, &session,
            [&session] { session.document().activate(1 - session.document().activePane()); });

    addViewItems(*this, session, ViewPlace::Pane);
    addViewItems(*views_, session, ViewPlace::Pane);
    addSeparator();
    addMenu(&overlays);
    QAction* close = addAction(tr("Close This Pane"), &session, [this, &session] {
        other_->trigger();
        session.setComparing(false);
    });
    connect(&session.document(), &Document::changed, this, [this, close, &session] {
        compare_->setChecked(session.document().paneCount() > 1);
        other_->setEnabled(compare_->isChecked());
        close->setEnabled(compare_->isChecked());
    });
}

void PaneMenu::addToViewMenu(QMenu& menu) {
    menu.addActions({compare_, other_});
    listOnlyIfEnabled(menu, other_);
    menu.addMenu(views_);
}

} // namespace kernelscope
