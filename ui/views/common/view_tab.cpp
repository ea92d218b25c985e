#include "ui/views/common/view_tab.h"

#include "ui/views/common/view_content.h"
#include "ui/views/common/view_parts.h"
#include "ui/views/common/view_rows.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/parameter_row.h"
#include "ui/widgets/segments.h"

#include <QMenu>
#include <QScrollArea>
#include <QVBoxLayout>

namespace kernelscope {

namespace {

QString variedTitle(const SceneParameter& tunable) {
    return toQString(tunable.parameter().key) +
           (tunable.leaf.value_or(0) > 0 ? QString(" (%1)").arg(tunable.leaf.value_or(0) + 1) : QString());
}

QWidget* makeChoices(ViewState* views, const ViewType& type, const Parameter& parameter) {
    auto* choices = new Segments;
    for (std::size_t k = 0; k < parameter.options.size(); ++k) {
        choices->add(static_cast<int>(k), toQString(parameter.options[k].title), toQString(parameter.help));
    }
    QObject::connect(choices, &Segments::chosen, views,
                     [views, &type, key = parameter.key](int id) { views->set(type, key, id); });
    QObject::connect(views, &ViewState::changed, choices, [choices, views, &type, key = parameter.key] {
        choices->setCurrent(views->settingsOf(type).word<int>(key));
    });
    return choices;
}

QWidget* makeNumberRow(ViewState* views, const ViewType& type, const Parameter& parameter) {
    ParameterRow* row = ParameterRow::create(parameter);
    QObject::connect(row, &ParameterRow::edited, views,
                     [views, &type, key = parameter.key](double value) { views->set(type, key, value); });
    QObject::connect(views, &ViewState::changed, row, [row, views, &type, key = parameter.key] {
        row->showValue(views->settingsOf(type).number(key));
    });
    return row;
}

QWidget* makeVariedButton(Session* session, const ViewType& type, const Parameter& parameter) {
    QPushButton* button =
        makeButton(ButtonRole::Small, {}, QCoreApplication::translate("ViewTab", "The parameter to vary."));
    button->setAccessibleName(toQString(parameter.title));
    auto* menu = new QMenu(button);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=, &type, key = parameter.key] {
        menu->clear();
        double number = 0;
        for (const SceneParameter& tunable : tunableParameters(session->document().scene())) {
            menu->addAction(variedTitle(tunable), menu,
                            [=, &type, chosen = ++number] { session->views().set(type, key, chosen); });
        }
    });
    button->setMenu(menu);
    const auto show = [=, &type, &parameter] {
        if (session->views().tab() == &type) {
            const Scene& scene = session->document().scene();
            const std::size_t number = variedNumber(session->views().settingsOf(type), parameter.key, scene);
            button->setText(toQString(parameter.title) + ": " +
                            (number > 0 ? variedTitle(tunableParameters(scene)[number - 1]) : "–") + " ▾");
        }
    };
    QObject::connect(&session->views(), &ViewState::changed, button, show);
    QObject::connect(&session->document(), &Document::changed, button, show);
    return button;
}

QWidget* makeStopButton(ContentView* view) {
    QPushButton* button = makeButton(
        ButtonRole::Small, {},
        QCoreApplication::translate("ViewTab", "Stop this search and keep what it has, or start it again."));
    QSizePolicy policy = button->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    button->setSizePolicy(policy);
    button->hide();
    QObject::connect(button, &QPushButton::clicked, view, &ContentView::stopOrResume);
    QObject::connect(view, &ContentView::workChanged, button, [button](ContentView::Work work) {
        button->setText(work == ContentView::Work::Stopped
                            ? QCoreApplication::translate("ViewTab", "Start again")
                            : QCoreApplication::translate("ViewTab", "Stop"));
        button->setVisible(work != ContentView::Work::Done);
    });
    return button;
}

} // namespace

QWidget* controlsOver(QWidget* controls, QWidget* view) {
    auto* tab = new QWidget;
    auto* column = new QVBoxLayout(tab);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(9);
    if (controls != nullptr) {
        column->addWidget(controls);
    }
    column->addWidget(scrolling(view), 1);
    return tab;
}

namespace {

QWidget* makeParameterTab(Session& session, const ViewType& type) {
    auto* view = new ContentView(session, type);
    const auto isInMenu = [](const Parameter& parameter) {
        return parameter.kind == Parameter::Kind::Word && parameter.optional;
    };
    if (std::ranges::all_of(type.parameters, isInMenu) && !type.isSearch) {
        return controlsOver(nullptr, view);
    }
    QWidget* line = makeRow();
    QWidget* tab = controlsOver(line, view);
    for (const Parameter& parameter : type.parameters) {
        if (isInMenu(parameter)) {
            continue;
        }
        if (parameter.kind == Parameter::Kind::Word) {
            line->layout()->addWidget(makeChoices(&session.views(), type, parameter));
        } else if (parameter.optional) {
            line->layout()->addWidget(makeVariedButton(&session, type, parameter));
        } else {
            static_cast<QVBoxLayout*>(tab->layout())
                ->insertWidget(0, makeNumberRow(&session.views(), type, parameter));
        }
    }
    if (type.isSearch) {
        line->layout()->addWidget(makeStopButton(view));
    }
    return tab;
}

} // namespace

QWidget* makeViewTab(Session& session, const ViewType& type) {
    QWidget* tab = (type.widget != nullptr ? type.widget : makeParameterTab)(session, type);
    if (std::ranges::any_of(type.parameters,
                            [](const Parameter& own) { return own.key == "show" && own.optional; })) {
        tab->layout()->addWidget(makeShowAllButton(session.views(), type));
    }
    return tab;
}

} // namespace kernelscope
