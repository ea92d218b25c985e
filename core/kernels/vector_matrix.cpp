#include "core/kernels/vector_matrix.h"

#include <algorithm>

namespace kernelscope {

using Eigen::Index;
using Eigen::MatrixXd;

MatrixXd rowsOf(const MatrixXd& matrix, std::span<const std::size_t> indices) {
    return MatrixXd::NullaryExpr(std::ssize(indices), matrix.cols(), [&](Index i, Index j) {
        return matrix(static_cast<Index>(indices[static_cast<std::size_t>(i)]), j);
    });
}

namespace {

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

} // namespace

std::shared_ptr<const KernelMatrix> vectorMatrix(MatrixXd vectors) {
    return std::make_shared<VectorMatrix>(std::move(vectors));
}

} // namespace kernelscope
