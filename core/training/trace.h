#pragma once

#include "core/model/snapshot.h"

#include <functional>

namespace kernelscope {

/// One step with the numbers that a hand calculation would write beside it.
struct TraceRow {
    std::size_t number = 0;
    std::size_t pass = 0;
    Step step;
    std::vector<double> alphaBefore; ///< of `step.points`
    std::vector<double> alphaAfter;
    double bias = 0;                 ///< after the step
    std::optional<double> objective; ///< likewise, for the SVM
    std::vector<double> kernelWeights;

    /// A word or two for a table.
    std::string_view note() const;
};

/// The pass that a perceptron's step belongs to, from 1.
std::size_t passOf(const Run& run, std::size_t step);

/// Visits steps 1 to `lastStep` in order.
void replay(const Run& run, std::size_t lastStep, const std::function<void(const TraceRow&)>& visit);

} // namespace kernelscope
