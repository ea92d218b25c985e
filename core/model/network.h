#pragma once

#include "core/model/decision_function.h"
#include "core/model/training_set.h"

namespace kernelscope {

/// One hidden unit, whose response is h(x) = tanh(u·x + c) and whose share of f is v·h(x).
struct HiddenUnit {
    Vec2 u;
    double c = 0;
    double v = 0;

    double operator()(Vec2 x) const { return std::tanh(dot(u, x) + c); }
};

/// f(x) = b + Σ vⱼ tanh(uⱼ·x + cⱼ), a perceptron with one hidden layer.
class Network final : public DecisionFunction {
public:
    /// θ lists u₁, u₂, c and v for each unit, and then b.
    explicit Network(std::vector<double> theta) : theta_(std::move(theta)) {}

    double operator()(Vec2 x) const override;
    Detail detail() const override;
    std::vector<double> onGrid(const Grid& grid, const Monitor& monitor) const override;
    double noiseAt(Vec2 x) const override;
    bool isConstant() const override;

    const std::vector<double>& theta() const { return theta_; }
    std::size_t size() const { return theta_.size() / simd::weightsPerUnit; }
    HiddenUnit unit(std::size_t j) const {
        const double* own = &theta_[simd::weightsPerUnit * j];
        return {{own[0], own[1]}, own[2], own[3]};
    }
    double bias() const { return theta_.back(); }

private:
    std::vector<double> theta_;
};

/// (1/2n) Σ (yᵢ − f(xᵢ))² + (decay/2) ‖θ‖², as a function of a network's θ.
class NetworkLoss {
public:
    NetworkLoss(const TrainingSet& set, double decay);

    /// Returns the loss, and writes its gradient, which is as long as θ.
    double operator()(std::span<const double> theta, std::span<double> gradient) const;
    double operator()(std::span<const double> theta) const;

private:
    simd::Array<double> x1_;
    simd::Array<double> x2_;
    simd::Array<double> y_;
    simd::Array<double> present_;
    double count_;
    double decay_;
};

} // namespace kernelscope
