#include "core/solver/centred_basis.h"

#include <algorithm>

namespace kernelscope {

// The vectors φ(xᵢ) − φ(x₁) span the same space as the centred ones, and need no means of the whole matrix.
CentredBasis::CentredBasis(const KernelMatrix& matrix, std::size_t mostDirections, const Monitor& monitor) {
    const std::size_t n = matrix.size();
    // What is left of a squared length is a difference of some tens of kernel values.
    noise_ = 16 * roundOff(std::ranges::max(matrix.diagonal()));
    std::vector<double> first(matrix.paddedSize());
    matrix.row(0, Precision::Double, first);
    std::vector<double> left(n);
    for (std::size_t i = 0; i < n; ++i) {
        left[i] = matrix.diagonal()[i] - 2 * first[i] + first[0];
    }

    std::vector<std::vector<double>> columns;
    std::vector<const double*> earlier;
    while (columns.size() < mostDirections && std::ranges::max(left) > noise_) {
        monitor.throwIfCancelled();
        const auto pivot = static_cast<std::size_t>(std::ranges::max_element(left) - left.begin());
        std::vector<double> column(matrix.paddedSize());
        matrix.row(pivot, Precision::Double, column);
        for (std::size_t i = 0; i < n; ++i) {
            column[i] += first[0] - first[i] - first[pivot];
        }
        std::vector<double> weights(columns.size());
        std::ranges::transform(columns, weights.begin(),
                               [pivot](const std::vector<double>& other) { return -other[pivot]; });
        simd::addRows(earlier, weights.data(), column);
        leastPivot_ = left[pivot];
        for (std::size_t i = 0; i < n; ++i) {
            column[i] /= std::sqrt(leastPivot_);
            left[i] -= column[i] * column[i];
        }
        left[pivot] = 0;
        pivots_.push_back(static_cast<Eigen::Index>(pivot));
        earlier.push_back(columns.emplace_back(std::move(column)).data());
    }

    coordinates_.resize(static_cast<Eigen::Index>(n), std::ssize(columns));
    for (Eigen::Index k = 0; k < coordinates_.cols(); ++k) {
        std::copy_n(earlier[static_cast<std::size_t>(k)], n, coordinates_.col(k).begin());
    }
    triangle_ = coordinates_(pivots_, Eigen::all);
    const Eigen::RowVectorXd means = coordinates_.colwise().mean();
    coordinates_.rowwise() -= means;
}

std::vector<double> CentredBasis::coefOf(const Eigen::VectorXd& w) const {
    const Eigen::VectorXd ofPivots = triangle_.triangularView<Eigen::Lower>().transpose().solve(w);
    Eigen::VectorXd coef = Eigen::VectorXd::Zero(coordinates_.rows());
    coef(pivots_) = ofPivots;
    coef(0) -= ofPivots.sum();
    return {coef.begin(), coef.end()};
}

} // namespace kernelscope
