#include "core/learners/separability.h"

#include "core/solver/box_program.h"
#include "core/solver/solver.h"
#include "core/text/translation.h"

#include <Eigen/QR>

#include <algorithm>

namespace kernelscope {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;

MatrixXd rowsOf(const MatrixXd& matrix, std::span<const std::size_t> indices) {
    return MatrixXd::NullaryExpr(std::ssize(indices), matrix.cols(), [&](Index i, Index j) {
        return matrix(static_cast<Index>(indices[static_cast<std::size_t>(i)]), j);
    });
}

/// The dot products among the rows of a matrix.
class VectorMatrix final : public KernelMatrix {
public:
    explicit VectorMatrix(MatrixXd vectors) : vectors_(std::move(vectors)) {
        const Eigen::VectorXd squares = vectors_.rowwise().squaredNorm();
        const Eigen::VectorXd norms = squares.cwiseSqrt();
        setDiagonal({squares.begin(), squares.end()}, {norms.begin(), norms.end()});
    }

    std::size_t rankBound() const override { return static_cast<std::size_t>(vectors_.cols()); }
    double at(std::size_t i, std::size_t j) const override {
        return vectors_.row(static_cast<Index>(i)).dot(vectors_.row(static_cast<Index>(j)));
    }
    void row(std::size_t i, Precision /*precision*/, simd::Row out) const override {
        std::ranges::fill(out, 0);
        std::ranges::copy(Eigen::VectorXd(vectors_ * vectors_.row(static_cast<Index>(i)).transpose()),
                          out.begin());
    }
    std::shared_ptr<const KernelMatrix> subset(std::span<const std::size_t> indices) const override {
        return std::make_shared<VectorMatrix>(rowsOf(vectors_, indices));
    }
    std::vector<double> times(std::span<const double> coef, Precision /*precision*/,
                              const Monitor& /*monitor*/) const override {
        const Eigen::VectorXd w =
            vectors_.transpose() * Eigen::Map<const Eigen::VectorXd>(coef.data(), vectors_.rows());
        const Eigen::VectorXd scores = vectors_ * w;
        return {scores.begin(), scores.end()};
    }

private:
    MatrixXd vectors_;
};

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

// A pivot below this share of the largest is what round-off leaves of a dependent column.
constexpr double rankThreshold = 1e-13;

Index rankOf(const MatrixXd& vectors) {
    Eigen::ColPivHouseholderQR<MatrixXd> qr(vectors);
    qr.setThreshold(rankThreshold);
    return qr.rank();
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
    Eigen::ColPivHouseholderQR<MatrixXd> qr(vectors);
    qr.setThreshold(rankThreshold);
    if ((vectors.rowwise().squaredNorm().array() == 0).any()) {
        return Separability::NotSeparable;
    }
    const MatrixXd whitened = unitRows(qr.householderQ() * MatrixXd::Identity(vectors.rows(), qr.rank()));
    const std::vector<double> positives(static_cast<std::size_t>(vectors.rows()), 1);
    std::vector<std::size_t> ray;
    const Separability answer = hardMarginTest(
        marginProgram(std::make_shared<VectorMatrix>(whitened), positives, infinity, false), monitor, &ray);
    // Dot products square the round-off, so confirm on the vectors that those of the ray do cancel.
    const bool unconfirmed = answer == Separability::NotSeparable && !ray.empty() &&
                             rankOf(rowsOf(vectors, ray)) == std::ssize(ray);
    return unconfirmed ? Separability::Undecided : answer;
}

// Rows yᵢφ(xᵢ), with a constant feature for a free bias.
MatrixXd signedFeatures(const TrainingSet& set, std::vector<Feature> features) {
    if (set.rules.bias == BiasMode::Free && features.back().monomial.degree() > 0) {
        features.push_back({});
    }
    // All polynomials up to a degree are the same set after a shift, and far better conditioned.
    const int degree = features.front().monomial.degree();
    const bool complete = std::ssize(features) == (degree + 1) * (degree + 2) / 2;
    const Box box = boundingBox(set.points);
    const Vec2 shift = complete ? box.centre : Vec2{};
    const auto unit = [](double size) { return size > 0 ? size : 1; };
    const Vec2 scale{unit(box.half.x1 + std::abs(box.centre.x1 - shift.x1)),
                     unit(box.half.x2 + std::abs(box.centre.x2 - shift.x2))};
    return MatrixXd::NullaryExpr(std::ssize(set.points), std::ssize(features), [&](Index i, Index k) {
        const Vec2 x = set.points[static_cast<std::size_t>(i)] - shift;
        return set.labels[static_cast<std::size_t>(i)] *
               features[static_cast<std::size_t>(k)].monomial({x.x1 / scale.x1, x.x2 / scale.x2});
    });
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
        return translated("Move the stacked points apart");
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
    std::vector<Feature> features = featureMap(*set.trainedKernel);
    if (!features.empty()) {
        return halfSpaceTest(signedFeatures(set, std::move(features)), monitor);
    }
    return hardMarginTest(marginProgram(set.matrix, set.labels, infinity, set.rules.bias == BiasMode::Free),
                          monitor);
}

} // namespace kernelscope
