#include "core/solver/active_set.h"

#include <algorithm>
#include <array>

namespace kernelscope {
namespace {

Eigen::Index eigenIndex(std::size_t index) {
    return static_cast<Eigen::Index>(index);
}

} // namespace

void ActiveSet::locateMembers() {
    for (Member& member : members_) {
        member.place = set_.placeOf(member.variable);
        set_.hold(member.place);
    }
    movedFrom_.assign(set_.size(), std::nan(""));
    set_.useRows(Precision::Double, 4 * (members_.size() + set_.freeCount()) + 32);
    levelled_ = false;
    futileEntries_ = 0;
}

double ActiveSet::level() const {
    return set_.fixesSum() && !members_.empty() ? set_.residual(members_.front().place) : 0;
}

double ActiveSet::unevenness() const {
    double most = 0;
    for (const Member& member : members_) {
        most = std::max(most, std::abs(set_.residual(member.place) - level()));
    }
    return most;
}

Interval ActiveSet::band() {
    const simd::Extremes extremes = set_.extremes();
    return {std::min(extremes.lowest, level()), std::max(extremes.highest, level())};
}

Ending ActiveSet::advance(std::size_t count, double goal, const Monitor& monitor) {
    bool mustLevel = !levelled_;
    for (std::size_t admitted = 0; admitted < count && members_.size() < mostMembers;) {
        monitor.throwIfCancelled();
        if (mustLevel) {
            const Ending ending = levelMembers();
            updateResiduals();
            if (ending != Ending::Paused) {
                return ending;
            }
        }
        const simd::Extremes extremes = set_.extremes();
        if (set_.fixesSum() && members_.empty()) {
            if (set_.violation(extremes) <= goal) {
                return Ending::Optimal;
            }
            join(set_.firstRising(extremes.highest, 0));
            continue;
        }
        const double noise = set_.scoreBound().residualNoise();
        const bool rising = extremes.highest - level() >= level() - extremes.lowest;
        const double slope = rising ? extremes.highest - level() : level() - extremes.lowest;
        const double enough = std::max(goal / 3, noise / 16);
        const double uneven = unevenness();
        mustLevel = !levelled_ && 4 * uneven > std::max(slope, enough);
        if (mustLevel) {
            continue;
        }
        // `noise` is a worst case, so go on below it, but not for ever.
        futileEntries_ += slope <= noise ? 1 : 0;
        if (slope <= std::max(enough, uneven) || futileEntries_ > 20 + members_.size()) {
            return Ending::Optimal;
        }
        const Ending ending = rising ? admit(set_.firstRising(extremes.highest, 0), 1, slope)
                                     : admit(set_.firstFalling(extremes.lowest, 0), -1, slope);
        updateResiduals();
        if (ending != Ending::Paused) {
            return ending;
        }
        levelled_ = false;
        ++admitted;
    }
    return Ending::Paused;
}

// A Newton step on the members. After a part t of it their residuals are (1 − t) as uneven as they were.
Ending ActiveSet::levelMembers() {
    levelled_ = true;
    std::vector<double> residuals;
    residuals.reserve(members_.size());
    for (const Member& member : members_) {
        residuals.push_back(set_.residual(member.place) - level());
    }
    while (factor_.size() > 0) {
        Eigen::VectorXd gradient = Eigen::Map<Eigen::VectorXd>(&residuals[firstFactored()], factor_.size());
        gradient.array() -= set_.fixesSum() ? residuals.front() : 0;
        const Direction direction = withOrigin(factor_.combination(factor_.coordinates(gradient)), 0);
        const Block block = firstBlock(direction);
        if (!move(direction, std::min(block.length, 1.0), block)) {
            return Ending::LostInRoundOff;
        }
        if (block.length > 1) {
            break;
        }
        expel(block.component);
        residuals.erase(residuals.begin() + eigenIndex(block.component));
        for (double& residual : residuals) {
            residual *= 1 - block.length;
        }
    }
    return Ending::Paused;
}

// Moves the entrant until its residual is level with the members', or until it reaches its other bound.
Ending ActiveSet::admit(std::size_t place, double sign, double slope) {
    while (!set_.fixesSum() || !members_.empty()) {
        const Entry entry = entryOf(place, sign);
        const bool flat = entry.pivot <= entry.pivotNoise;
        if (flat && isRay(entry.direction)) {
            ray_.clear();
            for (const Component& component : entry.direction) {
                ray_.push_back(set_.variable(component.place));
            }
            return Ending::Unbounded;
        }
        // Where the pivot is round-off, assume the most that it could be, so that the objective cannot fall.
        const double curvature = flat ? entry.pivot + entry.pivotNoise : entry.pivot;
        const Block block = firstBlock(entry.direction);
        const double length = std::min(block.length, curvature > 0 ? slope / curvature : infinity);
        if (!move(entry.direction, length, block)) {
            return Ending::LostInRoundOff;
        }
        if (length < block.length) {
            if (flat) {
                ++futileEntries_;
            } else {
                factor_.append(entry.coordinates, entry.pivot);
                join(place);
            }
            return Ending::Paused;
        }
        if (block.component == members_.size()) {
            return Ending::Paused;
        }
        slope = std::max(0.0, slope - length * entry.pivot);
        expel(block.component);
    }
    join(place);
    return Ending::Paused;
}

ActiveSet::Entry ActiveSet::entryOf(std::size_t place, double sign) {
    // Inner products of φ − φ(origin), or of φ itself without the equality constraint.
    const double* row = set_.row(place);
    const std::size_t origin = set_.fixesSum() ? members_.front().place : place;
    const double* originRow = set_.fixesSum() ? set_.row(origin) : nullptr;
    const auto inner = [&](std::size_t other) {
        return originRow == nullptr ? row[other]
                                    : (row[other] - row[origin]) - (originRow[other] - originRow[origin]);
    };
    Eigen::VectorXd products(factor_.size());
    for (std::size_t k = firstFactored(); k < members_.size(); ++k) {
        products(eigenIndex(k - firstFactored())) = inner(members_[k].place);
    }
    Entry entry;
    entry.coordinates = factor_.coordinates(products);
    entry.pivot = inner(place) - entry.coordinates.squaredNorm();
    entry.direction = withOrigin(-sign * factor_.combination(entry.coordinates), sign);
    entry.direction.push_back({place, sign});
    double weight = 0;
    for (const Component& component : entry.direction) {
        weight += std::abs(component.rate) * set_.matrix().sizes()[component.place];
    }
    entry.pivotNoise = 2 * epsilon * weight * weight;
    return entry;
}

ActiveSet::Direction ActiveSet::withOrigin(const Eigen::VectorXd& rates, double entrantRate) const {
    Direction direction;
    direction.reserve(members_.size() + 1);
    if (set_.fixesSum()) {
        direction.push_back({members_.front().place, -(rates.sum() + entrantRate)});
    }
    for (std::size_t k = firstFactored(); k < members_.size(); ++k) {
        direction.push_back({members_[k].place, rates(eigenIndex(k - firstFactored()))});
    }
    return direction;
}

ActiveSet::Block ActiveSet::firstBlock(const Direction& direction) const {
    Block block;
    for (std::size_t k = 0; k < direction.size(); ++k) {
        const Component& component = direction[k];
        const double room = set_.room(component.place, component.rate);
        if (room < block.length * std::abs(component.rate)) {
            block = {room / std::abs(component.rate), k};
        }
    }
    return block;
}

// No bound is in the way, except for components that are only round-off.
bool ActiveSet::isRay(const Direction& direction) const {
    // The entering variable moves at the rate 1, beside which a smaller rate is round-off.
    constexpr double rateNoise = 1e-11;
    return std::ranges::all_of(direction, [this](const Component& component) {
        return set_.room(component.place, component.rate) == infinity ||
               std::abs(component.rate) <= rateNoise;
    });
}

// Returns false, and moves nothing, if f would drown in round-off.
bool ActiveSet::move(const Direction& direction, double length, const Block& block) {
    const auto destination = [&](std::size_t k) {
        const Component& component = direction[k];
        if (length == block.length && k == block.component) {
            return set_.bound(component.place, component.rate);
        }
        return std::clamp(set_.coef(component.place) + length * component.rate,
                          set_.bound(component.place, -1), set_.bound(component.place, 1));
    };
    ScoreBound scoreBound = set_.scoreBound();
    for (std::size_t k = 0; k < direction.size(); ++k) {
        scoreBound.change(set_.coef(direction[k].place), destination(k),
                          set_.matrix().sizes()[direction[k].place]);
    }
    if (!(scoreBound.residualNoise() <= noiseLimit)) {
        return false;
    }
    for (std::size_t k = 0; k < direction.size(); ++k) {
        const std::size_t place = direction[k].place;
        if (std::isnan(movedFrom_[place])) {
            movedFrom_[place] = set_.coef(place);
            movedPlaces_.push_back(place);
        }
        set_.set(place, destination(k));
        if (k < members_.size()) {
            set_.hold(place);
        }
    }
    return true;
}

void ActiveSet::join(std::size_t place) {
    members_.push_back({set_.variable(place), place});
    set_.hold(place);
}

void ActiveSet::expel(std::size_t member) {
    if (member >= firstFactored()) {
        factor_.remove(eigenIndex(member - firstFactored()));
    } else if (factor_.size() > 0) {
        factor_.rebaseOnFirst();
    }
    const std::size_t place = members_[member].place;
    members_.erase(members_.begin() + eigenIndex(member));
    set_.set(place, set_.coef(place));
}

void ActiveSet::updateResiduals() {
    for (std::size_t start = 0; start < movedPlaces_.size(); start += RowCache<double>::guaranteedRows) {
        std::array<const double*, RowCache<double>::guaranteedRows> rows{};
        std::array<double, RowCache<double>::guaranteedRows> weights{};
        const std::size_t count = std::min(rows.size(), movedPlaces_.size() - start);
        for (std::size_t k = 0; k < count; ++k) {
            const std::size_t place = movedPlaces_[start + k];
            rows[k] = set_.row(place);
            weights[k] = movedFrom_[place] - set_.coef(place);
            movedFrom_[place] = std::nan("");
        }
        simd::addRows({rows.data(), count}, weights.data(), set_.residuals().values);
    }
    movedPlaces_.clear();
}

void ActiveSet::tidy(double excess) {
    for (const Member& member : members_) {
        const std::size_t place = member.place;
        if (std::abs(excess) <= set_.room(place, -excess) &&
            std::abs(excess) * set_.matrix().sizes()[place] <= 64 * roundOff(set_.scoreBound().total)) {
            set_.set(place, set_.coef(place) - excess);
            break;
        }
    }
    for (const auto& [place, bound] : set_.slivers()) {
        set_.set(place, bound);
    }
    for (std::size_t k = members_.size(); k-- > 0;) {
        if (set_.room(members_[k].place, -1) == 0 || set_.room(members_[k].place, 1) == 0) {
            expel(k);
        }
    }
}

} // namespace kernelscope
