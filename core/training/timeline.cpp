#include "core/training/timeline.h"

#include <algorithm>

namespace kernelscope {

namespace {

template <class Measure>
std::size_t largestOver(const std::vector<RunPointer>& runs, Measure measure) {
    std::size_t largest = 0;
    for (const RunPointer& run : runs) {
        if (run && run->hasModel()) {
            largest = std::max(largest, measure(*run->history));
        }
    }
    return largest;
}

} // namespace

std::size_t Timeline::lastStep() const {
    return largestOver(runs, [](const History& history) { return history.size(); });
}

std::size_t Timeline::lastStepInPasses() const {
    return largestOver(runs,
                       [](const History& history) { return history.passLength() > 0 ? history.size() : 0; });
}

std::size_t Timeline::passLength() const {
    return largestOver(runs, [](const History& history) { return history.passLength(); });
}

std::size_t Timeline::nextUpdate(std::size_t step) const {
    std::size_t next = lastStep();
    for (const RunPointer& run : runs) {
        if (run && step < run->stepCount() &&
            run->history->updatesUpTo(step) < run->history->updatesUpTo(run->stepCount())) {
            next = std::min(next, run->history->nextUpdate(step));
        }
    }
    return next;
}

std::size_t Timeline::previousUpdate(std::size_t step) const {
    return largestOver(runs, [step](const History& history) {
        return history.previousUpdate(std::min(step, history.size() + 1));
    });
}

std::vector<std::size_t> Timeline::updates(std::size_t most) const {
    std::vector<std::size_t> steps;
    for (std::size_t step = previousUpdate(lastStep() + 1); step > 0; step = previousUpdate(step)) {
        if (steps.size() == most) {
            return {};
        }
        steps.push_back(step);
    }
    std::ranges::reverse(steps);
    return steps;
}

} // namespace kernelscope
