#include "core/learners/kernel_story.h"

#include "core/model/model_formula.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include <algorithm>
#include <set>

namespace kernelscope {

Formula KernelStory::formula(const Snapshot& snapshot) const {
    // A solver leaves terms of about this size in place of an exact 0.
    constexpr double solverNoise = 1e-11;
    return modelFormula(*snapshot.weights, solverNoise);
}

// Before the optimum, 1/‖w‖ is not yet a margin that the points respect.
CanvasStory KernelStory::onCanvas(const StepOnShow& shown) const {
    CanvasStory story;
    if (shown.isLast) {
        addMargin(story, shown.now);
    }
    return story;
}

void KernelStory::addMargin(CanvasStory& story, const Snapshot& snapshot) {
    if (snapshot.margin) {
        story.counts.push_back(translated("margin %1", handText(*snapshot.margin)));
    }
}

std::vector<FieldName> KernelStory::traceColumns() const {
    using namespace math;
    return {{"points", words("points")},
            {"alpha_before", var("α") + words(" before")},
            {"alpha_after", var("α") + words(" after")},
            {"b", var("b")}};
}

std::vector<ReportValue> KernelStory::traceValues(const KernelHistory::Replayed& row, std::size_t points) {
    PointList moved{row.step.points};
    for (std::size_t& variable : moved.indices) {
        variable %= points;
    }
    return {std::move(moved), row.alphaBefore, row.alphaAfter, row.bias};
}

Formula ofPoint(const Formula& symbol, std::size_t point) {
    return symbol.sub(math::pointNumber(point));
}

Formula fAtPoint(std::size_t point) {
    return math::var("f") + math::brackets(ofPoint(math::vec("x"), point));
}

// Four digits would hide a small change, so it is then written beside the value.
Formula changeOf(double before, double after) {
    using namespace math;
    if (handText(before) != handText(after) || before == after) {
        return number(before) + op("→") + number(after);
    }
    return number(after) + text(after > before ? "  (+" : "  (") + decimal(after - before) + text(")");
}

Card zeroStartCard() {
    using namespace math;
    return {translated("Start"),
            {var("α").sub(var("i")) + op("=") + text("0") + words(translated(" for every point"))}};
}

std::vector<std::size_t> evenly(std::size_t last, std::size_t count) {
    std::vector<std::size_t> numbers(std::min(last, count));
    for (std::size_t k = 0; k < numbers.size(); ++k) {
        numbers[k] = (k + 1) * last / numbers.size();
    }
    return numbers;
}

std::vector<Vec2> chartPoints(std::span<const double> values) {
    // A stretch is at most a twentieth of the steps before it, so that a logarithmic axis of steps looks
    // smooth.
    constexpr std::size_t earlyDivisor = 20;
    std::vector<Vec2> points;
    for (std::size_t from = 0; from < values.size();) {
        const std::size_t length = 1 + std::min(from / earlyDivisor, values.size() / mostChartSamples);
        const std::span stretch = values.subspan(from, std::min(length, values.size() - from));
        const auto [least, greatest] = std::ranges::minmax_element(stretch);
        for (const auto at : std::set{least, greatest}) {
            points.push_back({static_cast<double>(&*at - values.data()), *at});
        }
        from += length;
    }
    return points;
}

} // namespace kernelscope
