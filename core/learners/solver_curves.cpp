#include "core/learners/solver_curves.h"

#include "core/learners/kernel_story.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

namespace kernelscope {

namespace {

// ½‖w‖² + C Σξ. A hard margin has no slack, so w is scaled up until it needs none; the same saves paying a
// large C for round-off.
std::optional<double> primalObjective(const ProgramHistory& history, const Iterate& iterate,
                                      double squaredNorm) {
    if (!history.set->rules.hasMargins) {
        return history.dualObjective(iterate) + dualityGap(history.program, iterate);
    }
    const double offset = history.set->rules.bias == BiasMode::Free ? history.offsetOf(iterate) : 0;
    const Caps caps = history.caps();
    double price = 0;
    double least = 1;
    for (std::size_t i = 0; i < history.set->size(); ++i) {
        const double margin = history.set->labels[i] * (iterate.scores[i] + offset);
        price += margin < 1 ? caps.of(history.set->labels[i]) * (1 - margin) : 0;
        least = std::min(least, margin);
    }
    // A point that is this close to its margin is on it, up to round-off.
    constexpr double onMargin = 1e-9;
    if (history.cap() < infinity && least < 1 - onMargin) {
        return squaredNorm / 2 + price;
    }
    return least > 0 ? std::optional(squaredNorm / (2 * least * least)) : std::nullopt;
}

SolverSample sampleOf(const ProgramHistory& history, std::size_t step, const Iterate& iterate) {
    double alphas = 0;
    for (const double coef : iterate.coef) {
        alphas += std::abs(coef);
    }
    const double dual = history.dualObjective(iterate);
    const double violation = kktViolation(history.program, iterate);
    const double noise = residualSafety * ScoreBound::of(iterate, *history.program.matrix).residualNoise();
    return {step, dual,
            history.set->definiteness() == Definiteness::Unknown
                ? std::nullopt
                : primalObjective(history, iterate, 2 * (alphas - dual)),
            violation <= noise ? 0 : violation};
}

StepChart objectivesChart(const ProgramHistory& history, const std::vector<SolverSample>& samples,
                          const SolverSample& now) {
    using namespace math;
    // Only the SVM's own objectives are positive, and short enough to write out.
    const bool isPlainSvm = history.set->rules.hasMargins && !history.nu;
    StepSeries primal{StepSeries::Style::Dashed, StepSeries::Role::Bound, words(translated("primal"))};
    StepSeries dual{.key = words(translated("dual")) + text("  ")};
    for (const SolverSample& sample : samples) {
        // A logarithm has no place for the 0 at the start.
        if (sample.dual > 0 || !isPlainSvm) {
            dual.points.push_back({static_cast<double>(sample.step), sample.dual});
        }
        if (sample.primal) {
            primal.points.push_back({static_cast<double>(sample.step), *sample.primal});
        }
    }

    Formula primalRule;
    if (isPlainSvm) {
        const Formula norm = text("‖") + vec("w") + text("‖").sup(text("2"));
        const bool absorbed = history.set->rules.bias == BiasMode::Absorbed;
        const Formula halfNorm =
            text("½") + (absorbed ? brackets(norm + text(" + ") + var("b").sup(text("2"))) : norm);
        const Formula soft =
            op("+") + (history.caps().differ() ? text("Σ") + var("C").sub(var("y")) : var("C") + text("Σ")) +
            var("ξ");
        const Formula hard = text("/(min ") + var("y") + var("f") + text(" )").sup(text("2"));
        primalRule = halfNorm + (history.cap() < infinity ? soft : hard) + op("=");
        dual.key += text("Σ") + var("α") + op("−") + halfNorm + op("=");
    }
    dual.key += number(now.dual);
    if (now.primal) {
        primal.key += text("  ") + primalRule + number(*now.primal);
    } else if (history.set->definiteness() == Definiteness::Unknown) {
        primal.key += words(translated(": none, as the kernel may be indefinite"));
    } else {
        primal.key += words(translated(": none until the classes are separated"));
    }
    return {translated("The objectives meet"),
            "",
            {primal, dual},
            isPlainSvm ? StepChart::Scale::Logarithmic : StepChart::Scale::Real};
}

} // namespace

std::vector<SolverSample> solverCurve(const ProgramHistory& history, const Monitor& monitor) {
    const std::size_t last = history.steps.size();
    const std::size_t head = std::min<std::size_t>(last, 30);
    std::vector<std::size_t> steps = evenly(head, head);
    for (const std::size_t step :
         evenly(last - head, history.set->size() <= reproducibleSize ? mostChartSamples : 90)) {
        steps.push_back(head + step);
    }
    Iterate iterate = history.iterateAfter(0, monitor);
    std::vector<SolverSample> samples{sampleOf(history, 0, iterate)};
    for (const std::size_t step : steps) {
        monitor.throwIfCancelled();
        if (step == last && !history.last.scores.empty()) {
            iterate = history.last;
        } else {
            history.moveWeights(history.steps.coefAfter(step), iterate, monitor);
        }
        samples.push_back(sampleOf(history, step, iterate));
    }
    return samples;
}

StepCharts solverCharts(const ProgramHistory& history, const std::vector<SolverSample>& samples,
                        const Snapshot& now) {
    const SolverSample current = sampleOf(history, now.step, now.dual->iterate);
    StepSeries violation{.key = math::words(translated("after step %1:  ", countText(now.step))) +
                                math::number(current.violation)};
    for (const SolverSample& sample : samples) {
        violation.points.push_back({static_cast<double>(sample.step), sample.violation});
    }
    return {{objectivesChart(history, samples, current),
             {.title = translated("KKT violation"),
              .series = {violation},
              .scale = StepChart::Scale::Logarithmic,
              .showsZero = samples.back().violation == 0}}};
}

} // namespace kernelscope
