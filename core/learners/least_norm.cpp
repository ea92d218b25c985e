#include "core/learners/least_norm.h"

#include "core/base/random.h"
#include "core/kernels/vector_matrix.h"
#include "core/learners/feature_basis.h"
#include "core/learners/round_off.h"
#include "core/solver/solver.h"

#include <Eigen/QR>

namespace kernelscope {

// All optima have the same w, and differ only in the variables whose points lie on their margin. They form a
// polytope: the part of a box in which some linear sums keep their values. The answer is its point nearest to
// 0.

namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

// Weights that differ by less than this share of the largest are the same.
constexpr double sameWeight = 1e-9;
// A row of an orthonormal basis that is shorter than this is round-off.
constexpr double leastRow = 1e-9;
// With more round-off than this share of f, it is not known which points lie on their margin.
constexpr double mostMarginNoise = 1e-9;

std::vector<std::size_t> variablesOnMargin(const BoxProgram& program, const Iterate& optimum,
                                           double tolerance) {
    const std::vector<double> pull = pulls(program, optimum);
    std::vector<std::size_t> variables;
    for (std::size_t i = 0; i < pull.size(); ++i) {
        if (std::abs(pull[i]) <= tolerance) {
            variables.push_back(i);
        }
    }
    return variables;
}

/// A row for each of these variables. w stays the same as long as the weighted sum of the rows does.
MatrixXd rowsThatFixW(const TrainingSet& set, std::vector<std::size_t> variables) {
    for (std::size_t& variable : variables) {
        variable %= set.size();
    }
    if (hasScaledFeatures(set)) {
        return rowsOf(scaledFeatures(set), variables);
    }
    const Index n = std::ssize(variables);
    const auto point = [&](Index k) { return variables[static_cast<std::size_t>(k)]; };
    if (set.definiteness() == Definiteness::Strict) {
        const std::vector<std::size_t> first = set.firstAlike();
        return MatrixXd::NullaryExpr(
            n, n, [&](Index i, Index j) { return first[point(i)] == first[point(j)] ? 1.0 : 0.0; });
    }
    const double largest = std::max(std::ranges::max(set.matrix->diagonal()), leastDivisor);
    return MatrixXd::NullaryExpr(
        n, n, [&](Index i, Index j) { return set.matrix->at(point(i), point(j)) / largest; });
}

/// The optima, in the variables on the margin and in units of the largest of those.
class Optima {
public:
    Optima(const TrainingSet& set, const BoxProgram& program, const Iterate& optimum,
           std::vector<std::size_t> variables, double unit)
        : variables_(std::move(variables)), unit_(unit), start_(valuesOf(optimum.coef)),
          lower_(valuesOf(program.lower)), upper_(valuesOf(program.upper)) {
        const MatrixXd rows = rowsThatFixW(set, variables_);
        MatrixXd sums = MatrixXd::Zero(start_.size(), rows.cols() + 2);
        for (Index k = 0; k < start_.size(); ++k) {
            const std::size_t i = variables_[static_cast<std::size_t>(k)];
            sums.row(k).head(rows.cols()) = rows.row(k);
            sums(k, rows.cols() + (program.fixesL1Norm && program.isPositive(i) ? 1 : 0)) =
                program.fixesSum ? 1 : 0;
        }
        fixed_ = columnBasis(sums);
        const MatrixXd whole = Eigen::ColPivHouseholderQR<MatrixXd>(fixed_).householderQ();
        free_ = whole.rightCols(start_.size() - fixed_.cols());
    }

    /// False if the sums alone leave no freedom.
    bool mayBeMany() const { return free_.cols() > 0; }

    /// By the dual of the projection, which has a multiplier for each finite bound.
    VectorXd nearestTo(const VectorXd& place, const Monitor& monitor) const {
        const VectorXd unbounded = start_ + free_ * (free_.transpose() * (place - start_));
        MatrixXd normals(2 * start_.size(), free_.cols());
        normals << free_, -free_;
        VectorXd excess(normals.rows());
        excess << unbounded - upper_, lower_ - unbounded;
        std::vector<std::size_t> bounds;
        BoxProgram dual;
        for (Index k = 0; k < excess.size(); ++k) {
            if (std::isfinite(excess(k)) && normals.row(k).norm() > leastRow) {
                bounds.push_back(static_cast<std::size_t>(k));
                dual.target.push_back(excess(k));
            }
        }
        normals = rowsOf(normals, bounds);
        dual.matrix = vectorMatrix(normals);
        dual.lower.assign(bounds.size(), 0);
        dual.upper.assign(bounds.size(), infinity);
        Unreported quiet(monitor);
        const std::vector<double> multipliers = solve(dual, {}, {}, nullptr, quiet).iterate.coef;
        return unbounded -
               free_ * (normals.transpose() * Eigen::Map<const VectorXd>(multipliers.data(), normals.rows()));
    }

    /// Puts what is nearly at a bound onto it, and gives the other variables the least norm that keeps the
    /// sums. Nothing if that is not where the projection ended.
    std::optional<VectorXd> polished(const VectorXd& near) const {
        VectorXd result = VectorXd::Zero(near.size());
        MatrixXd loose = fixed_;
        for (Index k = 0; k < near.size(); ++k) {
            for (const double bound : {lower_(k), upper_(k)}) {
                if (std::abs(near(k) - bound) <= sameWeight) {
                    result(k) = bound;
                    loose.row(k).setZero();
                }
            }
        }
        // The second round gets the last bits right.
        for (int round = 0; round < 2 && !loose.isZero(leastRow); ++round) {
            const MatrixXd basis = columnBasis(loose);
            const MatrixXd sums = fixed_.transpose() * basis;
            const VectorXd missing = fixed_.transpose() * (start_ - result);
            const VectorXd change = basis * Eigen::ColPivHouseholderQR<MatrixXd>(sums).solve(missing);
            result += (loose.rowwise().squaredNorm().array() > 0).select(change, 0);
        }
        const bool isInBox = (result.array() >= lower_.array() && result.array() <= upper_.array()).all();
        const bool keepsSums = (fixed_.transpose() * (start_ - result)).isZero(rankNoise);
        return isInBox && keepsSums && (result - near).isZero(sameWeight) ? std::optional(result)
                                                                          : std::nullopt;
    }

    /// `coef` with these values for the variables on the margin.
    std::vector<double> merged(std::vector<double> coef, const VectorXd& values) const {
        for (Index k = 0; k < values.size(); ++k) {
            coef[variables_[static_cast<std::size_t>(k)]] = values(k) * unit_ + 0.0;
        }
        return coef;
    }

private:
    // What round-off may leave of a change in a sum.
    static constexpr double rankNoise = 1e-13;

    VectorXd valuesOf(const std::vector<double>& all) const {
        return VectorXd::NullaryExpr(std::ssize(variables_), [&](Index k) {
            return all[variables_[static_cast<std::size_t>(k)]] / unit_;
        });
    }

    std::vector<std::size_t> variables_;
    double unit_;
    VectorXd start_;
    VectorXd lower_;
    VectorXd upper_;
    MatrixXd fixed_; ///< an orthonormal basis of the directions that change a sum
    MatrixXd free_;  ///< and of those that change none
};

// A weight that is tiny beside the others can still matter, at a point where the kernel is huge. So the new
// weights are put to the test, and get their scores on the way.
bool isStillOptimal(const BoxProgram& program, const Iterate& before, Iterate& now, double tolerance,
                    const Monitor& monitor) {
    if (!now.exact) {
        now.scores = program.matrix->times(now.coef, Precision::Double, monitor);
        return kktViolation(program, now) <= tolerance;
    }
    std::vector<double> change(now.coef.size());
    std::ranges::transform(now.coef, before.coef, change.begin(), std::minus());
    return largestAbsolute(program.matrix->times(change, Precision::Double, monitor)) <=
               residualSafety * ScoreBound::of(now.coef, *program.matrix).scoreNoise() &&
           kktViolation(program, now) <= tolerance;
}

} // namespace

std::optional<Iterate> leastNormOptimum(const TrainingSet& set, const BoxProgram& program,
                                        const Iterate& optimum, const Monitor& monitor) {
    if (set.size() > reproducibleSize || set.definiteness() == Definiteness::Unknown) {
        return std::nullopt;
    }
    const double noise = scoreSafety * (ScoreBound::of(optimum, *program.matrix).scoreNoise() +
                                        roundOff(scoreUnit(program, optimum)));
    const double tolerance = std::max(noise, kktViolation(program, optimum));
    std::vector<std::size_t> variables = variablesOnMargin(program, optimum, tolerance);
    double largest = 0;
    for (const std::size_t i : variables) {
        largest = std::max(largest, std::abs(optimum.coef[i]));
    }

    if (variables.size() < 2 || tolerance > mostMarginNoise * scoreUnit(program, optimum)) {
        return std::nullopt;
    }
    // Dividing by a power of two is exact, so a bound is found again to the last bit.
    const double unit = largest > 0 ? std::ldexp(1.0, std::ilogb(largest)) : 1;
    const Index count = std::ssize(variables);
    const Optima optima(set, program, optimum, std::move(variables), unit);
    const std::optional<VectorXd> least =
        optima.mayBeMany() ? optima.polished(optima.nearestTo(VectorXd::Zero(count), monitor)) : std::nullopt;
    if (!least) {
        return std::nullopt;
    }
    Iterate result = optimum;
    result.coef = optima.merged(optimum.coef, *least);

    // Unless the polytope is a single point, it reaches out along a random direction, one way or the other.
    Random random(1);
    const VectorXd direction = VectorXd::NullaryExpr(count, [&random] { return random.normal(); });
    const auto reachesOut = [&](double sign) {
        const std::vector<double> other = set.pointWeights(
            optima.merged(optimum.coef, optima.nearestTo(*least + sign * direction, monitor)));
        return !std::ranges::equal(other, set.pointWeights(result.coef), [unit](double a, double b) {
            return std::abs(a - b) <= sixDigits * unit;
        });
    };
    if (!reachesOut(1) && !reachesOut(-1)) {
        return std::nullopt;
    }
    return isStillOptimal(program, optimum, result, tolerance, monitor) ? std::optional(std::move(result))
                                                                        : std::nullopt;
}

} // namespace kernelscope
