#include "ui/window/class_menus.h"

#include "ui/session/session.h"
#include "ui/widgets/controls.h"

#include <QMenu>

namespace kernelscope {

namespace {

// The classes get other numbers, so no pair of them stays on show.
QMenu* addClassMenu(QMenu& parent, Session& session, const QString& title, const QString& description,
                    void (Dataset::*change)(ClassIndex)) {
    QMenu* menu = parent.addMenu(title);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &session, description, change] {
        menu->clear();
        const Dataset& data = session.document().scene().data;
        for (ClassIndex index = 0; index < data.classes().size(); ++index) {
            menu->addAction(
                menuText(theme::classTitle(data, index)), &session, [&session, description, change, index] {
                    session.views().setPair(std::nullopt);
                    session.document().edit(description, [=](Scene& scene) { (scene.data.*change)(index); });
                });
        }
    });
    return menu;
}

} // namespace

void addClassMenus(QMenu& menu, QMenu& parent, Session& session) {
    QMenu* positive = addClassMenu(menu, session, QMenu::tr("Positi&ve Class"),
                                   QMenu::tr("Choose the Positive Class"), &Dataset::makePositive);
    QMenu* rest = addClassMenu(menu, session, QMenu::tr("&One Class Against the Rest"),
                               QMenu::tr("Join the Other Classes"), &Dataset::setAgainstRest);
    QObject::connect(&parent, &QMenu::aboutToShow, &menu, [positive, rest, &session] {
        const Dataset& data = session.document().scene().data;
        positive->menuAction()->setVisible(data.hasLabels() && !data.hasManyClasses());
        rest->menuAction()->setVisible(data.hasManyClasses());
    });
}

} // namespace kernelscope
