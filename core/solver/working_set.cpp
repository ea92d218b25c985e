#include "core/solver/working_set.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace kernelscope {

template <class Real>
void WorkingSet<Real>::reopen(const std::vector<double>& scores) {
    matrix_ = program_.matrix;
    variables_.resize(program_.size());
    std::iota(variables_.begin(), variables_.end(), 0);
    pad();
    for (std::size_t i = 0; i < size(); ++i) {
        residuals_[i] = static_cast<Real>(program_.target[i] - scores[i]);
    }
    std::ranges::transform(coef_, program_.upper, riseMask_.begin(),
                           [](double coef, double upper) { return coef < upper ? 0 : -barred; });
    std::ranges::transform(coef_, program_.lower, fallMask_.begin(),
                           [](double coef, double lower) { return coef > lower ? 0 : barred; });
    for (std::size_t i = 0; program_.fixesL1Norm && i < size(); ++i) {
        updateMasks(i);
    }
    scoreBound_ = ScoreBound::of(coef_, *matrix_);
}

template <class Real>
bool WorkingSet<Real>::shrink(Interval band) {
    // This has no branches, so that the compiler can count with vectors.
    const auto stays = [](std::size_t k, const simd::Residuals<Real>& masks, Interval within) {
        const Real rise = masks.riseMask[k];
        const Real fall = masks.fallMask[k];
        const int twoWaysOrHeld = rise == -fall;
        return twoWaysOrHeld | int{masks.values[k] + rise >= static_cast<Real>(within.low)} |
               int{masks.values[k] + fall <= static_cast<Real>(within.high)};
    };
    std::vector<int> staying(size());
    const simd::Residuals<Real> shown = residuals();
    for (std::size_t k = 0; k < staying.size(); ++k) {
        staying[k] = stays(k, shown, band);
    }
    if (program_.fixesL1Norm) {
        // The resting sign violates less, and gets a band as wide around its own level.
        const simd::Extremes other = loops_.extremes(resting());
        const double spare = std::max(0.0, (band.high - band.low) - (other.highest - other.lowest)) / 2;
        const Interval restingBand =
            std::isfinite(spare) ? Interval{other.lowest - spare, other.highest + spare} : Interval();
        for (std::size_t k = 0; k < size(); ++k) {
            staying[k] = isResting(k) ? stays(k, resting(), restingBand) : staying[k];
        }
    }
    const auto count = static_cast<std::size_t>(std::reduce(staying.begin(), staying.end()));
    if (count == 0 || 4 * count > 3 * size()) {
        return false;
    }
    std::vector<std::size_t> kept(count);
    for (std::size_t k = 0, place = 0; place < count; ++k) {
        kept[place] = k;
        place += static_cast<std::size_t>(staying[k]);
    }
    for (std::size_t k = 0; k < count; ++k) {
        variables_[k] = variables_[kept[k]];
        residuals_[k] = residuals_[kept[k]];
        riseMask_[k] = riseMask_[kept[k]];
        fallMask_[k] = fallMask_[kept[k]];
    }
    for (std::size_t k = 0; program_.fixesL1Norm && k < count; ++k) {
        restingRise_[k] = restingRise_[kept[k]];
        restingFall_[k] = restingFall_[kept[k]];
    }
    variables_.resize(count);
    matrix_ = matrix_->subset(kept);
    pad();
    return true;
}

template <class Real>
void WorkingSet<Real>::pad() {
    const auto fit = [this](simd::Array<Real>& values, Real padding) {
        values.resize(size());
        values.resize(simd::padded(size()), padding);
    };
    diagonal_.assign(matrix_->diagonal().begin(), matrix_->diagonal().end());
    fit(residuals_, 0);
    fit(riseMask_, -barred);
    fit(fallMask_, barred);
    if (program_.fixesL1Norm) {
        fit(restingRise_, -barred);
        fit(restingFall_, barred);
    }
}

// A row costs about as much to compute as to fetch from main memory, so the cache stays small unless asked.
template <class Real>
void WorkingSet<Real>::useRows(Precision precision, std::size_t rowsWanted) {
    constexpr std::size_t least = std::size_t{1} << 16U;
    constexpr std::size_t most = std::size_t{1} << 23U;
    rows_.reset(*matrix_, precision, std::clamp(rowsWanted * matrix_->paddedSize(), least, most));
}

template <class Real>
std::size_t WorkingSet<Real>::placeOf(std::size_t variable) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(variables_, variable) - variables_.begin());
}

template <class Real>
std::size_t WorkingSet<Real>::freeCount() const {
    const auto freeAmong = [](const simd::Array<Real>& rise, const simd::Array<Real>& fall) {
        return std::inner_product(rise.begin(), rise.end(), fall.begin(), 0U, std::plus(), std::equal_to());
    };
    return freeAmong(riseMask_, fallMask_) + freeAmong(restingRise_, restingFall_);
}

template <class Real>
std::vector<std::pair<std::size_t, double>> WorkingSet<Real>::slivers() const {
    double total = 0;
    for (const double value : coef_) {
        total += std::abs(value);
    }
    std::vector<std::pair<std::size_t, double>> found;
    for (std::size_t place = 0; place < size(); ++place) {
        if (coef(place) == 0) {
            continue;
        }
        const double sign = room(place, 1) < room(place, -1) ? 1 : -1;
        const double gap = room(place, sign);
        if (gap > 0 && gap <= roundOff(total) &&
            gap * matrix_->sizes()[place] <= roundOff(scoreBound_.total)) {
            found.emplace_back(place, bound(place, sign));
        }
    }
    return found;
}

template <class Real>
void WorkingSet<Real>::set(std::size_t place, double value) {
    scoreBound_.change(coef(place), value, matrix_->sizes()[place]);
    coef_[variables_[place]] = value;
    updateMasks(place);
}

template <class Real>
void WorkingSet<Real>::updateMasks(std::size_t place) {
    const std::size_t i = variables_[place];
    riseMask_[place] = coef_[i] < program_.upper[i] ? 0 : -barred;
    fallMask_[place] = coef_[i] > program_.lower[i] ? 0 : barred;
    if (program_.fixesL1Norm) {
        restingRise_[place] = isResting(place) ? std::exchange(riseMask_[place], -barred) : -barred;
        restingFall_[place] = isResting(place) ? std::exchange(fallMask_[place], barred) : barred;
    }
}

template <class Real>
simd::Extremes WorkingSet<Real>::turnToWorse(simd::Extremes shown) {
    if (!program_.fixesL1Norm) {
        return shown;
    }
    const simd::Extremes other = loops_.extremes(resting());
    if (violation(other) <= violation(shown)) {
        return shown;
    }
    riseMask_.swap(restingRise_);
    fallMask_.swap(restingFall_);
    showsPositive_ = !showsPositive_;
    return other;
}

template <class Real>
void WorkingSet<Real>::hold(std::size_t place) {
    riseMask_[place] = -barred;
    fallMask_[place] = barred;
}

template <class Real>
double WorkingSet<Real>::violation(simd::Extremes extremes) const {
    return std::max(0.0, fixesSum() ? extremes.highest - extremes.lowest
                                    : std::max(extremes.highest, -extremes.lowest));
}

template <class Real>
std::size_t WorkingSet<Real>::firstRising(double highest, double slack) const {
    return loops_.firstReaching(residuals_, riseMask_.data(), 1, highest - slack);
}

template <class Real>
std::size_t WorkingSet<Real>::firstFalling(double lowest, double slack) const {
    return loops_.firstReaching(residuals_, fallMask_.data(), -1, -lowest - slack);
}

template class WorkingSet<double>;
template class WorkingSet<float>;

} // namespace kernelscope
