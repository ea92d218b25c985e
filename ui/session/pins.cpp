#include "ui/session/pins.h"

#include "core/training/train.h"
#include "ui/style/theme.h"

#include <algorithm>

namespace kernelscope {

Pins::Pins(Document& document) : document_(document) {
    connect(&document, &Document::changed, this, &Pins::followData);
    connect(&document, &Document::gestureEnded, this, [this] {
        if (std::ranges::any_of(pins_, [](const Pin& pin) {
                return !pin.run || pin.run->verdict.outcome == Outcome::Provisional;
            })) {
            retrain();
        }
    });
    connect(&document, &Document::replaced, this, &Pins::clear);
}

bool Pins::mayPinScene() const {
    const Scene& scene = document_.scene();
    return pins_.size() < most && std::ranges::none_of(
                                      pins_,
                                      [&scene](const Pin& pin) {
                                          return pin.kernel == scene.kernel && pin.learner == scene.learner;
                                      });
}

void Pins::add(const ModelChoice& choice) {
    for (std::size_t slot = 0; slot < most; ++slot) {
        if (std::ranges::count(pins_, slot, &Pin::slot) == 0) {
            pins_.push_back({choice, slot, nullptr});
            retrain();
            emit changed();
            return;
        }
    }
}

void Pins::remove(std::size_t slot) {
    std::erase_if(pins_, [slot](const Pin& pin) { return pin.slot == slot; });
    retrain();
    emit changed();
}

void Pins::clear() {
    runner_.cancel();
    if (!std::exchange(pins_, {}).empty()) {
        emit changed();
    }
}

void Pins::followData() {
    if (!pins_.empty() && !(trainedOn_->data == document_.scene().data)) {
        retrain();
    }
}

// In a drag the old line stays until the next one comes. After any other edit it would be wrong for too long.
void Pins::retrain() {
    const bool dragging = document_.inGesture();
    trainedOn_ = document_.sharedScene();
    const auto work = [this, scene = trainedOn_, pins = pins_, dragging](LatestJobRunner::Job& job) mutable {
        for (Pin& pin : pins) {
            const Scene own = pin.on(scene->data);
            if (!pin.run || !(pin.run->scene == own) || pin.run->verdict.outcome == Outcome::Provisional) {
                pin.run =
                    std::make_shared<const Run>(followOrTrain(dragging ? pin.run.get() : nullptr, own, job));
            }
        }
        job.post([this, pins] {
            pins_ = pins;
            emit changed();
        });
    };
    runner_.submit(work, dragging ? LatestJobRunner::Urgency::Follow : LatestJobRunner::Urgency::Replace);
    for (Pin& pin : pins_) {
        pin.run = dragging || (pin.run && pin.run->scene.data == trainedOn_->data) ? pin.run : nullptr;
    }
}

} // namespace kernelscope
