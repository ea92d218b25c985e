#include "core/io/report.h"

#include "core/analysis/spectrum.h"
#include "core/base/overloaded.h"
#include "core/io/item_json.h"
#include "core/io/json_text.h"
#include "core/io/report_parts.h"
#include "core/text/number_text.h"
#include "core/training/vote.h"

#include <algorithm>
#include <array>

namespace kernelscope {
namespace {

using json::Object;

void addField(Object& object, std::string_view key, const ReportValue& value) {
    if (key.empty()) {
        return;
    }
    std::visit(
        Overloaded{[&](double number) { object.addNumber(key, number); },
                   [&](std::size_t count) { object.add(key, std::to_string(count)); },
                   [&](bool yes) { object.add(key, yes ? "true" : "false"); },
                   [&](const std::vector<double>& numbers) { object.add(key, json::list(numbers)); },
                   [&](Vec2 pair) { object.add(key, json::list(std::vector{pair.x1, pair.x2})); },
                   [&](const PointList& points) { object.add(key, json::list(points.indices, pointLabel)); },
                   [&](std::string_view remark) { object.add(key, json::value(remark)); }},
        value);
}

std::string traceJson(const Story& story, std::size_t lastStep) {
    const std::vector<FieldName> columns = story.traceColumns();
    std::string rows;
    std::size_t step = 0;
    story.trace(lastStep, [&](const std::vector<ReportValue>& values) {
        Object object(Object::Shape::OneLine);
        addField(object, "step", ++step);
        for (std::size_t k = 0; k < columns.size(); ++k) {
            addField(object, columns[k].key, values[k]);
        }
        rows += (rows.empty() ? "\n    " : ",\n    ") + object.text();
    });
    return "[" + rows + "]";
}

// A row of a Gram matrix goes by its number, since `--gram` gives its values.
std::string pointJson(const Point& point) {
    if (!point.item) {
        return json::list(std::array{point.position.x1, point.position.x2});
    }
    return point.item->kind() == ItemKind::GramRow ? pointLabel(point.item->gramRow().column.value_or(0))
                                                   : itemJson(*point.item);
}

void addData(Object& report, const Dataset& data, const ReportOptions& options) {
    report.add("n", std::to_string(data.size()));
    report.add(data.hasItems() && data.kind() != ItemKind::Vector ? "items" : "points",
               json::list(data.points(), pointJson));
    if (data.hasLabels()) {
        report.add("labels", json::list(data.points(), [&data](const Point& point) {
                       return json::value(data.classes()[point.classIndex]);
                   }));
        const bool isPair = data.classes().size() > 2 && !data.hasManyClasses();
        report.add("classes", json::list(isPair ? std::vector{data.classes()[data.sides().negative],
                                                              data.classes()[data.sides().positive]}
                                                : data.classes()));
    }
    if (options.reading) {
        const ColumnNames& names = options.reading->names;
        Object columns(Object::Shape::OneLine);
        for (const auto& [key, name] : {std::pair("x1", names.x1), {"x2", names.x2}, {"text", names.text}}) {
            if (!name.empty()) {
                columns.add(key, json::value(name));
            }
        }
        if (!names.features.empty()) {
            columns.add("features", json::list(names.features));
        }
        if (!names.label.empty()) {
            columns.add("class", json::value(names.label));
        }
        report.add("columns", columns.text());
        report.add("skipped_rows", json::list(options.reading->skippedLines,
                                              [](std::size_t line) { return std::to_string(line); }));
    }
    addFeatureScaling(report, data);
    if (const auto& scaling = data.scaling()) {
        report.add("mean", json::list(std::array{scaling->mean.x1, scaling->mean.x2}));
        report.add("deviation", json::list(std::array{scaling->deviation.x1, scaling->deviation.x2}));
    }
}

void addVote(Object& report, const Run& run, const ReportOptions& options) {
    const Vote vote(run, {});
    const auto name = [&run](ClassIndex index) { return json::value(run.scene.data.classes()[index]); };
    if (!vote.voters().empty()) {
        report.add("training_errors", std::to_string(vote.errors));
        report.add("predicted", json::list(vote.predicted, name));
    }
    if (!vote.voters().empty() && !options.probes.empty()) {
        report.add("probe_classes",
                   json::list(options.probes, [&](const Point& probe) { return name(vote.of(probe)); }));
    }
    report.add("pairs", json::list(run.pairs, [&options](const auto& pair) {
                   return jsonReport(*pair, pairOptions(options));
               }));
}

void addWeights(Object& report, const Run& run, const Snapshot& snapshot) {
    const KernelExpansion& model = snapshot.weights->expansion;
    if (run.rules.hasAlpha()) {
        report.add("alpha", json::list(snapshot.weights->coef,
                                       [](double coef) { return json::value(std::abs(coef)); }));
    }
    report.add("coef", json::list(snapshot.weights->coef));
    report.addNumber("b", model.bias());

    if (const NamedWeights named = namedWeights(snapshot); !named.w.empty()) {
        report.add("w", json::list(named.w));
        report.add("features",
                   json::list(named.names, [](const Formula& name) { return json::value(plainText(name)); }));
    }
}

void addModel(Object& report, const Run& run, const Snapshot& snapshot, const ReportOptions& options) {
    if (snapshot.weights) {
        addWeights(report, run, snapshot);
    }
    report.add("f", json::list(snapshot.f));
    report.add("formula", json::value(plainText(run.story->formula(snapshot))));
    report.addNumber("margin", snapshot.margin);
    if (snapshot.dual) {
        report.addNumber("objective", snapshot.dual->objective);
        report.addNumber("gap", snapshot.dual->gap);
    }
    if (run.rules.classifies() || run.rules.task == Task::Novelty) {
        report.add("training_errors", std::to_string(snapshot.errors));
    }
    if (run.rules.classifies()) {
        report.add("predicted", json::list(snapshot.f, [&run](double f) {
                       return json::value(run.scene.data.classes()[run.scene.data.classOfSign(
                           run.rules.predictsPositive(f) ? 1 : -1)]);
                   }));
    }
    if (!options.probes.empty()) {
        report.add("probe", json::list(probeValues(*snapshot.model, options)));
    }
    if (options.trace) {
        report.add("trace", traceJson(*run.story, snapshot.step));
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

} // namespace

std::string jsonReport(const Run& run, const ReportOptions& options, std::string_view beside) {
    Object report(Object::Shape::LineEach);
    report.add("outcome", json::value(outcomeName(run.verdict.outcome)));
    report.add("message", json::value(run.verdict.message()));
    report.add("warnings", json::list(warningsOf(run, options)));
    report.add("kernel", json::value(run.scene.kernel.text()));
    report.add("learner", json::value(run.scene.learner.text()));
    addData(report, run.scene.data, options);
    std::size_t steps = run.stepCount();
    for (const auto& pair : run.pairs) {
        steps += pair->stepCount();
    }
    report.add("steps", std::to_string(steps));
    if (options.step && run.pairs.empty()) {
        report.add("step", std::to_string(reportedStep(run, options)));
    }
    report.addNumber("seconds", run.seconds);
    const std::optional<Snapshot> snapshot =
        run.hasModel() ? std::optional(snapshotAt(run, reportedStep(run, options))) : std::nullopt;
    for (const auto& [name, value] : furtherFields(run, snapshot ? &*snapshot : nullptr, options)) {
        addField(report, name.key, value);
    }
    if (snapshot) {
        addModel(report, run, *snapshot, options);
    } else if (!run.pairs.empty()) {
        addVote(report, run, options);
    }
    if (options.gram && run.verdict.outcome != Outcome::NotFinite) {
        addGram(report, run.scene);
    }
    if (!beside.empty()) {
        report.add("beside", beside);
    }
    return report.text();
}

void addReportedData(json::Object& report, const Dataset& data) {
    addData(report, data, {});
}

} // namespace kernelscope
