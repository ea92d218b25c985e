#include "core/solver/norm_search.h"

#include <algorithm>

namespace kernelscope {

namespace {

struct Trial {
    double multiplier = 0;
    Solution solution;
    double excess = 0; ///< of Σ|β| over what it should be
};

double totalOf(const std::vector<double>& coef) {
    AccurateSum sum;
    for (const double value : coef) {
        sum.add(std::abs(value));
    }
    return sum.value();
}

// Where the optimum is not unique, Σ|β| jumps, and the answer lies between the optima on either side.
Iterate blend(const Iterate& from, const Iterate& to, double share) {
    const auto between = [share](double a, double b) { return std::lerp(a, b, share); };
    Iterate mixed = from;
    std::ranges::transform(from.coef, to.coef, mixed.coef.begin(), between);
    std::ranges::transform(from.scores, to.scores, mixed.scores.begin(), between);
    return mixed;
}

} // namespace

Solution finishWithFixedNorm(const BoxProgram& program, const Iterate& near, const SolverOptions& options,
                             Monitor& monitor) {
    const double total = totalOf(near.coef);
    const auto attempt = [&](double multiplier, const Iterate& start) {
        BoxProgram relaxed = program;
        relaxed.fixesL1Norm = false;
        for (std::size_t i = 0; i < relaxed.size(); ++i) {
            relaxed.target[i] += program.isPositive(i) ? multiplier : -multiplier;
        }
        Trial trial{multiplier, solve(relaxed, start, {.maxSteps = options.maxSteps}, nullptr, monitor)};
        trial.excess = snapToZero(totalOf(trial.solution.iterate.coef) - total, 16 * total);
        return trial;
    };
    Trial low = attempt(normMultiplier(program, near), near);
    Trial high = low;
    // The bracket grows by multiplication, so it must start above round-off even at an optimum.
    constexpr double leastReach = 1e-14;
    double reach = std::max(kktViolation(program, near) / 4, leastReach);
    for (int round = 0; round < 60 && (low.excess > 0 || high.excess < 0); ++round, reach *= 4) {
        if (low.excess > 0) {
            high = low;
            low = attempt(high.multiplier - reach, high.solution.iterate);
        } else {
            low = high;
            high = attempt(low.multiplier + reach, low.solution.iterate);
        }
    }
    for (int round = 0;; ++round) {
        const double share =
            high.excess > low.excess ? std::clamp(low.excess / (low.excess - high.excess), 0.0, 1.0) : 0;
        Solution found{blend(low.solution.iterate, high.solution.iterate, share),
                       std::max(low.solution.ending, high.solution.ending)};
        found.violation = kktViolation(program, found.iterate);
        const double width = high.multiplier - low.multiplier;
        const double floor =
            4 * std::max({low.solution.violation, high.solution.violation,
                          ScoreBound::of(found.iterate.coef, *program.matrix).residualNoise()});
        if (low.excess >= 0 || high.excess <= 0 || found.violation <= options.tolerance.value_or(floor) ||
            width <= floor || found.ending != Ending::Optimal || round == 200) {
            return found;
        }
        // A secant step is exact within one linear piece; halving makes sure of getting into one.
        Trial next = attempt(low.multiplier + (round % 2 == 0 ? share : 0.5) * width,
                             (share < 0.5 ? low : high).solution.iterate);
        (next.excess < 0 ? low : high) = std::move(next);
    }
}

} // namespace kernelscope
