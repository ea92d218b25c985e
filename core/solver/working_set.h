#pragma once

#include "core/kernels/row_cache.h"
#include "core/simd/residuals.h"
#include "core/solver/box_program.h"

namespace kernelscope {

/// Why a method stopped moving.
enum class Ending {
    Optimal,        ///< nothing in the working set violates the KKT conditions by more than was asked
    Paused,         ///< the caller should look at all variables, and perhaps change method
    StepLimit,      ///< `max_steps` is used up
    Unbounded,      ///< the objective rises for ever along a feasible ray
    LostInRoundOff, ///< the next move would lose f in round-off
};

/// Round-off in f above this makes a model meaningless, since the margins are at ±1.
inline constexpr double noiseLimit = 0.02;

/// The variables that are still in play, packed into short arrays, with their residuals kept up to date.
/// They are addressed by their place here; places keep the order of the variables.
/// In single precision the residuals are rough, and the matrix must have a `floatRow`.
template <class Real>
class WorkingSet {
public:
    WorkingSet(const BoxProgram& program, std::vector<double>& coef) : program_(program), coef_(coef) {}

    /// Puts every variable back in play.
    void reopen(const std::vector<double>& scores);
    /// Drops the variables at a bound whose residual lies beyond `band` on the side that holds them there.
    /// Returns false, and does nothing, if too few would go to pay for the packing.
    bool shrink(Interval band);
    /// Call before `row`. Keeps about `rowsWanted` rows at hand.
    void useRows(Precision precision, std::size_t rowsWanted);

    bool fixesSum() const { return program_.fixesSum; }
    std::size_t size() const { return variables_.size(); }
    std::size_t variable(std::size_t place) const { return variables_[place]; }
    std::size_t placeOf(std::size_t variable) const;
    const KernelMatrix& matrix() const { return *matrix_; }
    const Real* diagonal() const { return diagonal_.data(); }
    const simd::ResidualLoops<Real>& loops() const { return loops_; }
    const Real* row(std::size_t place) { return rows_.row(place); }

    double coef(std::size_t place) const { return coef_[variables_[place]]; }
    /// The bound that a move of this sign runs into.
    double bound(std::size_t place, double sign) const {
        return (sign > 0 ? program_.upper : program_.lower)[variables_[place]];
    }
    double room(std::size_t place, double sign) const { return std::abs(bound(place, sign) - coef(place)); }
    std::size_t freeCount() const;
    /// The variables that only round-off keeps off a bound, each with that bound. They would count as free.
    std::vector<std::pair<std::size_t, double>> slivers() const;
    const ScoreBound& scoreBound() const { return scoreBound_; }

    /// Changes a variable. The caller updates the residuals.
    void set(std::size_t place, double value);
    /// Keeps a variable out of `extremes`, and in the set, until it is next `set`.
    void hold(std::size_t place);

    double residual(std::size_t place) const { return residuals_[place]; }
    simd::Residuals<Real> residuals() { return {residuals_, riseMask_.data(), fallMask_.data()}; }
    simd::Extremes extremes() { return turnToWorse(loops_.extremes(residuals())); }
    /// Where each sign keeps its own sum, the masks show only one sign's variables, whose extremes these are.
    /// This turns to the other sign if that violates more, and returns the extremes of the one now shown.
    simd::Extremes turnToWorse(simd::Extremes shown);
    double violation(simd::Extremes extremes) const;
    /// The first place that may rise (or fall) and whose residual is within `slack` of the extreme.
    std::size_t firstRising(double highest, double slack) const;
    std::size_t firstFalling(double lowest, double slack) const;

private:
    static constexpr Real barred = std::numeric_limits<Real>::infinity();

    void updateMasks(std::size_t place);
    simd::Residuals<Real> resting() { return {residuals_, restingRise_.data(), restingFall_.data()}; }
    bool isResting(std::size_t place) const {
        return program_.fixesL1Norm && program_.isPositive(variables_[place]) != showsPositive_;
    }
    void pad();

    const BoxProgram& program_;
    std::vector<double>& coef_;
    std::shared_ptr<const KernelMatrix> matrix_;
    std::vector<std::size_t> variables_;
    simd::Array<Real> diagonal_;
    simd::Array<Real> residuals_;
    simd::Array<Real> riseMask_;
    simd::Array<Real> fallMask_;
    simd::Array<Real> restingRise_; ///< the masks of the sign that is not shown
    simd::Array<Real> restingFall_;
    bool showsPositive_ = true;
    ScoreBound scoreBound_;
    RowCache<Real> rows_;
    simd::ResidualLoops<Real> loops_ = simd::residualLoops<Real>();
};

} // namespace kernelscope
