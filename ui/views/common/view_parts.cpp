#include "ui/views/common/view_parts.h"

#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>
#include <QPushButton>

namespace kernelscope {

Parameter partParameter(std::vector<Option> parts) {
    parts.insert(parts.begin(), {"all", translated("All Parts"), ""});
    return {.key = "show",
            .title = translated("Show"),
            .help = translated("One part of the view alone, as large as there is room for."),
            .kind = Parameter::Kind::Word,
            .optional = true,
            .options = std::move(parts)};
}

void offerParts(QWidget& parent, ViewState& views, const ViewType& type, QPoint onScreen) {
    auto* menu = new QMenu(&parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Parameter& parameter : type.parameters) {
        if (parameter.kind != Parameter::Kind::Word || !parameter.optional) {
            continue;
        }
        menu->addSeparator();
        auto* group = new QActionGroup(menu);
        for (std::size_t k = 0; k < parameter.options.size(); ++k) {
            QAction* action = menu->addAction(
                toQString(parameter.options[k].title), &views,
                [&views, &type, key = parameter.key, k] { views.set(type, key, static_cast<double>(k)); });
            action->setCheckable(true);
            action->setChecked(views.settingsOf(type).whole(parameter.key) == k);
            group->addAction(action);
        }
    }
    if (menu->isEmpty()) {
        menu->deleteLater();
    } else {
        menu->popup(onScreen);
    }
}

QWidget* makeShowAllButton(ViewState& views, const ViewType& type) {
    QPushButton* button = makeButton(
        ButtonRole::Link, QCoreApplication::translate("ViewTab", "Show all parts"),
        QCoreApplication::translate("ViewTab", "A right click on the view chooses one part of it."));
    button->hide();
    QObject::connect(button, &QPushButton::clicked, &views, [&views, &type] { views.set(type, "show", 0); });
    QObject::connect(&views, &ViewState::changed, button,
                     [button, &views, &type] { button->setVisible(views.settingsOf(type).isOn("show")); });
    return button;
}

} // namespace kernelscope
