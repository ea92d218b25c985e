#include "core/learners/separability.h"

#include "core/kernels/vector_matrix.h"
#include "core/learners/data_scale.h"
#include "core/learners/feature_basis.h"
#include "core/solver/box_program.h"
#include "core/solver/solver.h"
#include "core/text/translation.h"

#include <algorithm>

namespace kernelscope {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;

// The hard margin has a solution exactly if the classes are separable. A violation under 1 already
// puts every point on its own side.
Separability hardMarginTest(const BoxProgram& program, const Monitor& monitor,
                            std::vector<std::size_t>* ray = nullptr) {
    Unreported quiet(monitor);
    const Solution solution = solve(program, {}, {.tolerance = 0.5}, nullptr, quiet);
    if (ray != nullptr) {
        *ray = solution.ray;
    }
    if (solution.ending == Ending::Unbounded) {
        return Separability::NotSeparable;
    }
    return solution.violation <= 0.5 ? Separability::Separable : Separability::Undecided;
}

MatrixXd unitRows(MatrixXd vectors) {
    for (auto row : vectors.rowwise()) {
        row.stableNormalize();
    }
    return vectors;
}

// Is there a w with w·v > 0 for every row v? Scaling rows, or any invertible map of the columns, keeps the
// answer; so make the columns orthonormal, and the data's units no longer matter.
Separability halfSpaceTest(MatrixXd vectors, const Monitor& monitor) {
    vectors = unitRows(unitRows(unitRows(std::move(vectors)).transpose()).transpose());
    if ((vectors.rowwise().squaredNorm().array() == 0).any()) {
        return Separability::NotSeparable;
    }
    const MatrixXd whitened = unitRows(columnBasis(vectors));
    const std::vector<double> positives(static_cast<std::size_t>(vectors.rows()), 1);
    std::vector<std::size_t> ray;
    const Separability answer =
        hardMarginTest(marginProgram(vectorMatrix(whitened), positives, infinity, false), monitor, &ray);
    // Dot products square the round-off, so confirm on the vectors that those of the ray do cancel.
    const bool unconfirmed = answer == Separability::NotSeparable && !ray.empty() &&
                             columnBasis(rowsOf(vectors, ray)).cols() == std::ssize(ray);
    return unconfirmed ? Separability::Undecided : answer;
}

// An indefinite kernel has no feature space, so ask of (α, b) itself: yᵢf(xᵢ) > 0 and αᵢ > 0 for all i.
MatrixXd signedConstraints(const TrainingSet& set) {
    const Index n = std::ssize(set.points);
    MatrixXd rows = MatrixXd::Zero(2 * n, n + 1);
    rows.bottomLeftCorner(n, n).setIdentity();
    for (std::size_t i = 0; i < set.size(); ++i) {
        auto row = rows.row(static_cast<Index>(i));
        for (std::size_t j = 0; j < set.size(); ++j) {
            row(static_cast<Index>(j)) = set.labels[i] * set.labels[j] * set.matrix->at(i, j);
        }
        row(n) = set.rules.bias == BiasMode::Free ? set.labels[i] : 0;
    }
    return rows;
}

} // namespace

std::string kernelDescription(const Rules& rules) {
    return rules.bias == BiasMode::None ? translated("this kernel without a bias")
                                        : translated("this kernel");
}

std::string separationRemedy(const TrainingSet& set) {
    if (set.opposedStack()) {
        return set.hasItems() ? translated("Make the kernel tell all items of different classes apart")
                              : translated("Move the stacked points apart");
    }
    if (!set.hasItems() && isSaturated(set)) {
        return translated("The kernel has one value for all these points, so standardise the axes");
    }
    return set.rules.bias == BiasMode::None ? translated("Try a bias or a richer kernel")
                                            : translated("Try a richer kernel");
}

Separability separability(const TrainingSet& set, Monitor& monitor) {
    if (set.opposedStack()) {
        return Separability::NotSeparable;
    }
    if (set.definiteness() == Definiteness::Strict) {
        return Separability::Separable;
    }
    if (set.definiteness() == Definiteness::Unknown) {
        constexpr std::size_t affordable = 400; // the test takes n³ work
        return set.size() <= affordable ? halfSpaceTest(signedConstraints(set), monitor)
                                        : Separability::Untested;
    }
    if (hasScaledFeatures(set)) {
        const Eigen::Map<const Eigen::VectorXd> labels(set.labels.data(), std::ssize(set.labels));
        return halfSpaceTest(labels.asDiagonal() * scaledFeatures(set), monitor);
    }
    return hardMarginTest(marginProgram(set.matrix, set.labels, infinity, set.rules.bias == BiasMode::Free),
                          monitor);
}

} // namespace kernelscope
