#pragma once

#include "core/base/vec3.h"
#include "core/kernels/real_features.h"
#include "core/learners/run.h"

#include <array>

namespace kernelscope {

/// f(p) = normal·p + offset, for p in the three coordinates of an embedding.
struct Hyperplane {
    Vec3 normal{};
    double offset = 0;

    double operator()(const Vec3& p) const { return dot(normal, p) + offset; }
};

/// The points and a piece of their plane, mapped into three dimensions.
struct Embedding {
    std::vector<Vec3> points;
    Grid grid;
    std::vector<Vec3> nodes; ///< of the grid, row by row without padding
    /// Present only if it gives the model's own f at every place of the plane, and w is not 0.
    std::optional<Hyperplane> plane;
    /// Of three features: the others on which w depends, the largest first.
    std::vector<std::size_t> missing;
    /// Further places that the picture must hold, so that it stays put while the points move.
    std::vector<Vec3> corners;
    /// The grid is too coarse to show the finest detail of f.
    bool coarse = false;
    /// False where the first two axes only approximate the directions of most spread.
    bool converged = true;
};

/// Numbers of features. One past the last stands for a coordinate that is always 0.
using FeatureAxes = std::array<std::size_t, 3>;

/// x₁, x₂ and x₁x₂ where the kernel has them, or else the three of degree 2, or else its first features.
FeatureAxes defaultAxes(const RealFeatures& features, bool isOnLine = false);

// The next two need a snapshot that has weights.

/// Three of the kernel's real features. `snapshot` may be null.
Embedding embedInFeatures(const Run& run, const Snapshot* snapshot, FeatureAxes axes);

/// Orthonormal directions of feature space: the two orthogonal to w in which the points spread most, turned
/// within their plane to follow x₁ and x₂, and then w itself, counted from the hyperplane. The kernel must be
/// positive semidefinite. Throws InputError as `GramMatrix` does.
Embedding embedAlongWeights(const Run& run, const Snapshot& snapshot, const Monitor& monitor);

/// The responses of a network's hidden units, of which it has at most three.
Embedding embedInUnits(const Run& run, const Network& network);

/// (x₁, x₂, f(x)).
Embedding embedAsSurface(const Run& run, const Snapshot& snapshot, const Monitor& monitor);

} // namespace kernelscope
