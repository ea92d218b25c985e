#pragma once

#include "core/learners/perceptron_history.h"
#include "core/model/step_charts.h"

#include <variant>

namespace kernelscope {

/// Novikoff's theorem: there are at most (R/γ)² updates.
struct UpdateBound {
    double radius = 0; ///< R
    double margin = 0; ///< γ

    double updates() const { return radius * radius / (margin * margin); }
};

enum class NoBound { NotSeparable, Indefinite, TooThin, NotFromZero };

std::variant<UpdateBound, NoBound> updateBound(const PerceptronHistory& history, Monitor& monitor);

/// The updates under their bound, the errors in each pass and, for the linear kernel, the path of w.
/// A long run is sampled, and every sample is exact.
StepCharts perceptronCharts(const PerceptronHistory& history, const std::variant<UpdateBound, NoBound>& bound,
                            std::size_t step);

} // namespace kernelscope
