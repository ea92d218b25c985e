#include "core/analysis/loss_slice.h"
#include "core/text/number_text.h"

#include <algorithm>

namespace kernelscope {

namespace {

/// (1 − t)·f + t·g
class Blended final : public DecisionFunction {
public:
    Blended(ModelPointer from, ModelPointer to, double t)
        : from_(std::move(from)), to_(std::move(to)), t_(t) {}

    double operator()(Vec2 x) const override { return std::lerp((*from_)(x), (*to_)(x), t_); }
    Detail detail() const override { return to_->detail(); }
    double noiseAt(Vec2 x) const override { return from_->noiseAt(x) + to_->noiseAt(x); }

    std::vector<double> onGrid(const Grid& grid, const Monitor& monitor) const override {
        std::vector<double> values = from_->onGrid(grid, monitor);
        std::ranges::transform(values, to_->onGrid(grid, monitor), values.begin(),
                               [this](double a, double b) { return std::lerp(a, b, t_); });
        return values;
    }

private:
    ModelPointer from_;
    ModelPointer to_;
    double t_;
};

} // namespace

bool LossSlice::exists(const Run& run, const Snapshot& snapshot) {
    const bool hasCost = run.rules.loss == Loss::Hinge || run.rules.loss == Loss::Logistic;
    return snapshot.network || (hasCost && snapshot.weights && snapshot.weights->whyNoSum == nullptr &&
                                !run.history->kernelAt(0));
}

LossSlice::LossSlice(const Run& run, Snapshot from, Snapshot to)
    : set_(run.set), from_(std::move(from)), to_(std::move(to)) {
    if (to_.network) {
        networkLoss_.emplace(*set_, run.scene.learner.number("decay"));
    } else if (!to_.dual) {
        costs_ = {run.scene.learner.number("C"), run.scene.learner.number("C")};
    } else if (to_.dual->caps.positive < infinity) {
        costs_ = to_.dual->caps;
    } else {
        // Any C above the largest α leaves the optimum where it is.
        standInCost_ = roundedToDigits(2 * largestAbsolute(to_.weights->coef), 2);
        costs_ = {*standInCost_, *standInCost_};
    }
}

std::vector<double> LossSlice::thetaAt(double t) const {
    std::vector<double> theta = from_.network->theta();
    std::ranges::transform(theta, to_.network->theta(), theta.begin(),
                           [t](double a, double b) { return std::lerp(a, b, t); });
    return theta;
}

// Σ coefᵢfᵢ is ‖w‖², with b² where the bias is absorbed, since otherwise b = 0 or Σ coefᵢ = 0.
double LossSlice::operator()(double t) const {
    if (networkLoss_) {
        return (*networkLoss_)(thetaAt(t));
    }
    AccurateSum loss;
    for (std::size_t i = 0; i < set_->size(); ++i) {
        const double f = std::lerp(from_.f[i], to_.f[i], t);
        loss.add(std::lerp(from_.weights->coef[i], to_.weights->coef[i], t) / 2, f);
        loss.add(costs_.of(set_->labels[i]), lossOf(set_->rules.loss, set_->labels[i] * f));
    }
    return loss.value();
}

ModelPointer LossSlice::modelAt(double t) const {
    if (networkLoss_) {
        return std::make_shared<Network>(thetaAt(t));
    }
    return std::make_shared<Blended>(from_.model, to_.model, t);
}

} // namespace kernelscope
