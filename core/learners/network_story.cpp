#include "core/learners/network_story.h"

#include "core/learners/kernel_story.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

namespace kernelscope {

namespace {

using namespace math;

// With more units than this, formulas and cards give the rule and leave the numbers to the Network view.
constexpr std::size_t mostWrittenUnits = 3;

/// tanh(u₁x₁ + u₂x₂ + c), with the numbers.
Formula unitFormula(const HiddenUnit& unit) {
    Formula sum;
    for (const auto& [weight, term] : {std::pair(unit.u.x1, var("x").sub(text("1"))),
                                       {unit.u.x2, var("x").sub(text("2"))},
                                       {unit.c, {}}}) {
        if (weight != 0) {
            appendTerm(sum, weight, term);
        }
    }
    return text("tanh") + brackets(sum.empty() ? text("0") : sum);
}

Formula lossIs(double loss) {
    return words(translated("loss")) + op("=") + decimal(loss);
}

/// A line for each unit's four numbers, and one for b.
std::vector<Formula> linesByUnit(const std::vector<double>& numbers) {
    std::vector<Formula> lines;
    constexpr std::ptrdiff_t each = simd::weightsPerUnit;
    for (auto unit = numbers.begin(); numbers.end() - unit > each; unit += each) {
        lines.push_back(ofPoint(var("h"), lines.size()) + text(":  ") +
                        tupleOf(std::vector(unit, unit + each), decimal));
    }
    lines.push_back(var("b") + text(":  ") + decimal(numbers.back()));
    return lines;
}

class NetworkStory final : public Story {
public:
    NetworkStory(std::shared_ptr<const DescentHistory> history, Settings settings)
        : history_(std::move(history)), settings_(std::move(settings)) {}

    Formula formula(const Snapshot& snapshot) const override {
        const Network& network = *snapshot.network;
        Formula sum;
        appendTerm(sum, network.bias(), {});
        if (network.size() > mostWrittenUnits) {
            const Formula j = var("j");
            sum += op("+") + text("Σ") + var("v").sub(j) + text(" ") + text("tanh") +
                   brackets(vec("u").sub(j) + text("·") + vec("x") + op("+") + var("c").sub(j));
        }
        for (std::size_t j = 0; j < network.size() && network.size() <= mostWrittenUnits; ++j) {
            appendTerm(sum, network.unit(j).v, text(" ") + unitFormula(network.unit(j)));
        }
        return var("f") + brackets(vec("x")) + op("=") + sum;
    }

    CanvasStory onCanvas(const StepOnShow& shown) const override {
        const std::vector<double>& losses = history_->losses();
        CanvasStory story{
            translated("The start: random weights, from seed %1.", roundTripText(settings_.number("seed"))),
            {translated("loss %1", decimalText(losses[shown.step]))}};
        if (shown.step > 0) {
            const double fall = losses[shown.step - 1] - losses[shown.step];
            story.headline =
                fall >= 0 ? translated("A step down the gradient: the loss fell by %1.", decimalText(fall))
                          : translated("The step overshot: the loss rose by %1.", decimalText(-fall));
        }
        return story;
    }

    std::vector<Card> cards(const StepOnShow& shown) const override {
        const Formula theta = vec("θ");
        const Formula gradient = text("∇") + words(translated("loss"));
        Card weights{translated("Start"),
                     {theta + words(translated(" is drawn uniformly from ")) + text("±") +
                      decimal(settings_.number("scale"))}};
        if (shown.step == 0) {
            addNumbers(weights, shown.now.network->theta());
            return {weights};
        }
        Card slope{translated("Gradient before the step"),
                   {words(translated("largest component of ")) + gradient + text(":  ") +
                    decimal(history_->slopes()[shown.step - 1])}};
        // The gradient costs up to 32 steps of descent, so it is found only where it is written out.
        if (shown.now.network->size() <= mostWrittenUnits) {
            addNumbers(slope, history_->stateAfter(shown.step - 1).gradient);
        }
        weights = {translated("Update"),
                   {theta + op("←") + theta + op("−") + decimal(history_->rate()) + text("·") + gradient},
                   true};
        addNumbers(weights, shown.now.network->theta());
        const std::vector<double>& losses = history_->losses();
        return {slope, weights, {translated("Loss"), {changeOf(losses[shown.step - 1], losses[shown.step])}}};
    }

    std::vector<Formula> aboutModel(const StepOnShow& shown) const override {
        const Formula i = var("i");
        const Formula squared = text("2");
        Formula rule =
            words(translated("loss")) + op("=") + text("(1/2") + var("n") + text(")Σ") +
            brackets(var("y").sub(i) + op("−") + var("f") + brackets(vec("x").sub(i))).sup(squared);
        if (const double decay = settings_.number("decay"); decay > 0) {
            rule += op("+") + decimal(decay / 2) + text("‖") + vec("θ") + text("‖").sup(squared);
        }
        return {rule + op("=") + decimal(history_->losses()[shown.step])};
    }

    ProbeStory atProbe(const Snapshot& snapshot, Vec2 x) const override {
        const Network& network = *snapshot.network;
        Card card{translated("f at the probe, unit by unit")};
        for (std::size_t j = 0; j < network.size(); ++j) {
            const HiddenUnit unit = network.unit(j);
            card.lines.push_back(ofPoint(var("v"), j) + ofPoint(var("h"), j) + op("=") + factor(unit.v) +
                                 text("·") + text("tanh") + brackets(decimal(dot(unit.u, x) + unit.c)) +
                                 op("=") + decimal(unit.v * unit(x)));
        }
        card.lines.push_back(var("b") + op("=") + decimal(network.bias()));
        card.lines.push_back(var("f") + coordinates(x) + op("=") + words(translated("their sum")) + op("=") +
                             decimal(network(x)));
        return {card};
    }

    Curves curves(Monitor& /*monitor*/) const override {
        return [this, losses = chartPoints(history_->losses()),
                slopes = chartPoints(history_->slopes())](const Snapshot& now) {
            const double flat = DescentHistory::flatGradient;
            const StepSeries slope{.key = words(translated("largest component now:  ")) +
                                          decimal(history_->slopes()[now.step]),
                                   .points = slopes};
            const StepSeries goal{StepSeries::Style::Dashed,
                                  StepSeries::Role::Bound,
                                  words(translated("converged below ")) + decimal(flat),
                                  {{1, flat}, {static_cast<double>(history_->size()), flat}}};
            // The early plateaus last tens of steps and the late ones thousands, so both axes are
            // logarithmic.
            const auto chart = [](const char* title, std::vector<StepSeries> series) {
                return StepChart{.title = title,
                                 .aside = translated("by step, log scales"),
                                 .series = std::move(series),
                                 .scale = StepChart::Scale::Logarithmic,
                                 .hasLogSteps = true};
            };
            return StepCharts{
                {chart(translated("Loss"), {{.key = lossIs(history_->losses()[now.step]), .points = losses}}),
                 chart(translated("Gradient"), {slope, goal})}};
        };
    }

    std::vector<ReportField> reportFields(const Snapshot& snapshot) const override {
        return {{{"weights", vec("θ")}, snapshot.network->theta()}};
    }

    std::vector<FieldName> traceColumns() const override {
        return {{"loss", words("loss")}, {"gradient", words("largest gradient")}};
    }

    void trace(std::size_t lastStep, const TraceVisitor& visit) const override {
        for (std::size_t step = 1; step <= lastStep; ++step) {
            visit({history_->losses()[step], history_->slopes()[step]});
        }
    }

private:
    static void addNumbers(Card& card, const std::vector<double>& numbers) {
        if (numbers.size() / simd::weightsPerUnit <= mostWrittenUnits) {
            card.lines.push_back(words(translated("for each unit ")) +
                                 brackets(var("u").sub(text("1")) + text(", ") + var("u").sub(text("2")) +
                                          text(", ") + var("c") + text(", ") + var("v")));
            std::ranges::move(linesByUnit(numbers), std::back_inserter(card.lines));
        }
    }

    std::shared_ptr<const DescentHistory> history_;
    Settings settings_;
};

} // namespace

std::shared_ptr<const Story> networkStory(std::shared_ptr<const DescentHistory> history,
                                          const Settings& settings) {
    return std::make_shared<NetworkStory>(std::move(history), settings);
}

} // namespace kernelscope
