#include "ui/panes/view_menu.h"

#include "ui/panes/view_catalog.h"

#include <QMenu>

namespace kernelscope {
namespace {

QAction* addViewItem(QMenu& menu, Session& session, ViewPlace place, const ViewType& type) {
    QAction* item = menu.addAction(toQString(type.title), &session, [&session, &type, place] {
        place == ViewPlace::Tab ? session.views().showTab(&type)
                                : session.views().fillPane(session.document().activePane(), type);
    });
    item->setToolTip(toQString(type.help));
    item->setCheckable(place == ViewPlace::Pane);
    menu.setToolTipsVisible(true);
    return item;
}

} // namespace

void addViewItems(QMenu& menu, Session& session, ViewPlace place) {
    auto* theory = new QMenu(QMenu::tr("Theory"), &menu);
    auto* others = new QMenu(QMenu::tr("For Other Scenes"), &menu);
    for (const ViewType& type : viewCatalog()) {
        if (place == ViewPlace::Tab && (type.featured || type.isCanvas())) {
            continue;
        }
        QAction* offered = addViewItem(type.isTheory ? *theory : menu, session, place, type);
        QAction* waiting = addViewItem(*others, session, place, type);
        QObject::connect(&menu, &QMenu::aboutToShow, &session, [&session, &type, offered, waiting] {
            offered->setVisible(!session.frame() || viewApplies(type, session.frame()->run()));
            waiting->setVisible(!offered->isVisible());
            for (QAction* item : {offered, waiting}) {
                item->setChecked(&session.views().inPane(session.document().activePane()) == &type);
            }
        });
    }
    for (QMenu* submenu : {theory, others}) {
        QAction* title = menu.addMenu(submenu);
        QObject::connect(&menu, &QMenu::aboutToShow, title,
                         [title, submenu] { title->setVisible(!submenu->isEmpty()); });
    }
}

} // namespace kernelscope
