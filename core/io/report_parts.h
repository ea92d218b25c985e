#pragma once

#include "core/io/json_text.h"
#include "core/io/report.h"
#include "core/learners/run.h"

// What the JSON report and the one for people have in common.

namespace kernelscope {

std::size_t reportedStep(const Run& run, const ReportOptions& options);
std::vector<double> probeValues(const DecisionFunction& model, const ReportOptions& options);
std::vector<std::string> warningsOf(const Run& run, const ReportOptions& options);
inline constexpr std::size_t mostReportedLetters = 40;
/// In brackets.
std::string probeText(const Point& probe);
std::string pointLabel(std::size_t index);
ReportOptions pairOptions(const ReportOptions& options);
/// The fields that only some learners or options have. Both forms of the report list them.
std::vector<ReportField> furtherFields(const Run& run, const Snapshot* snapshot,
                                       const ReportOptions& options);

/// The points or items and their classes, as the JSON report has them.
void addReportedData(json::Object& report, const Dataset& data);

} // namespace kernelscope
