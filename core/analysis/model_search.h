#pragma once

#include "core/analysis/validation.h"
#include "core/training/scene_parameter.h"

#include <functional>

namespace kernelscope {

// Many trainings, for choosing among models. They stop at a KKT violation of 0.001 unless the learner has a
// `tol`, and a perceptron after 200 passes. Each search calls `progress` with what it has so far, from any
// thread but never from two at once. A value that is not there yet is absent, and one without a model is NaN.

struct ErrorMap {
    std::vector<double> across;
    std::vector<double> up;
    std::vector<std::optional<double>> losses; ///< of cross-validation, row by row from the lowest
};

/// On all cores. Throws InputError as `foldsOf` does.
ErrorMap errorMap(const Scene& scene, const SceneParameter& across, const SceneParameter& up,
                  std::size_t side, std::size_t folds, const Monitor& monitor,
                  const std::function<void(const ErrorMap&)>& progress = {});

struct CurvePoint {
    double at = 0; ///< the parameter, or the number of training points
    double training = 0;
    double heldOut = 0; ///< on the test points, or by cross-validation where there are none
    /// Of a two-class SVM: leaving out a point that is no support vector changes nothing, so their share
    /// bounds the leave-one-out error.
    std::optional<double> supportShare;
    std::optional<double> radiusMargin; ///< R²‖w‖²
    std::optional<double> marginErrors; ///< the share of the points with y·f < 1
    /// Rademacher's: that share + 2R‖w‖/√n + 3√(ln(2/δ)/2n).
    std::optional<double> marginBound;
};

using Curve = std::vector<CurvePoint>;
inline constexpr std::size_t curveFolds = 5;
/// The δ of the margin bound, which fails for at most this share of samples.
inline constexpr double boundFailure = 0.05;

Curve sweep(const Scene& scene, const SceneParameter& tunable, const Monitor& monitor,
            const std::function<void(const Curve&)>& progress = {});
/// The mean over five seeded subsets of each size.
Curve learningCurve(const Scene& scene, const Monitor& monitor,
                    const std::function<void(const Curve&)>& progress = {});

/// R² of the smallest ball of feature space that holds the points.
double squaredRadius(const TrainingSet& set, Monitor& monitor);

} // namespace kernelscope
