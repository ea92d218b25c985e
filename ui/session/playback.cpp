#include "ui/session/playback.h"

namespace kernelscope {

Playback::Playback() {
    connect(&timer_, &QTimer::timeout, this, &Playback::tick);
    setSpeed(1);
}

void Playback::setRun(std::size_t pane, RunPointer run) {
    timeline_.runs[pane] = std::move(run);
    steppedToEnd_ = arriving_;
    emit stateChanged();
}

std::optional<std::size_t> Playback::ghostStep() const {
    if (step() == 0 || (moment() == Moment{lastStep()} && !steppedToEnd_)) {
        return std::nullopt;
    }
    return stride() == Stride::Pass ? before(moment()).step : step() - 1;
}

void Playback::setStride(Stride stride) {
    if (std::exchange(stride_, stride) != stride) {
        emit stateChanged();
        emit moved();
    }
}

// At 1× a room can follow each step. Past the screen's rate, a tick takes several.
void Playback::setSpeed(double speed) {
    constexpr double strideMs = 900;
    constexpr double frameMs = 16;
    speed_ = speed;
    stridesPerTick_ = static_cast<int>(std::ceil(frameMs * speed / strideMs));
    timer_.setInterval(qRound(strideMs * stridesPerTick_ / speed));
    emit stateChanged();
}

Moment Playback::after(Moment from) const {
    if (from.beat != Beat::Update) {
        return {from.step, static_cast<Beat>(static_cast<int>(from.beat) + 1)};
    }
    if (stride() == Stride::Update) {
        return {timeline_.nextUpdate(from.step)};
    }
    const std::size_t length = stride() == Stride::Pass ? timeline_.passLength() : 1;
    const bool byBeat = stride() == Stride::Beat && from.step < timeline_.lastStepInPasses();
    return std::min(Moment{lastStep()},
                    {(from.step / length + 1) * length, byBeat ? Beat::Pick : Beat::Update});
}

Moment Playback::before(Moment from) const {
    if (stride() == Stride::Beat && from.step > 0 && from.step <= timeline_.lastStepInPasses() &&
        from.beat != Beat::Pick) {
        return {from.step, static_cast<Beat>(static_cast<int>(from.beat) - 1)};
    }
    if (stride() == Stride::Update) {
        return {timeline_.previousUpdate(from.step)};
    }
    const std::size_t length = stride() == Stride::Pass ? timeline_.passLength() : 1;
    return {from.step == 0 ? 0 : (from.step - 1) / length * length};
}

void Playback::moveTo(Moment moment) {
    steppedToEnd_ = moment >= Moment{lastStep()};
    arriving_ = false;
    wanted_ = steppedToEnd_ ? std::nullopt : std::optional(moment.step);
    beat_ = moment.beat;
    emit moved();
}

void Playback::pause() {
    if (isPlaying()) {
        timer_.stop();
        emit stateChanged();
    }
}

void Playback::goTo(Moment moment) {
    pause();
    moveTo(moment);
}

void Playback::forward() {
    if (moment() < Moment{lastStep()}) {
        goTo(after(moment()));
    }
}

void Playback::backward() {
    goTo(before(moment()));
}

void Playback::toEnd() {
    startAt(std::nullopt);
}

void Playback::startAt(std::optional<std::size_t> step) {
    pause();
    wanted_ = step;
    beat_ = Beat::Update;
    steppedToEnd_ = arriving_ = false;
    emit moved();
}

void Playback::arriveAt(Moment moment) {
    pause();
    wanted_ = moment.step;
    beat_ = moment.beat;
    steppedToEnd_ = arriving_ = true;
    emit moved();
}

void Playback::togglePlaying() {
    if (isPlaying() || lastStep() == 0) {
        pause();
        return;
    }
    timer_.start();
    emit stateChanged();
    if (moment() == Moment{lastStep()}) {
        moveTo({0});
    } else {
        tick();
    }
}

void Playback::tick() {
    Moment next = moment();
    for (int k = 0; k < stridesPerTick_; ++k) {
        next = after(next);
    }
    moveTo(next);
    if (next == Moment{lastStep()}) {
        pause();
    }
}

} // namespace kernelscope
