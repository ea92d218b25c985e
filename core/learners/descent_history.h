#pragma once

#include "core/model/history.h"

namespace kernelscope {

/// The steps of gradient descent on a network. It keeps θ at every 32nd step and takes the steps between
/// again, which gives the same bits.
class DescentHistory final : public History {
public:
    enum class Ending { Converged, StepLimit, Diverged };

    /// The weights at one step, and the slope that the next step goes down.
    struct State {
        std::vector<double> theta;
        std::vector<double> gradient;
        double loss = 0;
    };

    /// It has converged when no component of the gradient reaches this.
    static constexpr double flatGradient = 1e-6;

    /// Starts at θ, with no steps yet.
    DescentHistory(SetPointer set, std::vector<double> theta, double rate, double decay);

    Ending descend(std::size_t maxSteps, Monitor& monitor);

    std::size_t size() const override { return losses_.size() - 1; }
    Snapshot after(std::size_t step, const Monitor& monitor) const override;
    State stateAfter(std::size_t step, const Monitor& monitor = {}) const;

    double rate() const { return rate_; }
    /// These two have an entry for the start and for each step.
    const std::vector<double>& losses() const { return losses_; }
    /// The largest |component| of the gradient.
    const std::vector<double>& slopes() const { return slopes_; }
    /// Whether a later step raised the loss by more than round-off, which a small enough rate never does.
    bool overshootsAfter(std::size_t step) const;

private:
    /// θ ← θ − rate·∇loss
    void advance(State& state) const;
    void record(const State& state);

    SetPointer set_;
    NetworkLoss loss_;
    double rate_;
    std::vector<std::vector<double>> checkpoints_;
    std::vector<double> losses_;
    std::vector<double> slopes_;
};

} // namespace kernelscope
