#include "core/analysis/parabola.h"

#include "core/training/train.h"

#include <algorithm>
#include <utility>

namespace kernelscope {

namespace {

// The roots of w₂x² + w₁x + b, in the form that loses no digits.
std::vector<double> parabolaCuts(const LinearRule& line) {
    const double discriminant = line.w.x1 * line.w.x1 - 4 * line.w.x2 * line.b;
    if (discriminant <= 0) {
        return {};
    }
    const double q = -(line.w.x1 + std::copysign(std::sqrt(discriminant), line.w.x1)) / 2;
    std::vector<double> cuts{line.b / q};
    constexpr double upright = 1e-9;
    if (std::abs(line.w.x2) > upright * std::abs(line.w.x1)) {
        cuts.push_back(q / line.w.x2);
    }
    std::ranges::sort(cuts);
    return cuts;
}

} // namespace

ParabolaLift liftToParabola(const Dataset& data, Monitor& monitor) {
    Scene scene{{}, parseKernel("linear"), parseLearner("svm(C=inf)")};
    for (std::size_t i = 0; i < data.size(); ++i) {
        const double x = data.points()[i].position.x1;
        scene.data.add({x, x * x}, data.label(i) > 0 ? 1 : 0);
    }
    Unreported quiet(std::as_const(monitor));
    const Run run = train(scene, quiet);
    ParabolaLift lift{.lifted = scene.data.positions(), .outcome = run.verdict.outcome};
    if (lift.outcome == Outcome::Converged) {
        lift.line = linearRuleOf(run, monitor);
    }
    if (lift.line) {
        lift.cuts = parabolaCuts(*lift.line);
    }
    return lift;
}

} // namespace kernelscope
