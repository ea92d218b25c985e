#pragma once

#include "core/base/random.h"
#include "core/learners/scene.h"
#include "core/model/snapshot.h"

#include <cstdint>

namespace kernelscope::testing {

struct Labelled {
    double x1;
    double x2;
    int label;
};

Scene sceneOf(const std::vector<Labelled>& points, std::string_view kernel, std::string_view learner);
Scene example(std::string_view name, std::string_view kernel = {}, std::string_view learner = {});

/// Kernel PCA on a long, even row of points. Its leading eigenvalues are too close for Lanczos's method.
Scene clusteredSpectrum();

inline Snapshot lastOf(const Run& run) {
    return snapshotAt(run, run.steps.size());
}

enum class Arrangement : std::uint8_t { Scattered, Separated, Grid, Stacked, Collinear };

/// Both classes are present. Coordinates are of the order of `scale`.
Dataset randomData(Random& random, Arrangement arrangement, std::size_t count, double scale);

/// Σ coefᵢ k(xᵢ, x) + b, the slow and obvious way.
long double plainSum(const KernelFunction& kernel, const Dataset& data, const std::vector<double>& coef,
                     double bias, Vec2 x);

} // namespace kernelscope::testing
