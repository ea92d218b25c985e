#include "core/solver/wide_solver.h"

#include "core/solver/wide_features.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace kernelscope {

// An active-set method that works like the simplex method. It keeps a basis: free variables whose residuals
// are 0 and whose feature vectors are independent, so there are never more than features. One violator enters
// it at a time.
//
// Each equality constraint is one more feature, with so large a weight that no double could show what is left
// of its violation. That leaves only bounds, and no step of length 0 that could make the method cycle.

namespace {

// The weight of a constraint, as a multiple of the largest kernel value.
constexpr double constraintWeight = 1e30;
// What is left of the constraints' violation can move a variable by up to this multiple of it.
constexpr double constraintLeverage = 1e8;
// The round-off of a wide sum of products, with some room.
constexpr double wideEpsilon = 1e-148;
// As shares of the largest sum of kernel terms: a residual that counts as 0, and a part of f that does.
constexpr double leastWideResidual = 1e-110;
constexpr double leastWideEffect = 1e-90;

class WideSolver {
public:
    WideSolver(const BoxProgram& program, const FeatureProblem& problem, std::span<const double> start,
               const Monitor& monitor)
        : program_(program), problem_(problem), monitor_(monitor), coef_(start.begin(), start.end()),
          rounded_(start.begin(), start.end()), largestKernel_(std::ranges::max(program.matrix->diagonal())) {
        double leastCap = infinity;
        for (std::size_t i = 0; i < program.size(); ++i) {
            leastCap = std::min(leastCap, program.upper[i] - program.lower[i]);
        }
        for (const Feature& feature : problem.features) {
            weights_.emplace_back(feature.weight);
        }
        const std::size_t constraints = (program.fixesSum ? 1 : 0) + (program.fixesL1Norm ? 1 : 0);
        weights_.resize(weights_.size() + constraints,
                        Wide(constraintWeight) * Wide(std::max(largestKernel_, 1 / leastCap)));
        moments_.resize(weights_.size());
        for (std::size_t i = 0; i < program.size(); ++i) {
            if (start[i] != 0) {
                addToMoments(vectorOf(i), coef_[i]);
            }
        }
        if (program.fixesSum) {
            moments_[problem.features.size()] -= Wide(program.sum);
        }
        if (program.fixesL1Norm) {
            moments_.back() = 0;
        }
    }

    std::optional<Iterate> run() {
        // Each iteration raises the objective, so this count is only a guard against round-off.
        const std::size_t mostIterations = 10'000 + 200 * program_.size();
        bool isRough = true;
        while (iterations_ < mostIterations && hasDigitsToSpare()) {
            const std::size_t before = iterations_;
            const Wide noise = kernelSumBound() * Wide(leastWideResidual);
            for (const std::size_t variable : candidates(isRough)) {
                monitor_.throwIfCancelled();
                if (!admit(variable, noise)) {
                    return std::nullopt;
                }
            }
            if (iterations_ == before && !isRough) {
                return result();
            }
            isRough = iterations_ != before;
        }
        return std::nullopt;
    }

private:
    struct BasicVariable {
        std::size_t variable;
        WideVector vector;
        Wide size; ///< √K of the variable with itself
    };

    Vec2 pointOf(std::size_t variable) const { return problem_.points[variable % problem_.points.size()]; }

    WideVector vectorOf(std::size_t variable) const {
        WideVector vector = wideMonomials(problem_.features, pointOf(variable));
        if (program_.fixesSum) {
            vector.emplace_back(1);
        }
        if (program_.fixesL1Norm) {
            vector.emplace_back(program_.isPositive(variable) ? 1 : -1);
        }
        return vector;
    }

    Wide inner(const WideVector& a, const WideVector& b) const {
        Wide sum;
        for (std::size_t k = 0; k < weights_.size(); ++k) {
            sum += weights_[k] * a[k] * b[k];
        }
        return sum;
    }

    void addToMoments(const WideVector& vector, const Wide& amount) {
        for (std::size_t k = 0; k < moments_.size(); ++k) {
            moments_[k] += amount * vector[k];
        }
    }

    Wide kernelSumBound() const {
        double total = 0;
        for (const double coef : rounded_) {
            total += std::abs(coef);
        }
        return Wide(total) * Wide(largestKernel_);
    }

    // Where all targets are 0, f has no size of its own to compare with.
    bool hasDigitsToSpare() const {
        const double unit = largestAbsolute(program_.target);
        return unit == 0 || kernelSumBound() * Wide(leastWideEffect) <= Wide(epsilon * unit);
    }

    double boundOf(std::size_t variable, bool rising) const {
        return (rising ? program_.upper : program_.lower)[variable];
    }

    // The variables that seem to violate most, judged in double. When none of those does, all are tried.
    std::vector<std::size_t> candidates(bool isRough) const {
        std::vector<std::size_t> all(program_.size());
        std::iota(all.begin(), all.end(), 0);
        const std::size_t count = problem_.features.size();
        Polynomial2 polynomial(problem_.features.front().monomial.degree());
        std::array<double, 2> multipliers{};
        for (std::size_t k = 0; k < weights_.size(); ++k) {
            (k < count ? polynomial[problem_.features[k].monomial] : multipliers[k - count]) =
                static_cast<double>(weights_[k] * moments_[k]);
        }
        std::vector<double> violations(all.size());
        for (const std::size_t i : all) {
            const double residual = program_.target[i] - polynomial(pointOf(i)) - multipliers[0] -
                                    (program_.isPositive(i) ? multipliers[1] : -multipliers[1]);
            violations[i] =
                rounded_[i] != boundOf(i, residual > 0) && !std::isnan(residual) ? std::abs(residual) : 0;
        }
        // Judging them all costs about as much as this many iterations.
        const std::size_t kept = isRough ? 1 + all.size() / 1000 : all.size();
        std::ranges::partial_sort(all, all.begin() + static_cast<std::ptrdiff_t>(kept), std::greater(),
                                  [&violations](std::size_t i) { return violations[i]; });
        all.resize(kept);
        return all;
    }

    /// Moves a violator until its residual is 0 or it reaches a bound. False if nothing stops it.
    bool admit(std::size_t variable, const Wide& noise) {
        if (std::ranges::count(basis_, variable, &BasicVariable::variable) > 0) {
            return true;
        }
        BasicVariable entrant{variable, vectorOf(variable), {}};
        const Wide residual = Wide(program_.target[variable]) - inner(entrant.vector, moments_);
        const bool rising = residual > 0;
        Wide slope = abs(residual);
        if (slope <= noise || coef_[variable] == Wide(boundOf(variable, rising))) {
            return true;
        }
        ++iterations_;
        const Wide diagonal = inner(entrant.vector, entrant.vector);
        entrant.size = sqrt(diagonal);
        basis_.push_back(std::move(entrant));
        while (true) {
            WideFactor::Border border = borderOfEntrant(diagonal);
            const WideVector rates = ratesOf(border, rising);
            const Stop stop = firstStop(rates, border.pivot, slope);
            if (!stop.isFound) {
                return false;
            }
            move(rates, stop);
            if (!stop.atBound) {
                factor_.append(std::move(border));
                return true;
            }
            basis_.erase(basis_.begin() + static_cast<std::ptrdiff_t>(*stop.atBound));
            if (*stop.atBound == basis_.size()) {
                return true;
            }
            factor_.remove(*stop.atBound);
            slope -= stop.length * border.pivot;
        }
    }

    // While a variable enters, it is last in the basis, and is not yet in the factor.
    WideFactor::Border borderOfEntrant(const Wide& diagonal) const {
        WideVector products;
        for (std::size_t m = 0; m + 1 < basis_.size(); ++m) {
            products.push_back(inner(basis_[m].vector, basis_.back().vector));
        }
        return factor_.borderOf(std::move(products), diagonal);
    }

    /// How the basic variables must move beside the entrant, so that their residuals stay 0.
    WideVector ratesOf(const WideFactor::Border& border, bool rising) const {
        WideVector rates = factor_.solutionFor(border);
        rates.emplace_back(-1);
        if (rising) {
            std::ranges::transform(rates, rates.begin(), std::negate());
        }
        return rates;
    }

    struct Stop {
        bool isFound = false;
        Wide length;
        std::optional<std::size_t> atBound; ///< the place in the basis of the variable that reaches one
    };

    Stop firstStop(const WideVector& rates, const Wide& curvature, const Wide& slope) const {
        // The entrant moves at the rate 1, beside which a smaller rate is round-off.
        const Wide leastRate = 1e-70;
        Wide size;
        for (std::size_t m = 0; m < basis_.size(); ++m) {
            size += abs(rates[m]) * basis_[m].size;
        }
        Stop stop;
        if (curvature > size * size * Wide(wideEpsilon)) {
            stop = {true, slope / curvature, std::nullopt};
        }
        for (std::size_t m = 0; m < basis_.size(); ++m) {
            const double bound = boundOf(basis_[m].variable, rates[m] > 0);
            if (std::isfinite(bound) && abs(rates[m]) > leastRate) {
                const Wide length = (Wide(bound) - coef_[basis_[m].variable]) / rates[m];
                if (!stop.isFound || length <= stop.length) {
                    stop = {true, length, m};
                }
            }
        }
        return stop;
    }

    void move(const WideVector& rates, const Stop& stop) {
        for (std::size_t m = 0; m < basis_.size(); ++m) {
            const std::size_t i = basis_[m].variable;
            const Wide next =
                m == stop.atBound ? Wide(boundOf(i, rates[m] > 0)) : coef_[i] + stop.length * rates[m];
            addToMoments(basis_[m].vector, next - coef_[i]);
            coef_[i] = next;
            rounded_[i] = static_cast<double>(next);
        }
    }

    // What the constraints' finite weight and the round-off have left beside a bound, or of a 0, is removed.
    Iterate result() {
        const std::size_t count = problem_.features.size();
        const Wide leastEffect = kernelSumBound() * Wide(leastWideEffect);

        Wide leftOver = leastEffect / Wide(std::max(largestKernel_, leastDivisor));
        for (std::size_t k = count; k < moments_.size(); ++k) {
            leftOver += abs(moments_[k]) * Wide(constraintLeverage);
        }
        for (std::size_t i = 0; i < coef_.size(); ++i) {
            for (const double bound : {program_.lower[i], program_.upper[i]}) {
                if (std::isfinite(bound) && abs(coef_[i] - Wide(bound)) <= leftOver) {
                    rounded_[i] = bound;
                }
            }
        }
        const std::vector<double> reach = monomialReach(problem_);
        for (std::size_t k = 0; k < count; ++k) {
            if (abs(moments_[k]) <= leftOver * Wide(reach[k])) {
                moments_[k] = 0;
            }
        }
        return roundedIterate(problem_, rounded_, moments_);
    }

    const BoxProgram& program_;
    const FeatureProblem& problem_;
    const Monitor& monitor_;
    WideVector coef_;
    std::vector<double> rounded_; ///< `coef_` in double
    double largestKernel_;
    WideVector weights_; ///< of the features, and then of the constraints
    WideVector moments_; ///< Σ coef·monomial, and then by how much each constraint is missed
    std::vector<BasicVariable> basis_;
    WideFactor factor_;
    std::size_t iterations_ = 0;
};

} // namespace

std::optional<Iterate> solveInFeatures(const BoxProgram& program, const FeatureProblem& problem,
                                       std::span<const double> start, const Monitor& monitor) {
    return WideSolver(program, problem, start, monitor).run();
}

} // namespace kernelscope
