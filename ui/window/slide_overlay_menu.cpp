#include "ui/window/slide_overlay_menu.h"

#include "ui/panes/view_catalog.h"
#include "ui/session/session.h"

#include <QActionGroup>

namespace kernelscope {

bool overlayApplies(std::string_view key, const Run& run) {
    if (key == "arrow" || key == "distance" || key == "rescale") {
        return isLineInPlane(run);
    }
    if (key == "width" || key == "hulls") {
        return isLineInPlane(run) && run.rules.classifies();
    }
    if (key == "slack") {
        return run.rules.hasMargins && run.pairs.empty() && !run.set->hasItems();
    }
    if (key == "bump") {
        return run.scene.learner.type().usesKernel && !run.set->hasItems();
    }
    if (key == "theorem") {
        return suitsTheorem(run);
    }
    if (key == "units") {
        return hasTanhUnits(run);
    }
    return key != "origin" || !run.set->hasItems();
}

SlideOverlayMenu::SlideOverlayMenu(Session& session, QWidget& parent)
    : QMenu(tr("For Slides"), &parent), session_(session) {
    setToolTipsVisible(true);
    connect(&session, &Session::frameChanged, this, &SlideOverlayMenu::list);
    ViewState* views = &session.views();
    for (const Parameter& parameter : canvasView().parameters) {
        if (!parameter.advanced) {
            continue;
        }
        const auto add = [&](std::string_view title, double chosen, double otherwise) {
            QAction* action = addAction(toQString(title), this, [=, key = parameter.key](bool on) {
                views->set(canvasView(), key, on ? chosen : otherwise);
            });
            action->setCheckable(true);
            action->setChecked(parameter.initial == chosen);
            action->setToolTip(toQString(parameter.help));
            action->setData(toQString(parameter.key));
            connect(views, &ViewState::changed, action, [=, key = parameter.key] {
                const double value = views->settingsOf(canvasView()).number(key);
                action->setChecked(chosen == otherwise ? value == chosen : value != otherwise);
            });
            return action;
        };
        if (parameter.options.size() <= 2) {
            add(parameter.title, parameter.kind == Parameter::Kind::Word ? 1 : 2, 0);
            continue;
        }
        auto* group = new QActionGroup(this);
        addSeparator();
        for (std::size_t k = 0; k < parameter.options.size(); ++k) {
            group->addAction(
                add(parameter.options[k].summary, static_cast<double>(k), static_cast<double>(k)));
        }
        addSeparator();
    }
}

void SlideOverlayMenu::list() {
    const FramePointer& frame = session_.frame();
    for (QAction* action : actions()) {
        action->setVisible(action->isChecked() || !frame ||
                           overlayApplies(action->data().toString().toStdString(), frame->run()));
    }
}

} // namespace kernelscope
