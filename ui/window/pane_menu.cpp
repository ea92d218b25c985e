#include "ui/window/pane_menu.h"

#include "ui/panes/view_catalog.h"
#include "ui/session/session.h"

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

    auto* theory = new QMenu(tr("Theory"), this);
    QList<QAction*> choices;
    for (const ViewType& type : viewCatalog()) {
        QMenu* home = type.isTheory ? theory : this;
        QAction* action = home->addAction(toQString(type.title), &session, [&session, &type] {
            session.views().fillPane(session.document().activePane(), type);
        });
        action->setCheckable(true);
        choices << action;
        if (!type.isTheory) {
            views_->addAction(action);
        }
    }
    for (QMenu* menu : {static_cast<QMenu*>(this), views_}) {
        menu->addMenu(theory);
        connect(menu, &QMenu::aboutToShow, this, [choices, &session] {
            const ViewType* shown = &session.views().inPane(session.document().activePane());
            for (qsizetype k = 0; k < choices.size(); ++k) {
                choices[k]->setChecked(shown == &viewCatalog()[static_cast<std::size_t>(k)]);
            }
        });
    }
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
    menu.addMenu(views_);
}

} // namespace kernelscope
