#pragma once

#include "core/kernels/gram_matrix.h"

#include <optional>

namespace kernelscope {

/// Newton's method for kernel logistic regression:
///
///     minimise ½‖w‖² + C Σ log(1 + e^(−yᵢfᵢ)),  where w = Σ coefᵢ φ(xᵢ) and fᵢ = w·φ(xᵢ) + b.
///
/// At the minimum, coefᵢ = C·yᵢ / (1 + e^(yᵢfᵢ)) and Σ coefᵢ = 0.
class LogisticNewton {
public:
    struct State {
        std::vector<double> coef;
        std::vector<double> scores; ///< K·coef
        double bias = 0;
        double loss = 0;
        double share = 1;  ///< of Newton's whole step that led here
        double misfit = 0; ///< the largest |coefᵢ − C·yᵢ / (1 + e^(yᵢfᵢ))|, which is 0 only at the minimum
    };

    /// The matrix must be positive semidefinite. All three references must outlive the solver.
    LogisticNewton(const KernelMatrix& matrix, const std::vector<double>& labels, double cost,
                   const Monitor& monitor);

    /// f = 0.
    State start() const;
    /// Newton's step, halved until the loss falls. Nothing if no part of it helps.
    std::optional<State> next(const State& state) const;

private:
    std::vector<double> times(std::vector<double> coef) const;
    /// Fills in the loss and the misfit.
    void judge(State& state) const;

    const KernelMatrix& matrix_;
    const std::vector<double>& labels_;
    double cost_;
    const Monitor& monitor_;
    std::optional<GramMatrix> gram_; ///< absent where the kernel has few features, which are faster
};

} // namespace kernelscope
