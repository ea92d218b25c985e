#include "ui/window/overlay_menu.h"

#include "core/learners/model_name.h"
#include "ui/panes/view_catalog.h"
#include "ui/session/session.h"
#include "ui/widgets/controls.h"
#include "ui/window/slide_overlay_menu.h"

namespace kernelscope {

OverlayMenu::OverlayMenu(Session& session, QWidget& parent)
    : QMenu(tr("&Overlays"), &parent), session_(session) {
    setToolTipsVisible(true);
    ViewState* views = &session.views();
    for (const Parameter& parameter : canvasView().parameters) {
        if (parameter.optional) {
            continue;
        }
        QAction* action = addAction(toQString(parameter.title), this, [views, key = parameter.key](bool on) {
            views->set(canvasView(), key, on ? 1 : 0);
        });
        action->setCheckable(true);
        action->setShortcut(parameter.key == "bare" ? QKeySequence(Qt::Key_H) : QKeySequence());
        action->setToolTip(toQString(parameter.help));
        listOnlyIf(*this, action, [&session, action, key = parameter.key] {
            return action->isChecked() || !session.frame() || overlayApplies(key, session.frame()->run());
        });
        connect(views, &ViewState::changed, action, [views, action, key = parameter.key] {
            action->setChecked(views->settingsOf(canvasView()).isOn(key));
        });
    }
    addMenu(new SlideOverlayMenu(session, *this));
    addSeparator();
    QAction* trial = addAction(tr("Try It Yourself"), Qt::Key_T, this, [this, views](bool on) {
        const Viewport& viewport = session_.model().viewport();
        const Box box = viewport.isEmpty() ? views->camera().wanted : viewport.box;
        const Vec2 reach{0.55 * box.half.x1, 0.1 * box.half.x2};
        views->setTrial(on ? std::optional(Segment{box.centre - reach, box.centre + reach}) : std::nullopt);
    });
    trial->setCheckable(true);
    trial->setToolTip(tr("Hide the model, and drag a line of your own to find the widest margin."));
    connect(views, &ViewState::changed, trial,
            [views, trial] { trial->setChecked(views->trial().has_value()); });

    addSeparator();
    QAction* pin = addAction(tr("Pin This Boundary"), Qt::Key_P, this, [this] {
        session_.pins().add({session_.document().scene().kernel, session_.document().scene().learner});
    });
    pin->setToolTip(tr("Keep this kernel's and learner's final boundary for comparison, up to four of them. "
                       "It follows the points."));
    const auto enable = [this, pin, trial] {
        const bool hasPoints = !session_.document().scene().data.hasItems();
        pin->setEnabled(hasPoints && session_.pins().mayPinScene());
        trial->setEnabled(hasPoints);
    };
    listOnlyIfEnabled(*this, pin);
    listOnlyIf(*this, trial, [&session, trial] {
        const Scene& scene = session.document().scene();
        return trial->isChecked() || (!scene.data.hasItems() && scene.rules().classifies());
    });
    connect(&session.pins(), &Pins::changed, pin, enable);
    connect(&session.document(), &Document::changed, pin, enable);
    connect(this, &QMenu::aboutToShow, this, &OverlayMenu::listPins);
}

void OverlayMenu::listPins() {
    qDeleteAll(std::exchange(unpinActions_, {}));
    for (const Pin& pin : session_.pins().all()) {
        unpinActions_ << addAction(tr("Unpin %1").arg(toQString(modelName(pin)).left(60)), this,
                                   [this, slot = pin.slot] { session_.pins().remove(slot); });
    }
}

} // namespace kernelscope
