#include "core/linalg/cholesky.h"

#include <cmath>
#include <vector>

namespace kernelscope {

Eigen::VectorXd GrowingCholesky::coordinates(const Eigen::VectorXd& h) const {
    Eigen::VectorXd z(size_);
    for (Eigen::Index k = 0; k < size_; ++k) {
        z(k) = (h(k) - r_.col(k).head(k).dot(z.head(k))) / r_(k, k);
    }
    return z;
}

Eigen::VectorXd GrowingCholesky::combination(const Eigen::VectorXd& z) const {
    Eigen::VectorXd u = z;
    for (Eigen::Index k = size_ - 1; k >= 0; --k) {
        u(k) /= r_(k, k);
        u.head(k) -= u(k) * r_.col(k).head(k);
    }
    return u;
}

void GrowingCholesky::append(const Eigen::VectorXd& coordinates, double pivot) {
    if (size_ == r_.cols()) {
        const Eigen::Index capacity = size_ + size_ / 2 + 16;
        r_.conservativeResize(capacity, capacity);
    }
    r_.col(size_).head(size_) = coordinates;
    r_(size_, size_) = std::sqrt(pivot);
    ++size_;
}

// Each later column moves left, and a plane rotation clears what it brings below the diagonal.
void GrowingCholesky::remove(Eigen::Index column) {
    struct Rotation {
        double cos;
        double sin;
    };
    std::vector<Rotation> rotations;
    for (Eigen::Index k = column; k + 1 < size_; ++k) {
        auto moved = r_.col(k);
        moved.head(k + 2) = r_.col(k + 1).head(k + 2);
        Eigen::Index row = column;
        for (const Rotation& rotation : rotations) {
            const double upper = moved(row);
            moved(row) = rotation.cos * upper + rotation.sin * moved(row + 1);
            moved(row + 1) = rotation.cos * moved(row + 1) - rotation.sin * upper;
            ++row;
        }
        const double norm = std::sqrt(moved(k) * moved(k) + moved(k + 1) * moved(k + 1));
        rotations.push_back({moved(k) / norm, moved(k + 1) / norm});
        moved(k) = norm;
    }
    --size_;
}

// The first vector lies along the first axis, so only the first row changes.
void GrowingCholesky::rebaseOnFirst() {
    r_.row(0).segment(1, size_ - 1).array() -= r_(0, 0);
    remove(0);
}

} // namespace kernelscope
