#pragma once

#include "core/analysis/validation.h"
#include "core/data/table_reader.h"
#include "core/learners/run.h"

namespace kernelscope {

struct ReportOptions {
    std::optional<std::size_t> step; ///< the last, if absent
    std::vector<Point> probes;       ///< places, or items
    bool trace = false;
    bool gram = false;
    std::optional<Reading> reading;
    std::vector<std::string> notes;  ///< from reading the data
    std::optional<Score> validation; ///< of cross-validation
};

// Both throw InputError for a probe or a Gram matrix that cannot be had.

/// One JSON object, whose numbers round-trip. `beside` is the report of a second pane, if there is one.
std::string jsonReport(const Run& run, const ReportOptions& options, std::string_view beside = {});

/// A short table for people.
std::string textReport(const Run& run, const ReportOptions& options);

} // namespace kernelscope
