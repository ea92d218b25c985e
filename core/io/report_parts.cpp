#include "core/io/report_parts.h"

#include "core/base/error.h"
#include "core/text/number_text.h"

#include <algorithm>

namespace kernelscope {

std::size_t reportedStep(const Run& run, const ReportOptions& options) {
    return std::min(options.step.value_or(run.stepCount()), run.stepCount());
}

std::vector<double> probeValues(const DecisionFunction& model, const ReportOptions& options) {
    std::vector<double> values;
    for (const Point& probe : options.probes) {
        const Vec2 x = probe.position;
        values.push_back(model.at(probe));
        if (!std::isfinite(values.back())) {
            throw InputError(
                "f overflows at the probe " +
                (probe.item ? probeText(probe) : roundTripText(x.x1) + "," + roundTripText(x.x2)) + ".");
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
    if (options.step && *options.step > run.stepCount() && run.pairs.empty()) {
        warnings.push_back("The run has only " + countText(run.stepCount(), "step", "steps") +
                           ", so this is the model after its last.");
    }
    return warnings;
}

std::string probeText(const Point& probe) {
    if (!probe.item) {
        return "(" + decimalText(probe.position.x1) + ", " + decimalText(probe.position.x2) + ")";
    }
    const std::string text = itemText(*probe.item, mostReportedLetters);
    return probe.item->kind() == ItemKind::String ? "(" + text + ")" : text;
}

std::string pointLabel(std::size_t index) {
    return std::to_string(index + 1);
}

ReportOptions pairOptions(const ReportOptions& options) {
    return {options.step, options.probes, options.trace};
}

std::vector<ReportField> furtherFields(const Run& run, const Snapshot* snapshot,
                                       const ReportOptions& options) {
    std::vector<ReportField> fields;
    const auto add = [&fields](std::string_view key, ReportValue value) {
        std::string title(key);
        std::ranges::replace(title, '_', ' ');
        fields.push_back({{key, math::words(title)}, std::move(value)});
    };
    const auto addScore = [&](std::string_view errorsKey, std::string_view rmseKey, const Score& score) {
        if (score.hadModel && run.rules.task == Task::Regression) {
            add(rmseKey, score.loss(Task::Regression));
        } else if (score.hadModel && run.rules.predicts()) {
            add(errorsKey, score.errors);
        }
    };
    const Dataset& data = run.scene.data;
    if (snapshot != nullptr && run.rules.task == Task::Regression) {
        add("training_rmse", scoreOf(run, snapshot, nullptr, data.points(), {}).loss(Task::Regression));
    }
    if (snapshot != nullptr && snapshot->loss) {
        add("loss", *snapshot->loss);
    }
    if (snapshot != nullptr) {
        std::ranges::move(run.story->reportFields(*snapshot), std::back_inserter(fields));
    }
    if (!data.testPoints().empty()) {
        add("test_n", data.testPoints().size());
        addScore("test_errors", "test_rmse",
                 snapshot != nullptr ? scoreOf(run, snapshot, nullptr, data.testPoints(), {})
                                     : scoreOf(run, data.testPoints(), {}));
    }
    if (options.validation) {
        addScore("cv_errors", "cv_rmse", *options.validation);
    }
    return fields;
}

} // namespace kernelscope
