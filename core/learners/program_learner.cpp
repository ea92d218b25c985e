#include "core/learners/program_learner.h"

#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>

namespace kernelscope {

namespace {

std::string shortfall(const Solution& solution, std::optional<double> gap) {
    return translated("The KKT violation is %1%2.", decimalText(solution.violation),
                      gap ? translated(" and the relative duality gap %1", decimalText(*gap)) : "");
}

Verdict precisionLimit(const Solution& solution, std::optional<double> gap) {
    return {Outcome::PrecisionLimit, translated("Not solved: a double is not precise enough here."),
            translated("%1 Lower C, or bring the coordinates and the kernel's scale nearer to 1.",
                       shortfall(solution, gap))};
}

// Only one row and column of K have changed, for each variable of the point.
void movePoint(Iterate& iterate, const Run& run, const Run& before, std::size_t moved) {
    const KernelMatrix& matrix = *run.set.dual.matrix;
    std::vector<double> oldRow(matrix.paddedSize());
    std::vector<double> newRow(matrix.paddedSize());
    before.set.dual.matrix->row(moved, Precision::Double, oldRow);
    matrix.row(moved, Precision::Double, newRow);
    const double weight = run.set.pointWeights(iterate.coef)[moved];
    double ownScore = 0;
    for (std::size_t i = 0; i < matrix.size(); ++i) {
        iterate.scores[i] += weight * (newRow[i] - oldRow[i]);
        ownScore += iterate.coef[i] * newRow[i];
    }
    for (std::size_t variable = moved; variable < matrix.size(); variable += run.set.size()) {
        iterate.scores[variable] = ownScore;
    }
}

// Weights that were at the old cap go to the new one, and the others in proportion (DeCoste and Wagstaff
// 2000).
bool changeCost(Iterate& iterate, const Run& run, const Run& before, const Monitor& monitor) {
    const double old = before.rules.cost;
    if (run.rules.nu || run.rules.bias != before.rules.bias || old == infinity ||
        run.rules.cost == infinity) {
        return false;
    }
    if (run.rules.cost < old ||
        std::ranges::any_of(iterate.coef, [old](double coef) { return std::abs(coef) == old; })) {
        std::ranges::transform(iterate.coef, iterate.coef.begin(),
                               [old, &run](double coef) { return coef / old * run.rules.cost; });
    }
    iterate.scores = run.set.dual.matrix->times(iterate.coef, Precision::Double, monitor);
    return true;
}

} // namespace

Parameter costParameter(bool allowsHardMargin) {
    return {.key = "C",
            .symbol = "C",
            .title = translated("cost of a violation"),
            .help = allowsHardMargin
                        ? translated("The price of a point inside the margin, and the cap on every α. At inf "
                                     "none is allowed: the hard margin.")
                        : translated("The price of each unit of violation, and the cap on every α."),
            .initial = 1,
            .allowed = {1e-100, 1e100},
            .allowsInfinity = allowsHardMargin,
            .scale = Parameter::Scale::Logarithmic,
            .slider = {0.01, 1000},
            .lowHint = translated("soft"),
            .highHint = allowsHardMargin ? translated("hard  ∞") : "hard"};
}

Parameter nuParameter(double initial, std::string_view help) {
    return {.key = "nu",
            .symbol = "ν",
            .title = translated("share of the points"),
            .help = help,
            .initial = initial,
            .allowed = {1e-9, 1},
            .scale = Parameter::Scale::Linear,
            .slider = {0.01, 1}};
}

Parameter toleranceParameter() {
    return {.key = "tol",
            .title = translated("tolerance"),
            .help = translated(
                "Stop at this KKT violation, as LIBSVM's -e does. Leave it out for the exact optimum."),
            .allowed = {1e-100, 1e100},
            .optional = true,
            .advanced = true};
}

SolverOptions solverOptions(const Run& run) {
    return {run.scene.learner.ifGiven("tol"), run.scene.learner.whole("max_steps")};
}

Solution solveProgram(Run& run, std::vector<double> start, Monitor& monitor) {
    const BoxProgram& program = run.set.dual;
    Iterate first{std::move(start), {}};
    run.steps = first.coef.empty() ? Recording(program.size()) : Recording(first.coef);
    if (!first.coef.empty()) {
        first.scores = program.matrix->times(
            first.coef,
            solverOptions(run).tolerance.value_or(0) >= 1e-3 ? Precision::Rough : Precision::Double, monitor);
    }
    Solution solution = solve(program, std::move(first), solverOptions(run), &run.steps, monitor);
    run.last = solution.iterate;
    return solution;
}

std::optional<Verdict> shortOfOptimum(Run& run, const Solution& solution, std::optional<double> gap) {
    const SolverOptions options = solverOptions(run);
    if (solution.ending == Ending::StepLimit) {
        return Verdict{Outcome::StepLimit,
                       translated("Stopped at the limit of %1.",
                                  countText(options.maxSteps, translated("step"), translated("steps"))),
                       translated("That proves nothing about the optimum. %1 Raise max_steps.",
                                  shortfall(solution, gap))};
    }
    const ScoreBound scoreBound = ScoreBound::of(solution.iterate.coef, *run.set.dual.matrix);
    const double largestTarget =
        std::abs(std::ranges::max(run.set.dual.target, {}, [](double target) { return std::abs(target); }));
    const double allowed = std::max(
        {1e-6, std::min(8 * scoreBound.residualNoise(), noiseLimit / 2), 16 * roundOff(largestTarget)});
    if (options.tolerance ? solution.violation > *options.tolerance
                          : solution.violation > allowed || gap.value_or(0) > allowed) {
        return precisionLimit(solution, gap);
    }
    if (scoreBound.residualNoise() > 1e-6) {
        const std::string size = decimalText(scoreBound.residualNoise());
        run.warnings.push_back(
            {translated("Round-off in f is about %1.", size),
             translated(
                 "Round-off in f is about %1. A lower C, or coordinates nearer to 1, would give more digits.",
                 size)});
    }
    if (solution.violation > allowed) {
        return Verdict{Outcome::Converged,
                       translated("Converged to the tolerance, not to the exact optimum."),
                       shortfall(solution, gap)};
    }
    return std::nullopt;
}

void rescale(Run& run, double factor) {
    BoxProgram& program = run.set.dual;
    for (std::vector<double>* values : {&run.last.coef, &run.last.scores, &program.lower, &program.upper}) {
        std::ranges::transform(*values, values->begin(), [factor](double value) { return factor * value; });
    }
    program.sum *= factor;
    run.steps.rescale(factor);
    run.rules.cost = std::max(program.upper.front(), -program.lower.front());
    run.scale = factor;
}

// The old weights are still feasible.
bool followProgram(Run& run, const Run& before, std::optional<std::size_t> moved, Monitor& monitor) {
    Iterate start = before.last;
    for (std::size_t i = 0; before.scale != 1 && i < start.coef.size(); ++i) {
        start.coef[i] /= before.scale;
        start.scores[i] /= before.scale;
    }
    if (moved) {
        movePoint(start, run, before, *moved);
    } else if (!changeCost(start, run, before, monitor)) {
        return false;
    }
    const double tolerance = run.scene.learner.ifGiven("tol").value_or(1e-3);
    Solution solution = solve(run.set.dual, std::move(start),
                              {tolerance, run.scene.learner.whole("max_steps"), false}, nullptr, monitor);
    run.last = std::move(solution.iterate);
    return solution.ending == Ending::Optimal && solution.violation <= tolerance;
}

void fillFromStart(const BoxProgram& program, bool positive, double total, std::vector<double>& coef) {
    coef.resize(program.size());
    std::size_t filled = 0;
    for (std::size_t i = 0; i < program.size(); ++i) {
        if (program.isPositive(i) == positive) {
            const double cap = program.upper[i] - program.lower[i];
            const double left = total - cap * static_cast<double>(filled++);
            const double size = left >= cap - roundOff(total) ? cap : std::max(0.0, snapToZero(left, total));
            coef[i] = (positive ? size : -size) + 0.0;
        }
    }
}

} // namespace kernelscope
