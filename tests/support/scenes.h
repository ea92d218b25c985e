#pragma once

#include "core/base/random.h"
#include "core/io/files.h"
#include "core/io/scene_file.h"
#include "core/learners/program_history.h"
#include "core/learners/run.h"
#include "core/learners/scene.h"
#include "core/training/train.h"

#include <cstdint>

namespace kernelscope::testing {

struct Labelled {
    double x1;
    double x2;
    int label;
};

Scene sceneOf(const std::vector<Labelled>& points, std::string_view kernel, std::string_view learner);
Scene example(std::string_view name, std::string_view kernel = {}, std::string_view learner = {});

/// The points of a file in tests/data/inputs, read as the learner would have them.
Scene sceneOfInput(const QString& name, std::string_view kernel, std::string_view learner);

/// These items, whose classes alternate from −1.
Dataset itemsOf(const std::vector<Item::Content>& contents);
/// The same items and classes, known only by the scene's kernel values.
Dataset asGramRows(const Scene& scene);

/// Kernel PCA on a long, even row of points. Its leading eigenvalues are too close for Lanczos's method.
Scene clusteredSpectrum();

inline Snapshot lastOf(const Run& run) {
    return lastSnapshot(run);
}

// These look inside a run, and throw if its learner is of another kind.

inline const Recording& stepsOf(const Run& run) {
    return dynamic_cast<const KernelHistory&>(*run.history).steps;
}
inline const ProgramHistory& programOf(const Run& run) {
    return dynamic_cast<const ProgramHistory&>(*run.history);
}

/// One column of the trace, with a value for each step.
template <class Value>
std::vector<Value> traced(const Run& run, std::string_view key) {
    const std::vector<FieldName> columns = run.story->traceColumns();
    const auto column =
        static_cast<std::size_t>(std::ranges::find(columns, key, &FieldName::key) - columns.begin());
    std::vector<Value> values;
    run.story->trace(run.stepCount(), [&](const std::vector<ReportValue>& row) {
        values.push_back(std::get<Value>(row.at(column)));
    });
    return values;
}

inline void saveBareScene(const Scene& scene, const QString& path) {
    writeFile(path, sceneToJson({scene}));
}

enum class Arrangement : std::uint8_t { Scattered, Separated, Grid, Stacked, Collinear };

/// Both classes are present. Coordinates are of the order of `scale`.
Dataset randomData(Random& random, Arrangement arrangement, std::size_t count, double scale);

/// Σ coefᵢ k(xᵢ, x) + b, the slow and obvious way.
long double plainSum(const KernelFunction& kernel, const Dataset& data, const std::vector<double>& coef,
                     double bias, Vec2 x);

} // namespace kernelscope::testing
