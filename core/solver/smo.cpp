#include "core/solver/smo.h"

#include <algorithm>

namespace kernelscope {
namespace {

// Candidates this close, relative to the best, would be equal by hand.
constexpr double tie = 1e-11;

} // namespace

template <class Real>
Ending Smo<Real>::advance(std::size_t count, double goal, Precision precision) {
    precision_ = precision;
    extremes_ = set_.extremes();
    gains_.resize(set_.matrix().paddedSize());
    for (std::size_t taken = 0; set_.violation(extremes_) > goal; ++taken) {
        if (taken == count) {
            return Ending::Paused;
        }
        if (const Ending ending = take(set_.fixesSum() ? choosePair() : chooseSingle());
            ending != Ending::Paused) {
            return ending;
        }
    }
    return Ending::Optimal;
}

// Curvature below this is round-off, or the kernel is indefinite.
template <class Real>
double Smo<Real>::curvatureFloor(std::size_t place) const {
    const double size = set_.matrix().sizes()[place];
    // Steps are divided by the curvature, which is 0 for a point without features.
    constexpr double leastCurvature = 1e-290;
    return std::max((precision_ == Precision::Rough ? roughError : 4 * epsilon) * size * size,
                    leastCurvature);
}

template <class Real>
typename Smo<Real>::Move Smo<Real>::choosePair() {
    const std::size_t i = set_.firstRising(extremes_.highest, tie * set_.violation(extremes_));
    const std::vector<double>& diagonal = set_.matrix().diagonal();
    const simd::PairStart<Real> first{set_.residual(i), diagonal[i], curvatureFloor(i), set_.row(i)};
    const double best = set_.loops().pairGains(set_.residuals(), set_.diagonal(), first, gains_.data());
    const std::size_t j =
        best > 0 ? set_.loops().firstReaching(gains_, set_.residuals().fallMask, 1, (1 - tie) * best)
                 : set_.firstFalling(extremes_.lowest, 0);
    return {{i, j},
            {1, -1},
            2,
            first.residual - set_.residual(j),
            diagonal[i] + diagonal[j] - 2 * first.row[j],
            first.curvatureFloor};
}

template <class Real>
typename Smo<Real>::Move Smo<Real>::chooseSingle() {
    const double violation = set_.violation(extremes_);
    const std::size_t i = std::min(set_.firstRising(violation, tie * violation),
                                   set_.firstFalling(-violation, tie * violation));
    const double residual = set_.residual(i);
    return {
        {i, i},           {residual > 0 ? 1.0 : -1.0, 0}, 1, std::abs(residual), set_.matrix().diagonal()[i],
        curvatureFloor(i)};
}

// Along the move the objective rises by slope·t − ½·curvature·t².
template <class Real>
Ending Smo<Real>::take(const Move& move) {
    double room = infinity;
    double scale = 0;
    for (std::size_t k = 0; k < move.count; ++k) {
        room = std::min(room, set_.room(move.places[k], move.signs[k]));
        scale = std::max(scale, std::abs(set_.coef(move.places[k])));
    }
    if (room == infinity && move.curvature <= move.curvatureFloor) {
        return Ending::Unbounded;
    }
    const double best = move.slope / std::max(move.curvature, move.curvatureFloor);
    const double length = std::min(best, room);
    const double sliver = roundOff(scale + length);

    std::array<Change, 2> changes{};
    ScoreBound scoreBound = set_.scoreBound();
    for (std::size_t k = 0; k < move.count; ++k) {
        const std::size_t place = move.places[k];
        const bool atBound = set_.room(place, move.signs[k]) - length <= sliver;
        changes[k] = {set_.variable(place),
                      atBound ? set_.bound(place, move.signs[k]) : set_.coef(place) + move.signs[k] * length};
        scoreBound.change(set_.coef(place), changes[k].coef, set_.matrix().sizes()[place]);
    }
    if (!(scoreBound.residualNoise() <= noiseLimit)) {
        return Ending::LostInRoundOff;
    }

    if (recording_ != nullptr) {
        recording_->addSolverStep(move.count == 2 ? StepKind::Pair : StepKind::Single,
                                  set_.violation(extremes_), best > room + sliver,
                                  {changes.data(), move.count});
    }
    std::array<double, 2> moved{};
    for (std::size_t k = 0; k < move.count; ++k) {
        moved[k] = changes[k].coef - set_.coef(move.places[k]);
        set_.set(move.places[k], changes[k].coef);
    }
    extremes_ = set_.turnToWorse(set_.loops().subtractRows(set_.residuals(), set_.row(move.places[0]),
                                                           moved[0], set_.row(move.places[1]), moved[1]));
    ++steps_;
    return Ending::Paused;
}

template class Smo<double>;
template class Smo<float>;

} // namespace kernelscope
