#include "core/io/report.h"

#include "core/analysis/spectrum.h"
#include "core/io/json_text.h"
#include "core/kernels/real_features.h"
#include "core/model_formula.h"
#include "core/text/number_text.h"
#include "core/trace.h"
#include "core/vote.h"

#include <algorithm>
#include <array>

namespace kernelscope {
namespace {

using json::Object;

std::size_t reportedStep(const Run& run, const ReportOptions& options) {
    return std::min(options.step.value_or(run.steps.size()), run.steps.size());
}

std::vector<double> probeValues(const Model& model, const ReportOptions& options) {
    std::vector<double> values;
    for (const Vec2 x : options.probes) {
        values.push_back(model(x));
        if (!std::isfinite(values.back())) {
            throw InputError("f overflows at the probe " + roundTripText(x.x1) + "," + roundTripText(x.x2) +
                             ".");
        }
    }
    return values;
}

std::vector<std::string> warningsOf(const Run& run, const ReportOptions& options) {
    std::vector<std::string> warnings = options.notes;
    std::ranges::transform(run.warnings, std::back_inserter(warnings), &Warning::sentence);
    if (options.validation && !options.validation->hadModel) {
        warnings.emplace_back("Some fold had no model, so there is no cross-validation error.");
    }
    if (options.step && *options.step > run.steps.size() && run.pairs.empty()) {
        warnings.push_back("The run has only " + countText(run.steps.size(), "step", "steps") +
                           ", so this is the model after its last.");
    }
    return warnings;
}

std::string pointNumber(std::size_t index) {
    return std::to_string(index + 1);
}

std::vector<std::size_t> updatedPoints(const Run& run, std::size_t lastStep) {
    std::vector<std::size_t> points;
    for (std::size_t step = 0; points.size() < run.steps.changesUpTo(lastStep);) {
        step = run.steps.nextUpdate(step);
        points.push_back(run.steps.step(step).points.front());
    }
    return points;
}

std::string traceJson(const Run& run, std::size_t lastStep) {
    std::string rows;
    replay(run, lastStep, [&rows](const TraceRow& row) {
        Object object(Object::Shape::OneLine);
        object.add("step", std::to_string(row.number));
        object.add("points", json::list(row.step.points, pointNumber));
        object.add("alpha_before", json::list(row.alphaBefore));
        object.add("alpha_after", json::list(row.alphaAfter));
        object.addNumber("b", row.bias);
        if (row.step.kind == StepKind::Presentation) {
            object.add("pass", std::to_string(row.pass));
            object.addNumber("f", row.step.score);
            object.add("mistake", row.step.isUpdate() ? "true" : "false");
        } else {
            object.addNumber("objective", row.objective);
            object.addNumber("violation", row.step.violation);
            object.add("clipped", row.step.clipped ? "true" : "false");
            object.add("finish", row.step.kind == StepKind::Finish ? "true" : "false");
        }
        if (!row.kernelWeights.empty()) {
            object.add("kernel_weights", json::list(row.kernelWeights));
        }
        rows += (rows.empty() ? "\n    " : ",\n    ") + object.text();
    });
    return "[" + rows + "]";
}

void addData(Object& report, const Dataset& data, const ReportOptions& options) {
    report.add("n", std::to_string(data.size()));
    report.add("points", json::list(data.points(), [](const Point& point) {
                   return json::list(std::array{point.position.x1, point.position.x2});
               }));
    if (data.hasLabels()) {
        report.add("labels", json::list(data.points(), [&data](const Point& point) {
                       return json::value(data.classes()[point.classIndex]);
                   }));
        const bool isPair = data.classes().size() > 2 && !data.hasManyClasses();
        report.add("classes", json::list(isPair ? std::vector{data.classes()[data.sides().negative],
                                                              data.classes()[data.sides().positive]}
                                                : data.classes()));
    }
    if (options.columns) {
        Object columns(Object::Shape::OneLine);
        columns.add("x1", json::value(options.columns->x1));
        columns.add("x2", json::value(options.columns->x2));
        if (!options.columns->label.empty()) {
            columns.add("class", json::value(options.columns->label));
        }
        report.add("columns", columns.text());
        report.add("skipped_rows",
                   json::list(options.skippedLines, [](std::size_t line) { return std::to_string(line); }));
    }
    if (const auto& scaling = data.scaling()) {
        report.add("mean", json::list(std::array{scaling->mean.x1, scaling->mean.x2}));
        report.add("deviation", json::list(std::array{scaling->deviation.x1, scaling->deviation.x2}));
    }
}

ReportOptions pairOptions(const ReportOptions& options) {
    return {options.step, options.probes, options.trace};
}

void addVote(Object& report, const Run& run, const ReportOptions& options) {
    const Vote vote(run, {});
    const auto name = [&run](ClassIndex index) { return json::value(run.scene.data.classes()[index]); };
    if (!vote.voters().empty()) {
        report.add("training_errors", std::to_string(vote.errors));
        report.add("predicted", json::list(vote.predicted, name));
    }
    if (!vote.voters().empty() && !options.probes.empty()) {
        report.add("probe_classes", json::list(options.probes, [&](Vec2 x) { return name(vote(x)); }));
    }
    report.add("pairs", json::list(run.pairs, [&options](const auto& pair) {
                   return jsonReport(*pair, pairOptions(options));
               }));
}

// A regression has no x₂, so the features that need it are left out.
void addWeights(Object& report, const Run& run, const Model& model) {
    const RealFeatures features(model.kernel());
    const std::vector<double> all = weightVector(model);
    std::vector<double> w;
    std::vector<std::string> names;
    for (std::size_t k = 0; k < all.size(); ++k) {
        if (run.rules.task != Task::Regression || model.features().empty() ||
            model.features()[k].monomial.power2 == 0) {
            w.push_back(all[k]);
            names.push_back(plainText(features.name(k)));
        }
    }
    if (!w.empty()) {
        report.add("w", json::list(w));
        report.add("features", json::list(names));
    }
}

/// The fields that only some learners or options have, by name. Both forms of the report list them.
std::vector<std::pair<std::string, double>> furtherNumbers(const Run& run, const Snapshot* snapshot,
                                                           const ReportOptions& options) {
    std::vector<std::pair<std::string, double>> numbers;
    const Dataset& data = run.scene.data;
    const bool regression = run.rules.task == Task::Regression;
    const auto addScore = [&](const std::string& name, const Score& score) {
        if (score.hadModel && run.rules.task != Task::Components) {
            numbers.emplace_back(name + (regression ? "_rmse" : "_errors"),
                                 regression ? score.loss(Task::Regression)
                                            : static_cast<double>(score.errors));
        }
    };
    if (snapshot != nullptr && regression) {
        addScore("training", scoreOf(run, snapshot, nullptr, data.points(), {}));
    }
    if (snapshot != nullptr && run.rules.method == Method::Svr) {
        numbers.emplace_back("epsilon", snapshot->tube);
    }
    if (snapshot != nullptr && run.rules.nu) {
        numbers.emplace_back("margin_errors", static_cast<double>(snapshot->violators));
    }
    if (!data.testPoints().empty()) {
        numbers.emplace_back("test_n", static_cast<double>(data.testPoints().size()));
        addScore("test", snapshot != nullptr ? scoreOf(run, snapshot, nullptr, data.testPoints(), {})
                                             : scoreOf(run, data.testPoints(), {}));
    }
    if (options.validation) {
        addScore("cv", *options.validation);
    }
    return numbers;
}

void addModel(Object& report, const Run& run, const Snapshot& snapshot, const ReportOptions& options) {
    if (run.rules.hasAlpha()) {
        report.add("alpha",
                   json::list(snapshot.coef, [](double coef) { return json::value(std::abs(coef)); }));
    }
    report.add("coef", json::list(snapshot.coef));
    report.addNumber("b", snapshot.model.bias());
    report.add("f", json::list(snapshot.f));
    addWeights(report, run, snapshot.model);
    report.add("formula", json::value(plainText(modelFormula(run, snapshot))));
    report.addNumber("margin", snapshot.margin);
    report.addNumber("objective", snapshot.objective);
    report.addNumber("gap", snapshot.gap);
    if (run.rules.classifies() || run.rules.task == Task::Novelty) {
        report.add("training_errors", std::to_string(snapshot.errors));
    }
    if (run.rules.classifies()) {
        report.add("predicted", json::list(snapshot.f, [&run](double f) {
                       return json::value(run.scene.data.classes()[run.scene.data.classOfSign(
                           run.rules.predictsPositive(f) ? 1 : -1)]);
                   }));
    }
    if (!run.stages.empty()) {
        report.add("kernel_weights", json::list(stageAt(run, snapshot.step).kernelWeights));
    }
    if (!options.probes.empty()) {
        report.add("probe", json::list(probeValues(snapshot.model, options)));
    }
    if (run.rules.method == Method::Perceptron) {
        report.add("updates", json::list(updatedPoints(run, snapshot.step), pointNumber));
    }
    if (options.trace) {
        report.add("trace", traceJson(run, snapshot.step));
    }
}

void addGram(Object& report, const Scene& scene) {
    const GramMatrix gram(*sceneMatrix(scene), {});
    std::string rows;
    for (std::size_t i = 0; i < gram.size(); ++i) {
        rows += (i == 0 ? "\n    " : ",\n    ") + json::list(gram.row(i).first(gram.size()));
    }
    report.add("gram", "[" + rows + "]");
    report.add("eigenvalues", json::list(spectrumOf(scene, {}).values));
}

/// Columns as wide as their widest cell.
class TextTable {
public:
    void add(std::vector<std::string> cells) { rows_.push_back(std::move(cells)); }

    std::string text() const {
        std::vector<std::size_t> widths;
        for (const auto& row : rows_) {
            widths.resize(std::max(widths.size(), row.size()));
            for (std::size_t k = 0; k < row.size(); ++k) {
                widths[k] = std::max(widths[k], characters(row[k]));
            }
        }
        std::string result;
        for (const auto& row : rows_) {
            for (std::size_t k = 0; k < row.size(); ++k) {
                std::string cell = row[k];
                std::ranges::replace_if(cell, [](unsigned char c) { return c < ' '; }, '?');
                result +=
                    cell + (k + 1 < row.size() ? std::string(widths[k] - characters(cell) + 2, ' ') : "\n");
            }
        }
        return result;
    }

private:
    static std::size_t characters(const std::string& utf8) {
        return static_cast<std::size_t>(
            std::ranges::count_if(utf8, [](unsigned char c) { return (c & 0xC0U) != 0x80U; }));
    }

    std::vector<std::vector<std::string>> rows_;
};

template <class Item, class ToText>
std::string firstFew(const std::vector<Item>& items, ToText toText) {
    constexpr std::size_t most = 6;
    std::string text;
    for (std::size_t k = 0; k < std::min(items.size(), most); ++k) {
        text += (k == 0 ? "" : ", ") + toText(items[k]);
    }
    return items.size() > most ? text + ", …" : text;
}

std::string traceTable(const Run& run, std::size_t lastStep) {
    const bool perceptron = run.rules.method == Method::Perceptron;
    TextTable table;
    table.add({"step", "points", "α before", "α after", "b", perceptron ? "f before" : "objective", "note"});
    replay(run, lastStep, [&](const TraceRow& row) {
        table.add({std::to_string(row.number), firstFew(row.step.points, pointNumber),
                   firstFew(row.alphaBefore, handText), firstFew(row.alphaAfter, handText),
                   handText(row.bias), handText(row.objective.value_or(row.step.score)),
                   std::string(row.note())});
    });
    return table.text();
}

std::string gramTable(const Scene& scene) {
    const GramMatrix gram(*sceneMatrix(scene), {});
    const auto cells = [](std::string first, std::span<const double> values, std::string (*toText)(double)) {
        std::vector<std::string> row{std::move(first)};
        std::ranges::transform(values, std::back_inserter(row), toText);
        return row;
    };
    TextTable matrix;
    for (std::size_t i = 0; i < gram.size(); ++i) {
        matrix.add(cells(i == 0 ? "K" : "", gram.row(i).first(gram.size()), handText));
    }
    TextTable values;
    values.add(cells("eigenvalues", spectrumOf(scene, {}).values, handText));
    return "\n" + matrix.text() + "\n" + values.text();
}

void addFurther(TextTable& summary, const Run& run, const Snapshot* snapshot, const ReportOptions& options) {
    for (auto [name, value] : furtherNumbers(run, snapshot, options)) {
        std::ranges::replace(name, '_', ' ');
        summary.add({name, handText(value)});
    }
    if (snapshot != nullptr && !run.stages.empty()) {
        summary.add({"kernel weights", firstFew(stageAt(run, snapshot->step).kernelWeights, handText)});
    }
}

// Adds the vote to the summary, and returns the reports of the pairs.
std::string describeVote(TextTable& summary, const Run& run, const ReportOptions& options) {
    const Vote vote(run, {});
    if (!vote.voters().empty()) {
        summary.add({"training errors", countText(vote.errors)});
    }
    for (const Vec2 x : vote.voters().empty() ? std::vector<Vec2>() : options.probes) {
        summary.add({"class at (" + decimalText(x.x1) + ", " + decimalText(x.x2) + ")",
                     run.scene.data.classes()[vote(x)]});
    }
    std::string text;
    for (const auto& pair : run.pairs) {
        text += "\n" + pairName(run.scene.data, pair->scene.data.sides()) + "\n" +
                textReport(*pair, pairOptions(options));
    }
    return text;
}

std::string pointTable(const Run& run, const Snapshot& snapshot) {
    constexpr std::size_t most = 20;
    const Dataset& data = run.scene.data;
    if (data.size() > most) {
        return "";
    }
    TextTable table;
    table.add({"point", "x₁", "x₂", "class", run.rules.showsAlpha() ? "α" : "coef", "f"});
    for (std::size_t i = 0; i < data.size(); ++i) {
        const Point& point = data.points()[i];
        table.add({pointNumber(i), decimalText(point.position.x1), decimalText(point.position.x2),
                   data.classes()[point.classIndex], handText(shownWeight(run.rules, snapshot, i)),
                   handText(snapshot.f[i])});
    }
    return "\n" + table.text();
}

} // namespace

std::string jsonReport(const Run& run, const ReportOptions& options) {
    Object report(Object::Shape::LineEach);
    report.add("outcome", json::value(outcomeName(run.verdict.outcome)));
    report.add("message", json::value(run.verdict.message()));
    report.add("warnings", json::list(warningsOf(run, options)));
    report.add("kernel", json::value(run.scene.kernel.text()));
    report.add("learner", json::value(run.scene.learner.text()));
    addData(report, run.scene.data, options);
    std::size_t steps = run.steps.size();
    for (const auto& pair : run.pairs) {
        steps += pair->steps.size();
    }
    report.add("steps", std::to_string(steps));
    if (options.step && run.pairs.empty()) {
        report.add("step", std::to_string(reportedStep(run, options)));
    }
    report.addNumber("seconds", run.seconds);
    const std::optional<Snapshot> snapshot =
        run.hasModel() ? std::optional(snapshotAt(run, reportedStep(run, options))) : std::nullopt;
    for (const auto& [name, value] : furtherNumbers(run, snapshot ? &*snapshot : nullptr, options)) {
        report.addNumber(name, value);
    }
    if (snapshot) {
        addModel(report, run, *snapshot, options);
    } else if (!run.pairs.empty()) {
        addVote(report, run, options);
    }
    if (options.gram && run.verdict.outcome != Outcome::NotFinite) {
        addGram(report, run.scene);
    }
    return report.text();
}

std::string textReport(const Run& run, const ReportOptions& options) {
    std::string text = run.verdict.message() + "\n";
    for (const std::string& warning : warningsOf(run, options)) {
        text += "Note: " + warning + "\n";
    }
    TextTable summary;
    summary.add({"outcome", std::string(outcomeName(run.verdict.outcome))});
    summary.add({"kernel", run.scene.kernel.text()});
    for (std::size_t i = 0; run.scene.kernel.base && i < run.scene.kernel.base->entry().parameters.size();
         ++i) {
        if (const auto& other = run.scene.kernel.base->entry().parameters[i].alternative) {
            summary.add(
                {std::string(other->key), decimalText(other->fromParameter(run.scene.kernel.base->at(i)))});
        }
    }
    summary.add({"learner", run.scene.learner.text()});
    summary.add({"points", countText(run.set.size())});
    if (const auto& columns = options.columns) {
        summary.add({"columns", columns->x1 + ", " + columns->x2 +
                                    (columns->label.empty() ? "" : "; class " + columns->label)});
    }
    const std::string gram =
        options.gram && run.verdict.outcome != Outcome::NotFinite ? gramTable(run.scene) : "";
    if (!run.hasModel()) {
        addFurther(summary, run, nullptr, options);
        const std::string pairs = run.pairs.empty() ? "" : describeVote(summary, run, options);
        return text + "\n" + summary.text() + gram + pairs;
    }
    const Snapshot snapshot = snapshotAt(run, reportedStep(run, options));
    summary.add({"step", countText(snapshot.step) + " of " + countText(run.steps.size())});
    summary.add({"model", plainText(modelFormula(run, snapshot))});
    summary.add({"b", handText(snapshot.model.bias())});
    if (run.rules.method == Method::Perceptron) {
        summary.add({"updates", countText(run.steps.changesUpTo(snapshot.step))});
    } else if (run.rules.solvesProgram()) {
        summary.add({"support vectors", countText(snapshot.supportVectors)});
    }
    if (snapshot.margin) {
        summary.add({"margin", handText(*snapshot.margin)});
    }
    if (snapshot.objective) {
        summary.add({"objective", handText(*snapshot.objective)});
    }
    if (run.rules.classifies() || run.rules.task == Task::Novelty) {
        summary.add({"training errors", countText(snapshot.errors)});
    }
    addFurther(summary, run, &snapshot, options);
    const std::vector<double> probed = probeValues(snapshot.model, options);
    for (std::size_t k = 0; k < probed.size(); ++k) {
        summary.add(
            {"f(" + decimalText(options.probes[k].x1) + ", " + decimalText(options.probes[k].x2) + ")",
             handText(probed[k])});
    }
    return text + "\n" + summary.text() + pointTable(run, snapshot) + gram +
           (options.trace ? "\n" + traceTable(run, snapshot.step) : "");
}

} // namespace kernelscope
