#include "core/io/report.h"

#include "core/analysis/spectrum.h"
#include "core/io/report_parts.h"
#include "core/text/number_text.h"
#include "core/text/utf8.h"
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
                widths[k] = std::max(widths[k], codePointCount(row[k]));
            }
        }
        std::string result;
        for (const auto& row : rows_) {
            for (std::size_t k = 0; k < row.size(); ++k) {
                std::string cell = row[k];
                std::ranges::replace_if(cell, [](unsigned char c) { return c < ' '; }, '?');
                result += cell + (k + 1 < row.size() ? std::string(widths[k] - codePointCount(cell) + 2, ' ')
                                                     : "\n");
            }
        }
        return result;
    }

private:
    std::vector<std::vector<std::string>> rows_;
};

constexpr ValueStyle plainStyle{handText, 6, "…"};

std::string traceTable(const Story& story, std::size_t lastStep) {
    const std::vector<FieldName> columns = story.traceColumns();
    TextTable table;
    const auto addRow = [&](std::string first, const auto& cellOf) {
        std::vector<std::string> cells{std::move(first)};
        for (std::size_t k = 0; k < columns.size(); ++k) {
            if (!columns[k].title.empty()) {
                cells.push_back(cellOf(k));
            }
        }
        table.add(std::move(cells));
    };
    addRow("step", [&columns](std::size_t k) { return plainText(columns[k].title); });
    std::size_t step = 0;
    story.trace(lastStep, [&](const std::vector<ReportValue>& values) {
        addRow(std::to_string(++step), [&values](std::size_t k) { return valueText(values[k], plainStyle); });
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

void addKernel(TextTable& summary, const Scene& scene) {
    if (!scene.learner.type().usesKernel) {
        summary.add({"kernel", "none"});
        return;
    }
    summary.add({"kernel", scene.kernel.text()});
    for (std::size_t i = 0; scene.kernel.base && i < scene.kernel.base->entry().parameters.size(); ++i) {
        if (const auto& other = scene.kernel.base->entry().parameters[i].alternative) {
            summary.add(
                {std::string(other->key), decimalText(other->fromParameter(scene.kernel.base->at(i)))});
        }
    }
}

void addFurther(TextTable& summary, const Run& run, const Snapshot* snapshot, const ReportOptions& options) {
    for (const auto& [name, value] : furtherFields(run, snapshot, options)) {
        if (!name.title.empty()) {
            summary.add({plainText(name.title), valueText(value, plainStyle)});
        }
    }
}

// Adds the vote to the summary, and returns the reports of the pairs.
std::string describeVote(TextTable& summary, const Run& run, const ReportOptions& options) {
    const Vote vote(run, {});
    if (!vote.voters().empty()) {
        summary.add({"training errors", countText(vote.errors)});
    }
    for (const Point& probe : vote.voters().empty() ? std::vector<Point>() : options.probes) {
        summary.add({"class at " + probeText(probe), run.scene.data.classes()[vote.of(probe)]});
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
    const auto addRow = [&](std::vector<std::string> cells) {
        if (!snapshot.weights) {
            cells.erase(cells.end() - 2);
        }
        if (data.hasItems()) {
            cells.erase(cells.begin() + 2);
        }
        table.add(std::move(cells));
    };
    addRow({"point", data.hasItems() ? "item" : "x₁", "x₂", "class", run.rules.showsAlpha() ? "α" : "coef",
            "f"});
    for (std::size_t i = 0; i < data.size(); ++i) {
        const Point& point = data.points()[i];
        addRow({pointLabel(i),
                point.item ? itemText(*point.item, mostReportedLetters) : decimalText(point.position.x1),
                decimalText(point.position.x2), data.classes()[point.classIndex],
                snapshot.weights ? handText(snapshot.weights->shown(i)) : "", handText(snapshot.f[i])});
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
    addKernel(summary, run.scene);
    summary.add({"learner", run.scene.learner.text()});
    summary.add({run.scene.data.kind() == ItemKind::GramRow ? "items" : pluralOf(run.scene.data.kind()),
                 countText(run.set->size())});
    if (run.scene.data.kind() == ItemKind::Vector) {
        summary.add({"features", countText(run.scene.data.form().features.size())});
    }
    if (options.reading && !run.scene.data.hasItems()) {
        const ColumnNames& names = options.reading->names;
        summary.add({"columns", names.x1 + (names.x2.empty() ? "" : ", " + names.x2) +
                                    (names.label.empty() ? "" : "; class " + names.label)});
    }
    const std::string gram =
        options.gram && run.verdict.outcome != Outcome::NotFinite ? gramTable(run.scene) : "";
    if (!run.hasModel()) {
        addFurther(summary, run, nullptr, options);
        const std::string pairs = run.pairs.empty() ? "" : describeVote(summary, run, options);
        return text + "\n" + summary.text() + gram + pairs;
    }
    const Snapshot snapshot = snapshotAt(run, reportedStep(run, options));
    summary.add({"step", countText(snapshot.step) + " of " + countText(run.stepCount())});
    summary.add({"model", plainText(run.story->formula(snapshot))});
    if (snapshot.weights) {
        summary.add({"b", handText(snapshot.weights->expansion.bias())});
    }
    if (run.hasPasses()) {
        summary.add({"updates", countText(run.history->updatesUpTo(snapshot.step))});
    } else if (snapshot.dual) {
        summary.add({"support vectors", countText(snapshot.weights->supportVectors)});
    }
    if (snapshot.margin) {
        summary.add({"margin", handText(*snapshot.margin)});
    }
    if (const auto objective = snapshot.dual ? snapshot.dual->objective : std::nullopt) {
        summary.add({"objective", handText(*objective)});
    }
    if (run.rules.classifies() || run.rules.task == Task::Novelty) {
        summary.add({"training errors", countText(snapshot.errors)});
    }
    addFurther(summary, run, &snapshot, options);
    const std::vector<double> probed = probeValues(*snapshot.model, options);
    for (std::size_t k = 0; k < probed.size(); ++k) {
        summary.add({"f" + probeText(options.probes[k]), handText(probed[k])});
    }
    return text + "\n" + summary.text() + pointTable(run, snapshot) + gram +
           (options.trace ? "\n" + traceTable(*run.story, snapshot.step) : "");
}

} // namespace kernelscope
