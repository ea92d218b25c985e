#include "core/learners/program_learner.h"

#include "core/learners/least_norm.h"
#include "core/learners/round_off.h"
#include "core/learners/solver_story.h"
#include "core/solver/wide_solver.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>

namespace kernelscope {

namespace {

// LIBSVM's default, which is close enough for a picture.
constexpr double roughTolerance = 1e-3;

SolverOptions solverOptions(const Run& run) {
    return {run.scene.learner.ifGiven("tol"), run.scene.learner.whole("max_steps")};
}

std::string shortfall(const Solution& solution, std::optional<double> gap) {
    return translated("The KKT violation is %1%2.", decimalText(solution.violation),
                      gap ? translated(" and the relative duality gap %1", decimalText(*gap)) : "");
}

Verdict precisionLimit(const Run& run, const Solution& solution, std::optional<double> gap) {
    return {Outcome::PrecisionLimit, translated("Not solved: a double is not precise enough here."),
            shortfall(solution, gap) + " " + precisionRemedy(run)};
}

// Where a double was not precise enough and the kernel has few features, solves again in those.
void refineInFeatures(ProgramHistory& history, Solution& solution, const Monitor& monitor) {

    const BoxProgram& program = history.program;
    const double error =
        std::max(solution.violation, ScoreBound::of(solution.iterate, *program.matrix).residualNoise());
    if (solution.ending == Ending::Optimal &&
        error <= sevenDigits * std::min(1.0, scoreUnit(program, solution.iterate))) {
        return;
    }
    const FeatureProblem problem{history.set->explicitFeatures(), history.set->points};
    if (problem.features.empty()) {
        return;
    }
    if (std::optional<Iterate> exact = solveInFeatures(program, problem, solution.iterate.coef, monitor)) {
        history.steps.addFinish(solution.violation, exact->coef);
        const double violation = kktViolation(program, *exact);
        solution = {std::move(*exact), Ending::Optimal, violation, {}};
    }
}

void chooseLeastNorm(Run& run, ProgramHistory& history, Solution& solution, const Monitor& monitor) {
    if (std::optional<Iterate> least =
            leastNormOptimum(*history.set, history.program, solution.iterate, monitor)) {
        history.steps.addFinish(solution.violation, least->coef);
        history.isOneOfMany = true;
        solution.iterate = std::move(*least);
        solution.violation = kktViolation(history.program, solution.iterate);
        run.warnings.push_back({"", translated("α is not unique here: other α give the same f and are as "
                                               "good. This is the one of least norm.")});
    }
}

// Only one row and column of K have changed, for each variable of the point.
void movePoint(Iterate& iterate, const ProgramHistory& now, const ProgramHistory& before, std::size_t moved) {
    const KernelMatrix& matrix = *now.matrix;
    std::vector<double> oldRow(matrix.paddedSize());
    std::vector<double> newRow(matrix.paddedSize());
    before.matrix->row(moved, Precision::Double, oldRow);
    matrix.row(moved, Precision::Double, newRow);
    const double weight = now.set->pointWeights(iterate.coef)[moved];
    double ownScore = 0;
    for (std::size_t i = 0; i < matrix.size(); ++i) {
        iterate.scores[i] += weight * (newRow[i] - oldRow[i]);
        ownScore += iterate.coef[i] * newRow[i];
    }
    for (std::size_t variable = moved; variable < matrix.size(); variable += now.set->size()) {
        iterate.scores[variable] = ownScore;
    }
}

// Weights that were at the old cap go to the new one, and the others in proportion (DeCoste and Wagstaff
// 2000).
bool changeCost(Iterate& iterate, const ProgramHistory& now, const ProgramHistory& before,
                const Monitor& monitor) {
    const double old = before.cap();
    const double cost = now.cap();
    const Caps oldCaps = before.caps();
    const Caps caps = now.caps();
    // Where the classes' weights have changed, scaled weights would no longer add up to 0.
    const double skew = caps.positive / oldCaps.positive - caps.negative / oldCaps.negative;
    if (now.nu || now.set->rules.bias != before.set->rules.bias || old == infinity || cost == infinity ||
        snapToZero(skew, cost / old) != 0) {
        return false;
    }
    if (cost < old ||
        std::ranges::any_of(iterate.coef, [oldCaps](double coef) { return oldCaps.isReachedBy(coef); })) {
        std::ranges::transform(iterate.coef, iterate.coef.begin(),
                               [=](double coef) { return coef / oldCaps.of(coef) * caps.of(coef); });
    }
    iterate.scores = now.matrix->times(iterate.coef, Precision::Double, monitor);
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
            .allowed = {leastMagnitude, greatestMagnitude},
            .allowsInfinity = allowsHardMargin,
            .scale = Parameter::Scale::Logarithmic,
            .slider = {0.01, 1000},
            .lowHint = translated("soft"),
            .highHint = allowsHardMargin ? translated("hard  ∞") : translated("hard")};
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
            .allowed = {leastMagnitude, greatestMagnitude},
            .optional = true,
            .advanced = true};
}

void adopt(Run& run, const ProgramPointer& history) {
    run.history = history;
    run.story = std::make_shared<SolverStory>(history);
}

Solution solveProgram(Run& run, ProgramHistory& history, std::vector<double> start, Monitor& monitor) {
    const SolverOptions options = solverOptions(run);
    Iterate first{std::move(start), {}};
    if (!first.coef.empty()) {
        const bool rough = options.tolerance.value_or(0) >= roughTolerance;
        history.steps = Recording(first.coef);
        first.scores =
            history.matrix->times(first.coef, rough ? Precision::Rough : Precision::Double, monitor);
    }
    Solution solution = solve(history.program, std::move(first), options, &history.steps, monitor);
    if (!options.tolerance && solution.ending != Ending::StepLimit) {
        refineInFeatures(history, solution, monitor);
        if (solution.ending == Ending::Optimal) {
            chooseLeastNorm(run, history, solution, monitor);
        }
    }
    history.last = solution.iterate;
    return solution;
}

std::optional<Verdict> shortOfOptimum(Run& run, const BoxProgram& program, const Solution& solution,
                                      std::optional<double> gap) {

    const SolverOptions options = solverOptions(run);
    if (solution.ending == Ending::StepLimit) {
        return Verdict{Outcome::StepLimit,
                       translated("Stopped at the limit of %1.",
                                  countText(options.maxSteps, translated("step"), translated("steps"))),
                       translated("That proves nothing about the optimum. %1 Raise max_steps.",
                                  shortfall(solution, gap))};
    }
    if (solution.iterate.exact) {
        return judgeExactWeights(run, solution.iterate, scoreUnit(program, solution.iterate));
    }
    const ScoreBound scoreBound = ScoreBound::of(solution.iterate, *program.matrix);
    const double largestTarget = largestAbsolute(program.target);
    const double allowed =
        std::max({sixDigits, std::min(residualSafety * scoreBound.residualNoise(), noiseLimit / 2),
                  scoreSafety * roundOff(largestTarget)});
    if (options.tolerance ? solution.violation > *options.tolerance
                          : solution.violation > allowed || gap.value_or(0) > allowed) {
        return precisionLimit(run, solution, gap);
    }
    if (scoreBound.residualNoise() > sixDigits) {
        warnOfRoundOff(run, scoreBound.residualNoise());
    }
    if (solution.violation > allowed) {
        return Verdict{Outcome::Converged,
                       translated("Converged to the tolerance, not to the exact optimum."),
                       shortfall(solution, gap)};
    }
    return std::nullopt;
}

// The old weights are still feasible.
bool followProgram(Run& run, const ProgramPointer& history, const Run& before,
                   std::optional<std::size_t> moved, Monitor& monitor) {
    const auto& old = dynamic_cast<const ProgramHistory&>(*before.history);
    Iterate start = old.last;
    if (start.scores.empty() || start.exact) {
        return false;
    }
    for (std::size_t i = 0; old.scale != 1 && i < start.coef.size(); ++i) {
        start.coef[i] /= old.scale;
        start.scores[i] /= old.scale;
    }
    if (moved) {
        movePoint(start, *history, old, *moved);
    } else if (!changeCost(start, *history, old, monitor)) {
        return false;
    }
    const double tolerance = run.scene.learner.ifGiven("tol").value_or(roughTolerance);
    Solution solution = solve(history->program, std::move(start),
                              {tolerance, run.scene.learner.whole("max_steps"), false}, nullptr, monitor);
    history->last = std::move(solution.iterate);
    history->isProvisional = true;
    adopt(run, history);
    return solution.ending == Ending::Optimal && solution.violation <= tolerance;
}

void checkNuForScript(double nu, double largest) {
    if (nu >= largest - roundOff(largest)) {
        throw InputError(translated(
            "scikit-learn has no answer at the largest possible ν. Lower it a little for a script."));
    }
}

void showWeights(Run& run, const ProgramPointer& history, const Progress& progress) {
    history->last.coef = progress.coef;
    history->isProvisional = true;
    adopt(run, history);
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
