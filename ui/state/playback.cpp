#include "ui/state/playback.h"

namespace kernelscope {

Playback::Playback() {
    connect(&timer_, &QTimer::timeout, this, &Playback::tick);
    setSpeed(1);
}

void Playback::setRun(RunPointer run) {
    run_ = std::move(run);
    steppedToEnd_ = false;
    emit stateChanged();
}

std::optional<std::size_t> Playback::ghostStep() const {
    if (step() == 0 || (step() == lastStep() && !steppedToEnd_)) {
        return std::nullopt;
    }
    return stride() == Stride::Pass ? before(step()) : step() - 1;
}

void Playback::setStride(Stride stride) {
    stride_ = stride;
    emit stateChanged();
    emit moved();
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

std::size_t Playback::after(std::size_t step) const {
    if (stride() == Stride::Update) {
        return run_->steps.nextUpdate(step);
    }
    const std::size_t length = stride() == Stride::Pass ? std::max<std::size_t>(run_->set.size(), 1) : 1;
    return std::min(lastStep(), (step / length + 1) * length);
}

std::size_t Playback::before(std::size_t step) const {
    if (stride() == Stride::Update) {
        return run_->steps.previousUpdate(step);
    }
    const std::size_t length = stride() == Stride::Pass ? run_->set.size() : 1;
    return step == 0 ? 0 : (step - 1) / length * length;
}

void Playback::moveTo(std::size_t step) {
    steppedToEnd_ = step >= lastStep();
    wanted_ = steppedToEnd_ ? std::nullopt : std::optional(step);
    emit moved();
}

void Playback::pause() {
    if (isPlaying()) {
        timer_.stop();
        emit stateChanged();
    }
}

void Playback::seek(std::size_t step) {
    pause();
    moveTo(step);
}

void Playback::forward() {
    if (step() < lastStep()) {
        seek(after(step()));
    }
}

void Playback::backward() {
    seek(before(step()));
}

void Playback::toEnd() {
    startAt(std::nullopt);
}

void Playback::startAt(std::optional<std::size_t> step) {
    pause();
    wanted_ = step;
    steppedToEnd_ = false;
    emit moved();
}

void Playback::togglePlaying() {
    if (isPlaying() || lastStep() == 0) {
        pause();
        return;
    }
    timer_.start();
    emit stateChanged();
    if (step() == lastStep()) {
        moveTo(0);
    } else {
        tick();
    }
}

void Playback::tick() {
    std::size_t next = step();
    for (int k = 0; k < stridesPerTick_; ++k) {
        next = after(next);
    }
    moveTo(next);
    if (next == lastStep()) {
        pause();
    }
}

} // namespace kernelscope
