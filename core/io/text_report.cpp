#include "core/io/report.h"

#include "core/analysis/spectrum.h"
#include "core/io/report_parts.h"
#include "core/model/model_formula.h"
#include "core/text/number_text.h"
#include "core/training/trace.h"
#include "core/training/vote.h"

#include <algorithm>
#include <array>

namespace kernelscope {
namespace {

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
        table.add({std::to_string(row.number), firstFew(row.step.points, pointLabel),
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
        table.add({pointLabel(i), decimalText(point.position.x1), decimalText(point.position.x2),
                   data.classes()[point.classIndex], handText(shownWeight(run.rules, snapshot, i)),
                   handText(snapshot.f[i])});
    }
    return "\n" + table.text();
}

} // namespace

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
