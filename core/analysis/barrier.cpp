#include "core/analysis/barrier.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <algorithm>

namespace kernelscope {

namespace {

class BarrierMethod {
public:
    explicit BarrierMethod(const BoxProgram& program)
        : labels_(Eigen::Map<const Eigen::VectorXd>(program.target.data(), std::ssize(program.target))),
          caps_(labels_.size()), alpha_(labels_.size()), hessian_(labels_.size(), labels_.size()),
          fixesSum_(program.fixesSum) {
        for (std::size_t i = 0; i < program.size(); ++i) {
            const auto row = static_cast<Eigen::Index>(i);
            caps_(row) = program.upper[i] - program.lower[i];
            for (std::size_t j = 0; j < program.size(); ++j) {
                hessian_(row, static_cast<Eigen::Index>(j)) =
                    program.target[i] * program.target[j] * program.matrix->at(i, j);
            }
        }
        startInside();
    }

    BarrierPath follow(BarrierOptions options, const Monitor& monitor) {
        constexpr std::size_t mostCentres = 400;
        const auto logarithms = static_cast<double>(alpha_.size() + caps_.isFinite().count());
        BarrierPath path;
        // The first barrier outweighs the objective, so the path starts near the middle of the box.
        double mu = 4 * (alpha_.sum() + alpha_.matrix().dot(hessian_ * alpha_.matrix())) / logarithms;
        while (!path.hasArrived && path.centres.size() < mostCentres &&
               centre(mu, path.newtonSteps, monitor)) {
            path.centres.emplace_back(alpha_.begin(), alpha_.end());
            path.hasArrived = logarithms * mu <= options.gap * objective(alpha_);
            mu /= options.shrink;
        }
        return path;
    }

private:
    // Both classes get the same total, which meets the equality constraint.
    void startInside() {
        const double open = 1 / std::max(hessian_.diagonal().mean(), leastMagnitude);
        alpha_ = caps_.isFinite().select(caps_ / 2, open);
        const double positive = (labels_.array() > 0).select(alpha_, 0).sum();
        const double negative = (labels_.array() < 0).select(alpha_, 0).sum();
        const double total = std::min(positive, negative);
        for (Eigen::Index i = 0; i < alpha_.size(); ++i) {
            alpha_(i) *= total / (labels_(i) > 0 ? positive : negative);
        }
    }

    double objective(const Eigen::ArrayXd& alpha) const {
        return alpha.sum() - alpha.matrix().dot(hessian_ * alpha.matrix()) / 2;
    }

    bool centre(double mu, std::size_t& steps, const Monitor& monitor) {
        constexpr int mostSteps = 60;
        constexpr double centred = 1e-4; // of Newton's decrement, squared
        for (int step = 0; step < mostSteps; ++step) {
            monitor.throwIfCancelled();
            ++steps;
            const Eigen::ArrayXd below = alpha_.inverse();
            const Eigen::ArrayXd above = (caps_ - alpha_).inverse();
            const Eigen::VectorXd pull = (1 - (hessian_ * alpha_.matrix()).array()).matrix();
            const Eigen::VectorXd gradient = pull + mu * (below - above).matrix();
            Eigen::MatrixXd system = hessian_;
            system.diagonal() += mu * (below.square() + above.square()).matrix();
            const Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>> factor(system);
            if (factor.info() != Eigen::Success) {
                return false;
            }
            Eigen::VectorXd move = factor.solve(gradient);
            if (fixesSum_) {
                const Eigen::VectorXd perBias = factor.solve(labels_);
                move -= labels_.dot(move) / labels_.dot(perBias) * perBias;
            }
            const double curvature = move.dot(hessian_ * move);
            const double decrement =
                curvature / mu + (move.array().square() * (below.square() + above.square())).sum();
            if (!std::isfinite(decrement)) {
                return false;
            }
            alpha_ += stepLength(move.array(), pull.dot(move), curvature, mu) * move.array();
            if (decrement <= centred) {
                return true;
            }
        }
        return false;
    }

    // Along the move the barrier's objective is concave, so bisection finds where its slope is 0.
    double stepLength(const Eigen::ArrayXd& move, double slope, double curvature, double mu) const {
        constexpr int halvings = 20;
        const auto rises = [&](double t) {
            const Eigen::ArrayXd alpha = alpha_ + t * move;
            return (alpha > 0).all() && (alpha < caps_).all() &&
                   slope - t * curvature + mu * (move / alpha - move / (caps_ - alpha)).sum() >= 0;
        };
        Interval t{0, 2};
        for (int k = 0; k < halvings; ++k) {
            const double middle = (t.low + t.high) / 2;
            (rises(middle) ? t.low : t.high) = middle;
        }
        return t.low;
    }

    Eigen::VectorXd labels_;
    Eigen::ArrayXd caps_;
    Eigen::ArrayXd alpha_;
    Eigen::MatrixXd hessian_; ///< yᵢyⱼKᵢⱼ
    bool fixesSum_;
};

} // namespace

BarrierPath barrierPath(const BoxProgram& program, BarrierOptions options, const Monitor& monitor) {
    return BarrierMethod(program).follow(options, monitor);
}

} // namespace kernelscope
