#include "core/kernels/gram_matrix.h"
#include "core/learners/closed_form.h"
#include "core/learners/family.h"
#include "core/learners/run.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <Eigen/Cholesky>
#include <Eigen/LU>

namespace kernelscope {

// Kernel ridge regression: minimise (1/n) Σ (y − f)² + λ‖w‖², so that coef = (K + nλI)⁻¹y and b = 0.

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

void trainRidge(Run& run, Monitor& monitor) {
    const KernelMatrix& kernel = *run.set->matrix;
    const auto n = static_cast<Eigen::Index>(kernel.size());
    const double ridge = static_cast<double>(n) * run.scene.learner.number("lambda");
    Eigen::MatrixXd factor = regularised(kernel, ridge, monitor);
    std::optional<Eigen::PartialPivLU<Eigen::MatrixXd>> pivoted;
    const bool definite = factorInPlace(factor, monitor);
    if (!definite && n <= mostIndefinite) {
        pivoted.emplace(regularised(kernel, ridge, monitor));
    }
    const Eigen::Map<const Eigen::VectorXd> targets(run.set->labels.data(), n);
    Iterate now{std::vector<double>(kernel.size()), std::vector<double>(kernel.size())};
    Eigen::Map<Eigen::VectorXd> coef(now.coef.data(), n);
    Eigen::VectorXd residual = targets;
    // The second round polishes the last bits, which turns 0.08333…32 into 1/12.
    for (int round = 0; round < 2 && (definite || pivoted); ++round) {
        if (pivoted) {
            residual = pivoted->solve(residual).eval();
        } else {
            factor.triangularView<Eigen::Lower>().solveInPlace(residual);
            factor.triangularView<Eigen::Lower>().adjoint().solveInPlace(residual);
        }
        coef += residual;
        now.scores = kernel.times(now.coef, Precision::Double, monitor);
        residual = targets - Eigen::Map<const Eigen::VectorXd>(now.scores.data(), n) - ridge * coef;
    }
    // A larger share left over would show in the six digits that are promised.
    constexpr double mostResidual = 1e-6;
    if (!(residual.norm() <= mostResidual * targets.norm())) {
        run.verdict = {Outcome::PrecisionLimit,
                       translated("Not solved: K + nλI is singular, or too nearly so."),
                       translated("Raise λ, or bring the coordinates and the kernel's scale nearer to 1.")};
        return;
    }

    run.verdict = {Outcome::Converged,
                   definite ? translated("Solved in closed form: coef = (K + nλI)⁻¹y.")
                            : translated("Solved in closed form, but it is a saddle and no minimum."),
                   ""};
    adoptClosedForm(run, std::move(now));
}

Estimator ridgeEstimator(const Run& run) {
    if (!run.pairs.empty()) {
        throw InputError(translated(
            "scikit-learn's KernelRidge does not vote among classes. Pick one pair for a script."));
    }
    return {"kernel_ridge", "KernelRidge",
            "alpha=" + roundTripText(run.scene.learner.number("lambda")) + " * len(points)",
            run.rules.classifies()
                ? ", np.where(labels == " + std::to_string(run.scene.data.sides().positive) + ", 1, -1)"
                : ", points[:, 1]",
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
                         .highHint = translated("smooth")}};
    LearnerType type{std::move(entry), rules, trainRidge, ridgeEstimator};
    type.needsGram = true;
    return type;
}

} // namespace

LearnerType ridgeType() {
    return ridgeWith(
        {"ridge", "", translated("Ridge regression"),
         translated("Fits x₂ to x₁ by least squares. Every point gets a weight.")},
        [](const Settings&) { return Rules{Task::Regression, WeightKind::Coef, BiasMode::None}; });
}

LearnerType ridgeClassifierType() {
    return ridgeWith(
        {"ridge-classifier", "ridge_classifier", translated("Ridge classifier"),
         translated("Fits the labels ±1 by least squares, and takes the sign.")},
        [](const Settings&) { return Rules{Task::Classification, WeightKind::Coef, BiasMode::None}; });
}

} // namespace kernelscope
