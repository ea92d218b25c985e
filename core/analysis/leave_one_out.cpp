#include "core/analysis/leave_one_out.h"

#include "core/learners/round_off.h"
#include "core/solver/solver.h"

#include <algorithm>
#include <utility>

namespace kernelscope {
namespace {

// Adds `weight` to Σβ, by the support vectors as far as they have room, and then by the other variables.
void shareOut(double weight, const BoxProgram& program, std::vector<double>& coef) {
    for (const bool takesAny : {false, true}) {
        for (std::size_t i = 0; i < coef.size() && weight != 0; ++i) {
            if (takesAny || coef[i] != 0) {
                const double wanted = coef[i] + weight;
                coef[i] = std::clamp(wanted, program.lower[i], program.upper[i]);
                weight = wanted - coef[i];
            }
        }
    }
}

// The program in which the point's variables are held at 0, and a feasible start near the solution.
std::pair<BoxProgram, Iterate> withoutPoint(const ProgramHistory& history, std::size_t point,
                                            const Monitor& monitor) {
    BoxProgram program = history.program;
    Iterate start = history.last;
    std::vector<double> coef = start.coef;
    double weight = 0;
    for (std::size_t i = point; i < program.size(); i += history.set->size()) {
        weight += std::exchange(coef[i], 0);
        program.lower[i] = program.upper[i] = 0;
    }
    shareOut(program.fixesSum ? weight : 0, program, coef);
    history.moveWeights(std::move(coef), start, monitor);
    return {std::move(program), std::move(start)};
}

} // namespace

LeaveOneOut::LeaveOneOut(const Run& whole) : whole_(whole) {
    const auto* history = dynamic_cast<const ProgramHistory*>(whole.history.get());
    if (history != nullptr && history->capsAreGiven && !whole.scene.learner.ifGiven("tol") &&
        whole.verdict.outcome == Outcome::Converged && whole.set->definiteness() != Definiteness::Unknown &&
        !history->last.exact && fixesMultipliers(history->program, history->last)) {
        history_ = history;
    }
}

std::optional<double> LeaveOneOut::valueAt(std::size_t point, Monitor& monitor) const {
    // A class needs only the sign of f. Solved to this violation, an f of at least `clearSign` has the
    // optimum's.
    constexpr double signTolerance = 1e-4;
    constexpr double clearSign = 0.05;
    const TrainingSet& set = *whole_.set;
    const bool classifies = set.rules.classifies();
    if (history_ == nullptr || (classifies && std::ranges::count(set.labels, set.labels[point]) == 1)) {
        return std::nullopt;
    }
    const auto valueOf = [point](const BoxProgram& program, const Iterate& iterate) {
        return iterate.scores[point] + (program.fixesSum ? equalityMultiplier(program, iterate) : 0);
    };
    if (set.pointWeights(history_->last.coef)[point] == 0) {
        return valueOf(history_->program, history_->last);
    }
    auto [program, start] = withoutPoint(*history_, point, monitor);
    const SolverOptions options{classifies ? std::optional(signTolerance) : std::nullopt,
                                whole_.scene.learner.whole("max_steps")};
    const Solution solution = solve(program, std::move(start), options, nullptr, monitor);
    const double f = valueOf(program, solution.iterate);
    const bool isSure =
        solution.ending == Ending::Optimal && solution.violation <= options.tolerance.value_or(sixDigits) &&
        ScoreBound::of(solution.iterate, *program.matrix).scoreNoise() <= sixDigits &&
        fixesMultipliers(program, solution.iterate) && (!classifies || std::abs(f) >= clearSign);
    return isSure ? std::optional(f) : std::nullopt;
}

} // namespace kernelscope
