#include "core/learners/descent_history.h"

#include <algorithm>

namespace kernelscope {

namespace {

constexpr std::size_t checkpointStride = 32;

} // namespace

DescentHistory::DescentHistory(SetPointer set, std::vector<double> theta, double rate, double decay)
    : set_(std::move(set)), loss_(*set_, decay), rate_(rate) {
    State start{theta, std::move(theta)};
    start.loss = loss_(start.theta, start.gradient);
    record(start);
}

void DescentHistory::record(const State& state) {
    if (losses_.size() % checkpointStride == 0) {
        checkpoints_.push_back(state.theta);
    }
    losses_.push_back(state.loss);
    slopes_.push_back(largestAbsolute(state.gradient));
}

void DescentHistory::advance(State& state) const {
    for (std::size_t k = 0; k < state.theta.size(); ++k) {
        state.theta[k] -= rate_ * state.gradient[k];
    }
    state.loss = loss_(state.theta, state.gradient);
}

// A step that goes out of range is not recorded, so that every number on show is finite.
DescentHistory::Ending DescentHistory::descend(std::size_t maxSteps, Monitor& monitor) {
    State state = stateAfter(size());
    while (slopes_.back() >= flatGradient) {
        if (size() == maxSteps) {
            return Ending::StepLimit;
        }
        advance(state);
        if (!(state.loss < greatestMagnitude && largestAbsolute(state.theta) < greatestMagnitude)) {
            return Ending::Diverged;
        }
        record(state);
        if (size() % checkpointStride == 0) {
            monitor.throwIfCancelled();
            if (monitor.wantsProgress()) {
                monitor.report({.steps = size(), .coef = state.theta});
            }
        }
    }
    return Ending::Converged;
}

DescentHistory::State DescentHistory::stateAfter(std::size_t step, const Monitor& monitor) const {
    const std::vector<double>& kept = checkpoints_[step / checkpointStride];
    State state{kept, kept};
    state.loss = loss_(state.theta, state.gradient);
    for (std::size_t left = step % checkpointStride; left > 0; --left) {
        monitor.throwIfCancelled();
        advance(state);
    }
    return state;
}

Snapshot DescentHistory::after(std::size_t step, const Monitor& monitor) const {
    const auto network = std::make_shared<const Network>(stateAfter(step, monitor).theta);
    Snapshot snapshot = snapshotOf(step, network, *set_, monitor);
    snapshot.loss = losses_[step];
    snapshot.network = network;
    return snapshot;
}

bool DescentHistory::overshootsAfter(std::size_t step) const {
    constexpr double visibleRise = 1e-9;
    const std::span later = std::span(losses_).subspan(step);
    return std::ranges::adjacent_find(later, [](double before, double after) {
               return after > (1 + visibleRise) * before;
           }) != later.end();
}

} // namespace kernelscope
