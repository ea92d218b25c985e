#include "core/learners/perceptron_curves.h"

#include "core/learners/separability.h"
#include "core/solver/solver.h"

#include <algorithm>

namespace kernelscope {

namespace {

constexpr std::size_t mostSamples = 400;

/// `count` of the numbers from 1 to `last`, or all of them, evenly and ending with `last`.
std::vector<std::size_t> evenly(std::size_t last, std::size_t count) {
    std::vector<std::size_t> numbers(std::min(last, count));
    for (std::size_t k = 0; k < numbers.size(); ++k) {
        numbers[k] = (k + 1) * last / numbers.size();
    }
    return numbers;
}

// ½‖w‖² + C Σξ. A hard margin has no slack, so w is scaled up until it needs none; the same saves paying a
// large C for round-off.
std::optional<double> primalObjective(const Run& run, const Iterate& iterate, double squaredNorm) {
    if (run.rules.method != Method::Svm) {
        return dualObjective(run, iterate) + dualityGap(run.set.dual, iterate);
    }
    const double offset = run.rules.bias == BiasMode::Free ? offsetOf(run, iterate) : 0;
    double slack = 0;
    double least = 1;
    for (std::size_t i = 0; i < run.set.size(); ++i) {
        const double margin = run.set.labels[i] * (iterate.scores[i] + offset);
        slack += std::max(0.0, 1 - margin);
        least = std::min(least, margin);
    }
    if (run.rules.cost < infinity && least < 1 - 1e-9) {
        return squaredNorm / 2 + run.rules.cost * slack;
    }
    return least > 0 ? std::optional(squaredNorm / (2 * least * least)) : std::nullopt;
}

SolverSample sampleOf(const Run& run, std::size_t step, const Iterate& iterate) {
    double alphas = 0;
    for (const double coef : iterate.coef) {
        alphas += std::abs(coef);
    }
    const double dual = dualObjective(run, iterate);
    const double violation = kktViolation(run.set.dual, iterate);
    const double noise = 8 * ScoreBound::of(iterate.coef, *run.set.dual.matrix).residualNoise();
    return {step, dual,
            run.set.definiteness() == Definiteness::Unknown
                ? std::nullopt
                : primalObjective(run, iterate, 2 * (alphas - dual)),
            violation <= noise ? 0 : violation};
}

// γ is the hard margin of the kernel that was trained with and no free bias, so 1/γ² is twice that dual's
// optimum.
std::variant<UpdateBound, NoBound> updateBound(const Run& run, Monitor& monitor) {
    if (run.set.definiteness() == Definiteness::Unknown) {
        return NoBound::Indefinite;
    }
    if (run.verdict.outcome != Outcome::Converged &&
        separability(run.set, monitor) == Separability::NotSeparable) {
        return NoBound::NotSeparable;
    }
    const Solution solution = solve(run.set.dual, {}, {}, nullptr, monitor);
    if (solution.ending != Ending::Optimal || solution.violation > 1e-4) {
        return NoBound::TooThin;
    }
    return UpdateBound{std::sqrt(std::ranges::max(run.set.dual.matrix->diagonal())),
                       1 / std::sqrt(2 * dualObjective(run, solution.iterate))};
}

std::vector<PerceptronCurves::Weights> weightPath(const Run& run) {
    const std::size_t updates =
        std::min(run.steps.changesUpTo(run.steps.size()), PerceptronCurves::mostPathUpdates);
    std::vector<PerceptronCurves::Weights> path{{0, {}}};
    std::array<AccurateSum, 3> sums;
    while (path.size() <= updates) {
        const std::size_t step = run.steps.nextUpdate(path.back().step);
        const std::size_t point = run.steps.step(step).points.front();
        sums[0].add(run.set.labels[point], run.set.points[point].x1);
        sums[1].add(run.set.labels[point], run.set.points[point].x2);
        sums[2].add(run.rules.bias == BiasMode::Absorbed ? run.set.labels[point] : 0);
        path.push_back({step, {sums[0].snapped(), sums[1].snapped(), sums[2].value()}});
    }
    return path;
}

} // namespace

SolverSample solverSample(const Run& run, const Snapshot& snapshot) {
    return sampleOf(run, snapshot.step, snapshot.iterate);
}

std::vector<SolverSample> solverCurve(const Run& run, const Monitor& monitor) {
    const std::size_t last = run.steps.size();
    const std::size_t head = std::min<std::size_t>(last, 30);
    std::vector<std::size_t> steps = evenly(head, head);
    for (const std::size_t step :
         evenly(last - head, run.set.size() <= reproducibleSize ? mostSamples : 90)) {
        steps.push_back(head + step);
    }
    Iterate iterate = startOf(run, monitor);
    std::vector<SolverSample> samples{sampleOf(run, 0, iterate)};
    for (const std::size_t step : steps) {
        monitor.throwIfCancelled();
        if (step == last && !run.last.scores.empty()) {
            iterate = run.last;
        } else {
            moveWeights(run, run.steps.coefAfter(step), iterate, monitor);
        }
        samples.push_back(sampleOf(run, step, iterate));
    }
    return samples;
}

PerceptronCurves perceptronCurves(const Run& run, Monitor& monitor) {
    const Recording& steps = run.steps;
    const std::size_t n = run.set.size();
    PerceptronCurves curves{.bound = updateBound(run, monitor)};
    for (const std::size_t update : evenly(steps.changesUpTo(steps.size()), mostSamples)) {
        curves.updateSteps.push_back(steps.firstStepWith(update));
    }
    for (const std::size_t pass : evenly((steps.size() + n - 1) / n, mostSamples)) {
        const std::size_t last = std::min(pass * n, steps.size());
        curves.passes.push_back(
            {(pass - 1) * n + 1, last, steps.changesUpTo(last) - steps.changesUpTo((pass - 1) * n)});
    }
    if (run.set.kernel->isPlainLinear()) {
        curves.path = weightPath(run);
    }
    return curves;
}

} // namespace kernelscope
