#include "ui/session/playback.h"

namespace kernelscope {

namespace {

// At 1× a room can follow each step.
constexpr double strideMs = 900;

double fittingSpeed(std::size_t steps) {
    constexpr std::size_t longRun = 500;
    constexpr double mostMs = 120'000;
    const auto fast =
        std::ranges::lower_bound(playbackSpeeds, static_cast<double>(steps) * strideMs / mostMs);
    return steps < longRun ? 1 : *std::min(fast, playbackSpeeds.end() - 1);
}

} // namespace

Playback::Playback() {
    connect(&timer_, &QTimer::timeout, this, &Playback::tick);
    applySpeed(1);
}

void Playback::setRun(std::size_t pane, RunPointer run) {
    timeline_.runs[pane] = std::move(run);
    steppedToEnd_ = arriving_;
    if (!isSpeedChosen_) {
        applySpeed(hasStrides() ? 1 : fittingSpeed(lastStep()));
    }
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

void Playback::setSpeed(double speed) {
    isSpeedChosen_ = true;
    applySpeed(speed);
    emit stateChanged();
}

// Past the screen's rate, a tick takes several strides.
void Playback::applySpeed(double speed) {
    constexpr double frameMs = 16;
    speed_ = speed;
    stridesPerTick_ = static_cast<int>(std::ceil(frameMs * speed / strideMs));
    // Setting the interval starts it afresh, which the runs of a drag must not do.
    if (const int interval = qRound(strideMs * stridesPerTick_ / speed); interval != timer_.interval()) {
        timer_.setInterval(interval);
    }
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
