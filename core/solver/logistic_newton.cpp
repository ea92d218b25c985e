#include "core/solver/logistic_newton.h"

#include "core/base/loss.h"

#include <Eigen/Core>
#include <algorithm>

namespace kernelscope {

namespace {

using Eigen::VectorXd;

VectorXd asVector(const std::vector<double>& values) {
    return Eigen::Map<const VectorXd>(values.data(), std::ssize(values));
}

std::vector<double> asList(const VectorXd& values) {
    return {values.begin(), values.end()};
}

/// Conjugate gradients for a symmetric A whose eigenvalues are at least 1. Each residual is kept orthogonal
/// to all before it, so the work ends with the numerical rank of A − I however large its eigenvalues are.
template <class Product>
VectorXd solveByConjugateGradients(Product timesA, VectorXd residual) {
    // The error is at most the residual, so a step is right to this share of its length.
    constexpr double stepAccuracy = 1e-8;
    const double noise = epsilon * residual.norm();
    VectorXd solution = VectorXd::Zero(residual.size());
    VectorXd direction = residual;
    std::vector<VectorXd> earlier;
    while (std::ssize(earlier) < residual.size() &&
           residual.norm() > std::max(noise, stepAccuracy * solution.norm())) {
        earlier.emplace_back(residual.normalized());
        const double squared = residual.squaredNorm();
        const VectorXd image = timesA(direction);
        const double curvature = direction.dot(image);
        if (!(curvature > 0)) {
            break;
        }
        solution += squared / curvature * direction;
        residual -= squared / curvature * image;
        for (const VectorXd& unit : earlier) {
            residual -= unit.dot(residual) * unit;
        }
        direction = residual + residual.squaredNorm() / squared * direction;
    }
    return solution;
}

} // namespace

LogisticNewton::LogisticNewton(const KernelMatrix& matrix, const std::vector<double>& labels, double cost,
                               const Monitor& monitor)
    : matrix_(matrix), labels_(labels), cost_(cost), monitor_(monitor) {
    // A product through the features costs some tens of operations for each point and feature.
    constexpr std::size_t mostCheapFeatures = 10;
    if (matrix.rankBound() > mostCheapFeatures) {
        gram_.emplace(matrix, monitor);
    }
}

std::vector<double> LogisticNewton::times(std::vector<double> coef) const {
    monitor_.throwIfCancelled();
    if (!gram_) {
        return matrix_.times(coef, Precision::Double, monitor_);
    }
    coef.resize(matrix_.paddedSize());
    std::vector<double> product = gram_->times(coef);
    product.resize(matrix_.size());
    return product;
}

void LogisticNewton::judge(State& state) const {
    AccurateSum loss;
    state.misfit = 0;
    for (std::size_t i = 0; i < labels_.size(); ++i) {
        const double margin = labels_[i] * (state.scores[i] + state.bias);
        loss.add(state.coef[i] / 2, state.scores[i]);
        loss.add(cost_, lossOf(Loss::Logistic, margin));
        state.misfit =
            std::max(state.misfit, std::abs(state.coef[i] - cost_ * labels_[i] * probabilityOf(-margin)));
    }
    state.loss = loss.value();
}

LogisticNewton::State LogisticNewton::start() const {
    State state{std::vector<double>(labels_.size()), std::vector<double>(labels_.size())};
    judge(state);
    return state;
}

// With pᵢ = 1/(1 + e^(yᵢfᵢ)), g = C·y·p and sᵢ² = C·pᵢ(1 − pᵢ), the new weights are g − s∘z, where z = s∘Δf
// solves
//
//     (I + SKS)z = SK(g − coef) + s·Δb,   s·z = Σg.
//
// The second equation fixes the part of z along s, and conjugate gradients find the rest.
std::optional<LogisticNewton::State> LogisticNewton::next(const State& state) const {
    const Eigen::Index n = std::ssize(labels_);
    VectorXd g(n);
    VectorXd s(n);
    for (std::size_t i = 0; i < labels_.size(); ++i) {
        const double margin = labels_[i] * (state.scores[i] + state.bias);
        g(static_cast<Eigen::Index>(i)) = cost_ * labels_[i] * probabilityOf(-margin);
        s(static_cast<Eigen::Index>(i)) = std::sqrt(cost_ * probabilityOf(-margin) * probabilityOf(margin));
    }
    const auto timesK = [this](const VectorXd& v) { return asVector(times(asList(v))); };
    const auto acrossS = [&s](const VectorXd& v) -> VectorXd { return v - s.dot(v) / s.squaredNorm() * s; };
    const VectorXd coef = asVector(state.coef);
    VectorXd z = g.sum() / s.squaredNorm() * s;
    z += acrossS(solveByConjugateGradients(
        [&](const VectorXd& v) -> VectorXd {
            return v + acrossS(s.cwiseProduct(timesK(s.cwiseProduct(acrossS(v)))));
        },
        acrossS(s.cwiseProduct(timesK(g - coef - s.cwiseProduct(z))))));
    const VectorXd whole = g - s.cwiseProduct(z);
    const VectorXd scores = timesK(whole);
    const double biasChange =
        (g.sum() - s.cwiseAbs2().dot(scores - asVector(state.scores))) / s.squaredNorm();

    // Near the minimum the loss changes by less than its round-off, and the misfit tells the progress.
    const double magnitude = state.loss + wholePower(coef.cwiseAbs().dot(asVector(matrix_.sizes())), 2);
    constexpr int mostHalvings = 40;
    for (int halvings = 0; halvings <= mostHalvings; ++halvings) {
        const double share = std::ldexp(1.0, -halvings);
        State trial{asList((1 - share) * coef + share * whole),
                    asList((1 - share) * asVector(state.scores) + share * scores),
                    state.bias + share * biasChange, 0, share};
        judge(trial);
        const double fall = state.loss - trial.loss;
        if (fall > roundOff(magnitude) || (fall >= -roundOff(magnitude) && trial.misfit < state.misfit / 2)) {
            return trial;
        }
    }
    return std::nullopt;
}

} // namespace kernelscope
