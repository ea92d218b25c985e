#include "core/learners/feature_basis.h"

#include <Eigen/QR>

namespace kernelscope {

using Eigen::Index;
using Eigen::MatrixXd;

namespace {

// With a bias the constant is a feature too, and then a shift changes nothing.
MatrixXd scaledEntries(const TrainingSet& set) {
    const std::vector<double>& first = set.items.front()->vector();
    const bool hasBias = set.rules.bias != BiasMode::None;
    MatrixXd rows = MatrixXd::Ones(std::ssize(set.items), std::ssize(first) + (hasBias ? 1 : 0));
    for (std::size_t k = 0; k < first.size(); ++k) {
        auto column = rows.col(static_cast<Index>(k));
        for (std::size_t i = 0; i < set.size(); ++i) {
            column(static_cast<Index>(i)) = set.items[i]->vector()[k] - (hasBias ? first[k] : 0);
        }
        column /= std::max(column.cwiseAbs().maxCoeff(), leastDivisor);
    }
    return rows;
}

} // namespace

bool hasScaledFeatures(const TrainingSet& set) {
    // The work on them grows with the square of their number.
    constexpr std::size_t mostEntries = 100;
    return set.hasLinearVectors ? set.items.front()->vector().size() <= mostEntries
                                : !set.explicitFeatures().empty();
}

MatrixXd scaledFeatures(const TrainingSet& set) {
    if (set.hasItems()) {
        return scaledEntries(set);
    }
    std::vector<Feature> features = set.explicitFeatures();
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
        return features[static_cast<std::size_t>(k)].monomial({x.x1 / scale.x1, x.x2 / scale.x2});
    });
}

MatrixXd columnBasis(const MatrixXd& columns) {
    // A pivot below this share of the largest is what round-off leaves of a dependent column.
    constexpr double rankThreshold = 1e-13;
    Eigen::ColPivHouseholderQR<MatrixXd> qr(columns);
    qr.setThreshold(rankThreshold);
    return qr.householderQ() * MatrixXd::Identity(columns.rows(), qr.rank());
}

} // namespace kernelscope
