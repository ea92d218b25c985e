#include "core/analysis/mixture.h"

#include "core/training/train.h"

#include <algorithm>
#include <numbers>
#include <utility>

namespace kernelscope {

namespace {

double meanDiagonalOf(const Kernel& term, const Dataset& data) {
    const KernelPointer kernel = term.function();
    double sum = 0;
    for (const Point& point : data.points()) {
        sum += (*kernel)(point.position, point.position);
    }
    return sum / static_cast<double>(data.size());
}

MixedMargin mixedMarginOf(double t, const Dual& dual) {
    return {t, 1 / std::sqrt(2 * dual.objective.value_or(infinity)), dual.violators > 0};
}

Kernel weightedTerm(double weight, const Kernel& term, const Dataset& data) {
    const double mean = meanDiagonalOf(term, data);
    return {Kernel::Kind::Product,
            std::nullopt,
            0,
            {{Kernel::Kind::Constant, std::nullopt, mean > 0 ? weight / mean : 0, {}}, term}};
}

} // namespace

bool mixesTwoKernels(const Run& run) {
    return run.hasModel() && !run.set->hasItems() && run.history->kernelAt(0) &&
           run.scene.kernel.terms().size() == 2;
}

std::vector<MixedMargin> mixtureMargins(const Run& run, Monitor& monitor) {
    constexpr int intervals = 40;
    const std::vector<Kernel> terms = run.scene.kernel.terms();
    Scene scene{run.scene.data, {Kernel::Kind::Sum}, parseLearner("svm")};
    scene.learner.set("C", run.scene.learner.number("C"));
    Unreported quiet(std::as_const(monitor));
    std::vector<MixedMargin> margins;
    for (int k = 0; k <= intervals; ++k) {
        monitor.throwIfCancelled();
        // The curve is steepest at its ends, so the t lie closer there.
        const double t = (1 - std::cos(std::numbers::pi * k / intervals)) / 2;
        scene.kernel.operands = {weightedTerm(1 - t, terms[0], scene.data),
                                 weightedTerm(t, terms[1], scene.data)};
        const Run mixed = train(scene, quiet);
        if (mixed.verdict.outcome == Outcome::Converged || mixed.verdict.outcome == Outcome::NoBoundary) {
            margins.push_back(mixedMarginOf(t, *lastSnapshot(mixed, monitor).dual));
        }
    }
    return margins;
}

MixedMargin mixtureAt(const Run& run, std::size_t step, const Monitor& monitor) {
    const std::vector<Kernel> terms = run.scene.kernel.terms();
    const std::vector<Kernel> weighted =
        run.history->kernelAt(std::min(step, run.stepCount())).value_or(Kernel()).terms();
    // A kernel that is 0 at all points has no scale, and so its weight is read off the other's.
    const double second = meanDiagonalOf(terms[1], run.scene.data);
    const double t = second > 0 ? meanDiagonalOf(weighted.back(), run.scene.data)
                                : 1 - meanDiagonalOf(weighted.front(), run.scene.data);
    return mixedMarginOf(std::clamp(t, 0.0, 1.0), *snapshotAt(run, step, monitor).dual);
}

} // namespace kernelscope
