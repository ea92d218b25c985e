#include "core/linalg/block_lanczos.h"

#include "core/base/numerics.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/simd/simd.h"

#include <Eigen/Eigenvalues>
#include <Eigen/QR>

// Lanczos's method on a block of vectors at a time (Golub and Underwood 1977), with full reorthogonalisation.
// One pass over the matrix then serves the whole block, and an eigenvalue is found up to as often as the
// block is wide.

namespace kernelscope {
namespace {

constexpr Eigen::Index blockWidth = 16;

Eigen::MatrixXd timesBlock(std::span<const double* const> rows, const Eigen::MatrixXd& block) {
    const std::size_t stride = simd::padded(rows.size());
    const auto add = [&](std::size_t first, std::size_t end, simd::Row sum) {
        // So many rows stay in the cache while the block's columns take turns.
        std::array<simd::SharedRow, 8> shared{};
        for (std::size_t start = first; start < end; start += shared.size()) {
            const std::size_t count = std::min(shared.size(), end - start);
            for (Eigen::Index column = 0; column < blockWidth; column += 4) {
                for (std::size_t k = 0; k < count; ++k) {
                    const auto weights = block.row(static_cast<Eigen::Index>(start + k)).segment(column, 4);
                    shared[k] = {rows[start + k], {weights(0), weights(1), weights(2), weights(3)}};
                }
                double* out = &sum[static_cast<std::size_t>(column) * stride];
                simd::addToFourRows({shared.data(), count},
                                    {out, out + stride, out + 2 * stride, out + 3 * stride}, stride);
            }
        }
    };
    const std::vector<double> product =
        sumOnAllCores(rows.size(), stride * blockWidth, rows.size() * stride, add);
    return Eigen::Map<const Eigen::MatrixXd>(product.data(), static_cast<Eigen::Index>(stride), blockWidth)
        .topRows(block.rows());
}

Eigen::MatrixXd orthonormalColumns(const Eigen::MatrixXd& block) {
    return block.householderQr().householderQ() * Eigen::MatrixXd::Identity(block.rows(), block.cols());
}

// A value that fills a whole block may occur more often than it was found.
bool mayLackCopies(const std::vector<double>& values, double accuracy, double noise) {
    for (std::size_t k = 0; k + blockWidth <= values.size(); ++k) {
        const double level = values[k + blockWidth - 1];
        if (values[k] - level <= accuracy * level && level - values.back() > accuracy * level + noise) {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<std::vector<double>> leadingEigenvalues(std::span<const double* const> rows, std::size_t count,
                                                      double noiseShare, const Monitor& monitor) {
    constexpr double accuracy = 1e-5;
    const Eigen::Index size = std::ssize(rows);
    const auto wanted = static_cast<Eigen::Index>(count);
    const Eigen::Index most = std::min(size / 2, 8 * wanted);
    Random random(1);
    const auto randomBlock = [&]() -> Eigen::MatrixXd {
        return Eigen::MatrixXd::NullaryExpr(size, blockWidth, [&random] { return random.uniform(-1, 1); });
    };
    Eigen::MatrixXd basis(size, most);
    Eigen::MatrixXd reduced = Eigen::MatrixXd::Zero(most, most);
    Eigen::MatrixXd block = orthonormalColumns(randomBlock());
    for (Eigen::Index used = blockWidth; used <= most; used += blockWidth) {
        monitor.throwIfCancelled();
        basis.middleCols(used - blockWidth, blockWidth) = block;
        const auto known = basis.leftCols(used);
        Eigen::MatrixXd rest = timesBlock(rows, block);
        const Eigen::MatrixXd along = known.transpose() * rest;
        reduced.block(used - blockWidth, 0, blockWidth, used) = along.transpose();
        rest -= known * along;
        if (used > wanted && used % (4 * blockWidth) == 0) {
            const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(reduced.topLeftCorner(used, used));
            const Eigen::VectorXd values = solver.eigenvalues().tail(wanted);
            const Eigen::MatrixXd residuals =
                rest * solver.eigenvectors().bottomRightCorner(blockWidth, wanted);
            const double noise = noiseShare * values.maxCoeff();
            if ((residuals.colwise().norm().transpose().array() <= accuracy * values.array() + noise).all()) {
                const std::vector<double> falling(std::reverse_iterator(values.end()),
                                                  std::reverse_iterator(values.begin()));
                return mayLackCopies(falling, accuracy, noise) ? std::nullopt : std::optional(falling);
            }
        }
        // Where nothing is left, the round-off that is added here opens new directions.
        block = orthonormalColumns(rest + epsilon * along.cwiseAbs().maxCoeff() * randomBlock());
        block = orthonormalColumns(block - known * (known.transpose() * block));
    }
    return std::nullopt;
}

} // namespace kernelscope
