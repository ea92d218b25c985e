#pragma once

#include "core/kernels/kernel_matrix.h"

#include <optional>

namespace kernelscope {

/// maximise    targetᵀβ − ½ βᵀKβ
/// subject to  lower ≤ β ≤ upper, Σβ = sum if `fixesSum`, and Σ|β| as at the start if `fixesL1Norm`.
///
/// For a classifier β is coef = αy. The gradient target − Kβ is called the residual: at a point it is the
/// bias that would put that point exactly on its margin.
struct BoxProgram {
    std::shared_ptr<const KernelMatrix> matrix;
    std::vector<double> target;
    std::vector<double> lower;
    std::vector<double> upper;
    bool fixesSum = false;
    double sum = 0;
    /// With `fixesSum`, and 0 as one bound of every variable: those of each sign then keep their own sum.
    bool fixesL1Norm = false;

    bool isPositive(std::size_t variable) const { return upper[variable] > 0; }
    std::size_t size() const { return target.size(); }
};

/// The SVM's dual: 0 ≤ αᵢ ≤ cost.
BoxProgram marginProgram(std::shared_ptr<const KernelMatrix> matrix, const std::vector<double>& labels,
                         double cost, bool freeBias);

/// w, where it was found in higher precision than a sum of the rounded β could give it.
struct ExactWeights {
    std::vector<double> moments; ///< Σ βᵢ·monomial(xᵢ), for each feature of the kernel that was trained with
    double magnitude = 0;        ///< bounds the sum of the absolute values of a score's terms
};

/// A feasible β with its scores Kβ.
struct Iterate {
    std::vector<double> coef;
    std::vector<double> scores;
    std::optional<ExactWeights> exact;
};

/// Bounds Σⱼ|βⱼKᵢⱼ| at the support vectors, and so the round-off in f.
struct ScoreBound {
    double total = 0; ///< Σ|βⱼ|sⱼ
    double reach = 0; ///< the largest sⱼ with βⱼ ≠ 0

    static ScoreBound of(std::span<const double> coef, const KernelMatrix& matrix);
    /// With exact weights it bounds the terms of their polynomial instead.
    static ScoreBound of(const Iterate& iterate, const KernelMatrix& matrix);
    void change(double from, double to, double size);
    double scoreNoise() const { return epsilon * total * reach; }
    double residualNoise() const { return epsilon + scoreNoise(); }
};

// `ScoreBound` estimates the round-off of one sum, and a solve piles up several. A value counts as round-off
// up to these multiples of it: the first for a residual, and the others for ever more cautious claims about
// f.
inline constexpr double residualSafety = 8;
inline constexpr double scoreSafety = 16;
inline constexpr double zeroModelSafety = 64;

/// The multiplier of Σβ = 0, which is b: the mean residual of the free variables. With none, the KKT
/// conditions only bound it; take the midpoint, or the finite end.
double equalityMultiplier(const BoxProgram& program, const Iterate& iterate);

/// Whether free variables fix the multipliers, so that no midpoint had to be taken.
bool fixesMultipliers(const BoxProgram& program, const Iterate& iterate);

/// The multiplier of Σ|β|, by the same rule for each sign: a ν-SVM's margin ρ, and a ν-SVR's −ε.
double normMultiplier(const BoxProgram& program, const Iterate& iterate);

/// The primal objective of the iterate's model, less the dual one. The bounds must be finite.
double dualityGap(const BoxProgram& program, const Iterate& iterate);

/// The size against which an error in f is measured: the largest target or, where all are 0, the multiplier
/// that takes their place.
double scoreUnit(const BoxProgram& program, const Iterate& iterate);

/// How far each variable's residual lies above that of the free variables which it can trade weight with.
std::vector<double> pulls(const BoxProgram& program, const Iterate& iterate);

/// How far an iterate is from optimal, over all variables.
double kktViolation(const BoxProgram& program, const Iterate& iterate);

} // namespace kernelscope
