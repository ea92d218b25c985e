#include "core/io/report_parts.h"

#include "core/base/error.h"
#include "core/text/number_text.h"

#include <algorithm>

namespace kernelscope {

std::size_t reportedStep(const Run& run, const ReportOptions& options) {
    return std::min(options.step.value_or(run.steps.size()), run.steps.size());
}

std::vector<double> probeValues(const KernelExpansion& model, const ReportOptions& options) {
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

std::string pointLabel(std::size_t index) {
    return std::to_string(index + 1);
}

ReportOptions pairOptions(const ReportOptions& options) {
    return {options.step, options.probes, options.trace};
}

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

} // namespace kernelscope
