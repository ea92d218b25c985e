#include "core/analysis/solver_race.h"

#include "core/analysis/barrier.h"
#include "core/analysis/svm_dual.h"
#include "core/base/random.h"
#include "core/solver/smo.h"

#include <algorithm>
#include <numeric>

namespace kernelscope {

namespace {

constexpr double racedGap = 1e-3;

std::array<std::size_t, 2> mostMovedPair(const ProgramHistory& history, const Monitor& monitor) {
    std::vector<double> coef(history.program.size());
    std::vector<double> travel(coef.size());
    for (std::size_t step = 1; step <= history.size(); ++step) {
        monitor.throwIfCancelled();
        for (const Change& change : history.steps.step(step).changes) {
            travel[change.point] += std::abs(change.coef - coef[change.point]);
            coef[change.point] = change.coef;
        }
    }
    std::vector<std::size_t> order(coef.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&travel](std::size_t i) { return travel[i]; });
    return {std::min(order[0], order[1]), std::max(order[0], order[1])};
}

// A seeded order in which each class has its share of every beginning, and the first two points differ.
std::vector<std::size_t> racingOrder(const std::vector<double>& labels) {
    std::vector<std::size_t> order(labels.size());
    std::iota(order.begin(), order.end(), 0);
    Random(1).shuffle(order);
    const auto positives = static_cast<double>(std::ranges::count(labels, 1.0));
    const std::array sizes{static_cast<double>(labels.size()) - positives, positives};
    std::array<double, 2> seen{};
    std::vector<double> rank(labels.size());
    for (const std::size_t i : order) {
        const std::size_t side = labels[i] > 0 ? 1 : 0;
        rank[i] = seen[side]++ / sizes[side];
    }
    std::ranges::stable_sort(order, {}, [&rank](std::size_t i) { return rank[i]; });
    return order;
}

BoxProgram programAmong(const BoxProgram& whole, std::vector<std::size_t> points) {
    std::ranges::sort(points);
    BoxProgram part{.matrix = whole.matrix->subset(points), .fixesSum = whole.fixesSum};
    for (const std::size_t i : points) {
        part.target.push_back(whole.target[i]);
        part.lower.push_back(whole.lower[i]);
        part.upper.push_back(whole.upper[i]);
    }
    return part;
}

bool closesRacedGap(const BoxProgram& program, const Iterate& iterate, Caps caps) {
    const double bias = program.fixesSum ? equalityMultiplier(program, iterate) : 0;
    std::vector<double> margins(program.size());
    double squaredNorm = 0;
    double alphaSum = 0;
    for (std::size_t i = 0; i < program.size(); ++i) {
        margins[i] = program.target[i] * (iterate.scores[i] + bias);
        squaredNorm += iterate.coef[i] * iterate.scores[i];
        alphaSum += std::abs(iterate.coef[i]);
    }
    const double dual = alphaSum - squaredNorm / 2;
    return primalObjective(squaredNorm, program.target, margins, caps) - dual <= racedGap * dual;
}

// SMO alone, with no shrinking and no exact finish.
std::optional<std::size_t> plainSmoSteps(const BoxProgram& program, Caps caps, const Monitor& monitor) {
    constexpr std::size_t mostSteps = 100'000;
    Iterate now{std::vector<double>(program.size()), std::vector<double>(program.size())};
    WorkingSet<double> set(program, now.coef);
    set.reopen(now.scores);
    set.useRows(Precision::Double, program.size());
    Smo smo(set, nullptr);
    for (Ending ending = Ending::Paused; ending == Ending::Paused && smo.steps() < mostSteps;) {
        monitor.throwIfCancelled();
        ending = smo.advance(1, 0, Precision::Double);
        for (std::size_t i = 0; i < program.size(); ++i) {
            now.scores[i] = program.target[i] - set.residual(i);
        }
        if (closesRacedGap(program, now, caps)) {
            return smo.steps();
        }
    }
    return std::nullopt;
}

} // namespace

SolverPaths solverPaths(const ProgramHistory& history, const Monitor& monitor) {
    const auto [i, j] = mostMovedPair(history, monitor);
    const BoxProgram& program = history.program;
    SolverPaths paths{
        {i, j}, {history.caps().of(program.target[i]), history.caps().of(program.target[j])}, {Vec2{}}, {0}};
    for (std::size_t step = 1; step <= history.size(); ++step) {
        monitor.throwIfCancelled();
        Vec2 now = paths.smo.back();
        for (const Change& change : history.steps.step(step).changes) {
            now = {change.point == i ? std::abs(change.coef) : now.x1,
                   change.point == j ? std::abs(change.coef) : now.x2};
        }
        if (now != paths.smo.back()) {
            paths.smo.push_back(now);
            paths.smoSteps.push_back(step);
        }
    }
    const BarrierPath path = barrierPath(program, {.shrink = 1.6, .gap = 1e-7}, monitor);
    paths.barrier.reserve(path.centres.size());
    for (const std::vector<double>& alpha : path.centres) {
        paths.barrier.push_back({alpha[i], alpha[j]});
    }
    return paths;
}

SolverCosts solverCosts(const ProgramHistory& history, const Monitor& monitor) {
    const std::vector<std::size_t> order = racingOrder(history.program.target);
    std::vector<std::size_t> sizes;
    for (std::size_t size = std::min(order.size(), mostRacedPoints); size >= leastRacedPoints;
         size = 5 * size / 7) {
        sizes.insert(sizes.begin(), size);
    }
    SolverCosts costs;
    for (const std::size_t size : sizes) {
        const BoxProgram part =
            programAmong(history.program, {order.begin(), order.begin() + static_cast<std::ptrdiff_t>(size)});
        const auto n = static_cast<double>(size);
        if (const std::optional<std::size_t> steps = plainSmoSteps(part, history.caps(), monitor)) {
            costs.smo.push_back({n, static_cast<double>(*steps) * smoStepCost(n)});
        }
        if (const BarrierPath path = barrierPath(part, {.gap = racedGap}, monitor); path.hasArrived) {
            costs.barrier.push_back({n, static_cast<double>(path.newtonSteps) * newtonStepCost(n)});
        }
    }
    return costs;
}

double growthExponent(const std::vector<Vec2>& costs) {
    const auto logarithm = [](Vec2 cost) { return Vec2{std::log(cost.x1), std::log(cost.x2)}; };
    Vec2 mean;
    for (const Vec2 cost : costs) {
        mean = mean + (1 / static_cast<double>(costs.size())) * logarithm(cost);
    }
    Vec2 moments;
    for (const Vec2 cost : costs) {
        const Vec2 centred = logarithm(cost) - mean;
        moments = moments + centred.x1 * centred;
    }
    return moments.x2 / moments.x1;
}

} // namespace kernelscope
