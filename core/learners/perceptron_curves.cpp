#include "core/learners/perceptron_curves.h"

#include "core/learners/kernel_story.h"
#include "core/learners/perceptron_table.h"
#include "core/learners/program_history.h"
#include "core/learners/separability.h"
#include "core/solver/solver.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>

namespace kernelscope {

namespace {

const char* whyNoBound(NoBound reason) {
    switch (reason) {
    case NoBound::Indefinite:
        return translated("No bound: the theorem needs a kernel that is positive semidefinite.");
    case NoBound::TooThin:
        return translated("No bound: the margin γ is too thin for a double to measure.");
    case NoBound::NotFromZero:
        return translated("No bound: the theorem is for a start at w = 0 and b = 0.");
    case NoBound::NotSeparable:
        break;
    }
    return translated("No bound: the points are not separable, so the updates never end.");
}

std::string updatesText(std::size_t count) {
    return countText(count, translated("update"), translated("updates"));
}

StepChart updatesChart(const History& history, const std::variant<UpdateBound, NoBound>& bound,
                       std::size_t step) {
    using namespace math;
    const std::size_t total = history.updatesUpTo(history.size());
    const auto last = static_cast<double>(history.size());
    StepSeries updates{total > mostChartSamples ? StepSeries::Style::Line : StepSeries::Style::Stairs,
                       StepSeries::Role::Main,
                       words(translated("%1 so far", updatesText(history.updatesUpTo(step)))),
                       {{0, 0}}};
    for (const std::size_t count : evenly(total, mostChartSamples)) {
        updates.points.push_back(
            {static_cast<double>(history.stepOfUpdate(count)), static_cast<double>(count)});
    }
    updates.points.push_back({last, static_cast<double>(total)});

    StepChart chart{.title = translated("Updates"), .series = {updates}, .scale = StepChart::Scale::Whole};
    const auto* most = std::get_if<UpdateBound>(&bound);
    if (most == nullptr) {
        chart.remark = whyNoBound(std::get<NoBound>(bound));
        return chart;
    }
    const Formula key = words(translated("bound ")) +
                        brackets(var("R") + text("/") + var("γ")).sup(text("2")) + op("=") +
                        brackets(factor(most->radius) + text(" / ") + factor(most->margin)).sup(text("2")) +
                        op("=") + decimal(most->updates());
    chart.series.insert(chart.series.begin(), {StepSeries::Style::Dashed,
                                               StepSeries::Role::Bound,
                                               key,
                                               {{0, most->updates()}, {2 * last, most->updates()}}});
    if (most->updates() > 12 * static_cast<double>(total)) {
        chart.scale = StepChart::Scale::Logarithmic;
        chart.range = {1, most->updates()};
    }
    return chart;
}

// The last pass may be unfinished.
StepChart passesChart(const PerceptronHistory& history) {
    const std::size_t n = history.passLength();
    const std::size_t passes = history.passOf(history.size());
    StepSeries bars{StepSeries::Style::Bars, StepSeries::Role::Counts};
    for (const std::size_t pass : evenly(passes, mostChartSamples)) {
        const std::size_t start = (pass - 1) * n;
        const std::size_t end = std::min(pass * n, history.size());
        bars.points.push_back({static_cast<double>(start + end) / 2,
                               static_cast<double>(history.updatesUpTo(end) - history.updatesUpTo(start))});
    }
    bars.barWidth = 0.85 * static_cast<double>(n * passes) / static_cast<double>(bars.points.size());
    return {translated("Errors in each pass"),
            bars.points.size() < passes ? translated("%1 of the passes", countText(bars.points.size())) : "",
            {bars},
            StepChart::Scale::Whole};
}

WeightPath weightPath(const PerceptronHistory& history, std::size_t step) {
    constexpr std::size_t mostUpdates = 2000;
    const TrainingSet& set = *history.set;
    const std::size_t total = history.updatesUpTo(history.size());
    WeightPath path{{}, history.updatesUpTo(step), set.rules.bias == BiasMode::Absorbed};
    LinearWeights weights(history);
    for (std::size_t count = 0; count <= std::min(total, mostUpdates); ++count) {
        if (count > 0) {
            weights.update(history.steps.step(history.stepOfUpdate(count)).points.front());
        }
        path.points.push_back({weights.w().x1, weights.w().x2, weights.b()});
    }
    if (total > mostUpdates) {
        path.aside = translated("its first %1", updatesText(mostUpdates));
    } else if (total > 0 && path.points.back() == path.points.front()) {
        path.aside = translated("a closed loop");
    }
    return path;
}

} // namespace

// γ is the hard margin of the kernel that was trained with and no free bias, so 1/γ² is twice that dual's
// optimum.
std::variant<UpdateBound, NoBound> updateBound(const PerceptronHistory& history, Monitor& monitor) {
    // With a larger KKT violation, γ would be wrong in the digits that are shown.
    constexpr double mostViolation = 1e-4;
    const TrainingSet& set = *history.set;
    if (!history.startsAtZero()) {
        return NoBound::NotFromZero;
    }
    if (set.definiteness() == Definiteness::Unknown) {
        return NoBound::Indefinite;
    }
    if (!history.converged && separability(set, monitor) == Separability::NotSeparable) {
        return NoBound::NotSeparable;
    }
    const ProgramHistory hard(history.set, marginProgram(set.matrix, set.labels, infinity, false));
    const Solution solution = solve(hard.program, {}, {}, nullptr, monitor);
    if (solution.ending != Ending::Optimal || solution.violation > mostViolation) {
        return NoBound::TooThin;
    }
    return UpdateBound{std::sqrt(std::ranges::max(set.matrix->diagonal())),
                       1 / std::sqrt(2 * hard.dualObjective(solution.iterate))};
}

StepCharts perceptronCharts(const PerceptronHistory& history, const std::variant<UpdateBound, NoBound>& bound,
                            std::size_t step) {
    return {{updatesChart(history, bound, step), passesChart(history)},
            history.set->isPlainLinear() ? weightPath(history, step) : WeightPath()};
}

} // namespace kernelscope
