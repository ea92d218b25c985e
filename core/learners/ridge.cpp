#include "core/kernels/gram_matrix.h"
#include "core/learners/closed_form.h"
#include "core/learners/family.h"
#include "core/learners/round_off.h"
#include "core/learners/run.h"
#include "core/solver/wide_solver.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <Eigen/Cholesky>
#include <Eigen/LU>
#include <memory>

namespace kernelscope {

// Kernel ridge regression: minimise (1/n) Σ (y − f)² + λ‖w‖², so that coef = (K + nλI)⁻¹y and b = 0.
// With a free bias, (K + nλI)coef + b = y and Σ coef = 0.

namespace {

// LU cannot be cancelled, and takes about a second here.
constexpr Eigen::Index mostIndefinite = 1500;

Eigen::MatrixXd regularised(const KernelMatrix& kernel, double ridge, const Monitor& monitor) {
    const auto n = static_cast<Eigen::Index>(kernel.size());
    Eigen::MatrixXd matrix(n, n);
    std::vector<double> row(kernel.paddedSize());
    for (Eigen::Index i = 0; i < n; ++i) {
        monitor.throwIfCancelled();
        kernel.row(static_cast<std::size_t>(i), Precision::Double, row);
        std::copy_n(row.begin(), n, matrix.col(i).begin());
        matrix(i, i) += ridge;
    }
    return matrix;
}

// Cholesky's factor in the lower triangle, panel by panel so that it can be cancelled. False if there is
// none.
bool factorInPlace(Eigen::MatrixXd& matrix, const Monitor& monitor) {
    constexpr Eigen::Index panel = 48;
    for (Eigen::Index start = 0; start < matrix.rows(); start += panel) {
        monitor.throwIfCancelled();
        const Eigen::Index width = std::min(panel, matrix.rows() - start);
        const Eigen::Index rest = matrix.rows() - start - width;
        Eigen::Ref<Eigen::MatrixXd> corner = matrix.block(start, start, width, width);
        if (Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>>(corner).info() != Eigen::Success) {
            return false;
        }
        auto below = matrix.block(start + width, start, rest, width);
        corner.adjoint().triangularView<Eigen::Upper>().solveInPlace<Eigen::OnTheRight>(below);
        matrix.bottomRightCorner(rest, rest).selfadjointView<Eigen::Lower>().rankUpdate(below, -1);
    }
    return true;
}

/// Solves (K + nλI)x = y.
class RidgeSystem {
public:
    RidgeSystem(const KernelMatrix& kernel, double ridge, const Monitor& monitor)
        : factor_(regularised(kernel, ridge, monitor)), isDefinite_(factorInPlace(factor_, monitor)) {
        if (!isDefinite_ && factor_.rows() <= mostIndefinite) {
            pivoted_ =
                std::make_unique<Eigen::PartialPivLU<Eigen::MatrixXd>>(regularised(kernel, ridge, monitor));
        }
    }

    bool isDefinite() const { return isDefinite_; }
    bool isFactored() const { return isDefinite_ || pivoted_; }

    Eigen::VectorXd solve(Eigen::VectorXd y) const {
        if (pivoted_) {
            return pivoted_->solve(y);
        }
        factor_.triangularView<Eigen::Lower>().solveInPlace(y);
        factor_.triangularView<Eigen::Lower>().adjoint().solveInPlace(y);
        return y;
    }

private:
    Eigen::MatrixXd factor_;
    bool isDefinite_;
    /// Held by pointer, since g++ 12 warns falsely about an optional here.
    std::unique_ptr<Eigen::PartialPivLU<Eigen::MatrixXd>> pivoted_;
};

/// Nothing if too much of the targets is left over.
std::optional<RidgeSolution> ridgeByGram(const TrainingSet& set, const RidgeSystem& system, double ridge,
                                         const Monitor& monitor) {
    const Eigen::Index n = std::ssize(set.labels);
    const Eigen::Map<const Eigen::VectorXd> targets(set.labels.data(), n);
    const bool freeBias = set.rules.bias == BiasMode::Free;
    const Eigen::VectorXd perBias = freeBias ? system.solve(Eigen::VectorXd::Ones(n)) : Eigen::VectorXd();
    RidgeSolution now{{std::vector<double>(set.size()), {}}};
    Eigen::Map<Eigen::VectorXd> coef(now.iterate.coef.data(), n);
    Eigen::VectorXd residual = targets;
    // The second round polishes the last bits, which turns 0.08333…32 into 1/12.
    for (int round = 0; round < 2; ++round) {
        coef += system.solve(residual);
        if (freeBias) {
            const double change = coef.sum() / perBias.sum();
            coef -= change * perBias;
            now.bias += change;
        }
        now.iterate.scores = set.matrix->times(now.iterate.coef, Precision::Double, monitor);
        residual = targets - Eigen::Map<const Eigen::VectorXd>(now.iterate.scores.data(), n) - ridge * coef;
        residual.array() -= now.bias;
    }
    now.bias = snapToZero(now.bias, largestAbsolute(set.labels));
    return residual.norm() <= sixDigits * targets.norm() ? std::optional(std::move(now)) : std::nullopt;
}

Verdict ridgeUnsolved(const TrainingSet& set, const RidgeSystem& system) {
    if (!system.isFactored() && set.definiteness() == Definiteness::Unknown) {
        return {Outcome::Infeasible, translated("There are too many points for an indefinite kernel."),
                translated("K + nλI is not positive definite, and the limit for solving it then is %1. Raise "
                           "λ, take a sample, or choose another kernel.",
                           countText(static_cast<std::size_t>(mostIndefinite), translated("point"),
                                     translated("points")))};
    }
    return {Outcome::PrecisionLimit, translated("Not solved: K + nλI is singular, or too nearly so."),
            translated("Raise λ, or bring the coordinates and the kernel's scale nearer to 1.")};
}

const char* ridgeHeadline(const TrainingSet& set, bool isMinimum) {
    if (!isMinimum) {
        return translated("Solved in closed form, but it is a saddle and no minimum.");
    }
    return set.rules.bias == BiasMode::Free
               ? translated("Solved in closed form: (K + nλI)coef + b = y, and Σ coef = 0.")
               : translated("Solved in closed form: coef = (K + nλI)⁻¹y.");
}

void trainRidge(Run& run, Monitor& monitor) {
    const TrainingSet& set = *run.set;
    const double ridge = static_cast<double>(set.size()) * run.scene.learner.number("lambda");
    const RidgeSystem system(*set.matrix, ridge, monitor);
    std::optional<RidgeSolution> solution =
        system.isFactored() ? ridgeByGram(set, system, ridge, monitor) : std::nullopt;

    const double unit = largestAbsolute(set.labels);
    const FeatureProblem problem{set.explicitFeatures(), set.points};
    if (!problem.features.empty() &&
        (!solution || ScoreBound::of(solution->iterate, *set.matrix).scoreNoise() > sevenDigits * unit)) {
        solution = ridgeInFeatures(problem, set.labels, ridge, set.rules.bias == BiasMode::Free, monitor);
    }
    if (!solution) {
        run.verdict = ridgeUnsolved(set, system);
        return;
    }
    const bool isMinimum = system.isDefinite() || set.definiteness() != Definiteness::Unknown;
    const std::optional<Verdict> unheld =
        solution->iterate.exact ? judgeExactWeights(run, solution->iterate, unit) : std::nullopt;
    run.verdict = unheld.value_or(Verdict{Outcome::Converged, ridgeHeadline(set, isMinimum), ""});
    adoptClosedForm(run, std::move(solution->iterate), solution->bias);
}

BiasMode ridgeBias(const Settings& settings) {
    enum class Bias { None, Free };
    return settings.word<Bias>("bias") == Bias::Free ? BiasMode::Free : BiasMode::None;
}

Estimator ridgeEstimator(const Run& run) {
    if (run.rules.bias == BiasMode::Free) {
        throw InputError(
            translated("scikit-learn's KernelRidge has no bias. Choose bias=none for a script."));
    }

    return {"kernel_ridge", "KernelRidge",
            "alpha=" + roundTripText(run.scene.learner.number("lambda")) + " * len(points)",
            run.rules.classifies() ? ", " + signsInPython(run) : ", points[:, 1]",
            "model.predict(inputs(at))"};
}

LearnerType ridgeWith(CatalogEntry entry, Rules (*rules)(const Settings&)) {
    entry.parameters = {{.key = "lambda",
                         .symbol = "λ",
                         .title = translated("price of ‖w‖²"),
                         .help = translated("How much a smooth f is worth against the mean squared error."),
                         .initial = 0.01,
                         .allowed = {leastMagnitude, greatestMagnitude},
                         .scale = Parameter::Scale::Logarithmic,
                         .slider = {1e-7, 10},
                         .lowHint = translated("close fit"),
                         .highHint = translated("smooth")},
                        {.key = "bias",
                         .title = translated("Bias"),
                         .help = translated("None keeps b = 0. Free leaves b unpenalised, so Σ coefᵢ = 0."),
                         .kind = Parameter::Kind::Word,
                         .optional = true,
                         .advanced = true,
                         .options = {{"none", translated("None"), translated("No bias")},
                                     {"free", translated("Free"), translated("With a bias b")}}}};
    LearnerType type{std::move(entry), rules, trainRidge, ridgeEstimator};
    type.needsGram = true;
    return type;
}

} // namespace

LearnerType ridgeType() {
    return ridgeWith({"ridge", "", translated("Ridge regression"),
                      translated("Fits x₂ to x₁ by least squares. Every point gets a weight.")},
                     [](const Settings& settings) {
                         return Rules{Task::Regression, WeightKind::Coef, ridgeBias(settings)};
                     });
}

LearnerType ridgeClassifierType() {
    return ridgeWith({"ridge-classifier", "ridge_classifier", translated("Ridge classifier"),
                      translated("Fits the labels ±1 by least squares, and takes the sign.")},
                     [](const Settings& settings) {
                         return Rules{
                             .weights = WeightKind::Coef, .bias = ridgeBias(settings), .loss = Loss::Squared};
                     });
}

} // namespace kernelscope
