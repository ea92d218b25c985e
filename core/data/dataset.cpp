#include "core/data/dataset.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/numerics.h"
#include "core/base/random.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

namespace kernelscope {

Dataset::Dataset(std::vector<std::string> classes) {
    std::ranges::sort(classes);
    classes.erase(std::unique(classes.begin(), classes.end()), classes.end());
    if (classes.size() > limits::classes) {
        throw InputError(translated("there are %1 classes, past the limit of %2.", countText(classes.size()),
                                    countText(limits::classes)));
    }
    if (std::ranges::all_of(classes, [](const std::string& name) { return parseNumber(name).has_value(); })) {
        std::ranges::stable_sort(classes, {},
                                 [](const std::string& name) { return parseNumber(name).value_or(0); });
    }
    std::ranges::stable_partition(classes, [](const std::string& name) { return name != "+"; });
    if (!classes.empty()) {
        classes_ = std::move(classes);
    }
}

std::vector<Vec2> Dataset::positions() const {
    std::vector<Vec2> result(points_.size());
    std::ranges::transform(points_, result.begin(), &Point::position);
    return result;
}

std::vector<Vec2> Dataset::allPositions() const {
    std::vector<Vec2> all = positions();
    std::ranges::transform(testPoints_, std::back_inserter(all), &Point::position);
    for (std::size_t i = 0; kind() == ItemKind::Gaussian && i < size(); ++i) {
        const Gaussian& own = points_[i].item->gaussian();
        const Vec2 reach{std::sqrt(own.var1), std::sqrt(own.var2)};
        all.insert(all.end(), {own.mean - reach, own.mean + reach});
    }
    return all;
}

std::optional<std::size_t> Dataset::indexOf(PointId id) const {
    const auto found = std::ranges::find(points_, id, &Point::id);
    return found == points_.end() ? std::nullopt : std::optional<std::size_t>(found - points_.begin());
}

std::optional<ClassIndex> Dataset::classCalled(std::string_view name) const {
    const auto found = std::ranges::find(classes_, name);
    return found == classes_.end() ? std::nullopt
                                   : std::optional(static_cast<ClassIndex>(found - classes_.begin()));
}

void Dataset::move(std::size_t index, Vec2 position) {
    if (kind() == ItemKind::Gaussian) {
        Gaussian moved = points_[index].item->gaussian();
        moved.mean = position;
        setItem(index, moved);
        return;
    }
    requirePoints();
    points_[index].position = placeFor(position);
}

PointId Dataset::add(Vec2 position, ClassIndex classIndex) {
    requirePoints();
    if (points_.size() >= limits::points) {
        throw InputError(translated("a scene holds %1 points at most.", countText(limits::points)));
    }
    points_.push_back({placeFor(position), classIndex, PointId{nextId_++}});
    return points_.back().id;
}

void Dataset::reorder(std::size_t from, std::size_t to) {
    const Point point = points_[from];
    points_.erase(points_.begin() + static_cast<std::ptrdiff_t>(from));
    points_.insert(points_.begin() + static_cast<std::ptrdiff_t>(to), point);
}

void Dataset::remove(PointId id) {
    removeIf([id](const Point& point) { return point.id == id; });
}

void Dataset::removeAt(const std::vector<bool>& doomed) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < points_.size(); ++i) {
        points_[kept] = points_[i];
        kept += doomed[i] ? 0 : 1;
    }
    points_.resize(kept);
}

void Dataset::keepSample(Random& random, std::size_t count) {
    std::vector<bool> doomed(size(), true);
    for (const std::size_t i : random.subset(size(), std::min(count, size()))) {
        doomed[i] = false;
    }
    removeAt(doomed);
}

std::vector<ClassIndex> Dataset::classesInPlay() const {
    std::vector<ClassIndex> all(classes_.size());
    std::iota(all.begin(), all.end(), 0);
    return pair_ ? std::vector{pair_->negative, pair_->positive} : all;
}

void Dataset::shuffle(Random& random) {
    random.shuffle(points_);
}

void Dataset::shuffleX2(Random& random) {
    requirePoints();
    std::vector<Vec2> dealt = positions();
    random.shuffle(dealt);
    for (std::size_t i = 0; i < size(); ++i) {
        points_[i].position.x2 = dealt[i].x2;
    }
}

// Classes stay ordered by name, so the new one may come before others.
ClassIndex Dataset::addClass() {
    const bool numbered =
        std::ranges::all_of(classes_, [](const std::string& name) { return parseNumber(name).has_value(); });
    std::string name = numbered ? (classCalled("1") && classes_.size() == 1 ? "-1" : "1") : "other";
    for (int number = 2; classCalled(name); ++number) {
        name = (numbered ? "" : "other ") + std::to_string(number);
    }
    const std::vector<std::string> old = classes_;
    const std::optional<ClassIndex> positive = chosenPositive();
    std::vector<std::string> names = old;
    names.push_back(name);
    replaceClasses(Dataset(names).classes_, old);
    if (positive) {
        makePositive(classCalled(old[*positive]).value_or(0));
    }
    return classCalled(name).value_or(0);
}

void Dataset::replaceClasses(std::vector<std::string> classes, const std::vector<std::string>& renamed) {
    classes_ = std::move(classes);
    for (std::vector<Point>* group : {&points_, &testPoints_}) {
        for (Point& point : *group) {
            point.classIndex = classCalled(renamed[point.classIndex]).value_or(0);
        }
    }
}

void Dataset::makePositive(ClassIndex index) {
    const std::vector<std::string> old = classes_;
    std::vector<std::string> ordered = Dataset(old).classes_;
    std::ranges::stable_partition(ordered, [&](const std::string& name) { return name != old[index]; });
    replaceClasses(std::move(ordered), old);
}

std::optional<ClassIndex> Dataset::chosenPositive() const {
    if (Dataset(classes_).classes_ == classes_) {
        return std::nullopt;
    }
    return static_cast<ClassIndex>(classes_.size() - 1);
}

void Dataset::setAgainstRest(ClassIndex index) {
    const std::string name = classes_[index];
    const std::string rest = name == "rest" ? "others" : "rest";
    std::vector<std::string> renamed(classes_.size(), rest);
    renamed[index] = name;
    replaceClasses({rest, name}, renamed);
}

void Dataset::ensureTwoClasses() {
    if (classes_.size() < 2) {
        addClass();
    }
}

bool Dataset::hasLabels() const {
    return !classes_.front().empty() || std::ranges::any_of(points_, &Point::classIndex);
}

std::vector<ClassPair> Dataset::classPairs() const {
    std::vector<bool> present(classes_.size());
    for (const Point& point : points_) {
        present[point.classIndex] = true;
    }
    std::vector<ClassPair> pairs;
    for (ClassIndex first = 0; first < present.size(); ++first) {
        for (ClassIndex second = first + 1; present[first] && second < present.size(); ++second) {
            if (present[second]) {
                pairs.push_back({first, second});
            }
        }
    }
    return pairs;
}

Dataset Dataset::pairOnly(ClassPair pair) const {
    Dataset part = *this;
    part.pair_ = pair;
    for (std::vector<Point>* group : {&part.points_, &part.testPoints_}) {
        std::erase_if(*group, [pair](const Point& point) { return !pair.holds(point.classIndex); });
    }
    return part;
}

void Dataset::setTestPoints(std::vector<Point> points) {
    if (points.size() > limits::points) {
        throw InputError(translated("a scene holds %1 test points at most.", countText(limits::points)));
    }
    checkItemCount(form_, points.size());
    testPoints_ = std::move(points);
    for (Point& point : testPoints_) {
        point.position =
            kind() == ItemKind::Gaussian ? point.item->gaussian().mean : placeFor(point.position);
    }
}

void Dataset::setOnLine(bool on) {
    if (on) {
        requirePoints();
    }
    onLine_ = on;
    if (!on) {
        return;
    }
    for (std::vector<Point>* group : {&points_, &testPoints_}) {
        for (Point& point : *group) {
            point.position.x2 = 0;
        }
    }
    axisNames_[1].clear();
    if (scaling_) {
        scaling_ = {{scaling_->mean.x1, 0}, {scaling_->deviation.x1, 1}};
    }
}

Vec2 Scaling::undo(Vec2 x) const {
    const auto axis = [](double value, double centre, double unit) {
        const double raw = snapToZero(centre + unit * value, 4 * (std::abs(centre) + std::abs(unit * value)));
        const double round = roundedToDigits(raw, 12);
        return std::abs(round - raw) <= roundOff(std::abs(centre) + std::abs(raw)) ? round : raw;
    };
    return {axis(x.x1, mean.x1, deviation.x1), axis(x.x2, mean.x2, deviation.x2)};
}

Scaling spreadOf(std::span<const Vec2> points) {
    Scaling spread;
    const auto n = static_cast<double>(std::max<std::size_t>(points.size(), 1));
    for (double Vec2::* axis : {&Vec2::x1, &Vec2::x2}) {
        AccurateSum sum;
        for (const Vec2 x : points) {
            sum.add(x.*axis);
        }
        const double mean = sum.value() / n;
        AccurateSum squares;
        for (const Vec2 x : points) {
            const double offset = snapToZero(x.*axis - mean, std::abs(mean) / 4);
            squares.add(offset, offset);
        }
        spread.mean.*axis = mean;
        spread.deviation.*axis = std::sqrt(squares.value() / n);
    }
    return spread;
}

// An axis without spread is only centred.
void Dataset::setStandardised(bool on, std::optional<ClassPair> pair) {
    if (on == isStandardised() || (on && points_.empty())) {
        return;
    }
    if (kind() == ItemKind::Vector) {
        standardiseFeatures(on, pair);
        return;
    }
    if (hasItems()) {
        throw InputError(
            translated("%1 have no features to standardise. The kernel normalize(…) evens their sizes.",
                       pluralOf(kind())));
    }
    Scaling scaling = scaling_.value_or(Scaling());
    if (on) {
        scaling = spreadOf(pair ? pairOnly(*pair).positions() : positions());
        for (double* deviation : {&scaling.deviation.x1, &scaling.deviation.x2}) {
            *deviation = *deviation == 0 ? 1 : *deviation;
        }
    }
    for (std::vector<Point>* group : {&points_, &testPoints_}) {
        for (Point& point : *group) {
            point.position = on ? scaling.apply(point.position) : scaling.undo(point.position);
            if (!std::isfinite(point.position.x1) || !std::isfinite(point.position.x2) ||
                !std::isfinite(length(scaling.deviation))) {
                throw InputError(translated("these coordinates are too large to be rescaled in a double."));
            }
        }
    }
    scaling_ = on ? std::optional(scaling) : std::nullopt;
}

bool Dataset::hasUnequalRanges() const {
    if (kind() != ItemKind::Vector || form_.imageWidth > 0) {
        return !hasItems() && boundingBox(positions()).isNarrow();
    }
    Interval deviations{infinity, 0};
    for (const Spread spread : featureSpreads()) {
        if (spread.deviation > 0) {
            deviations = {std::min(deviations.low, spread.deviation),
                          std::max(deviations.high, spread.deviation)};
        }
    }
    return deviations.high > 0 && Box{{}, {deviations.low, deviations.high}}.isNarrow();
}

bool Dataset::operator==(const Dataset& other) const {
    return std::tie(form_, points_, testPoints_, classes_, axisNames_, scaling_, pair_, onLine_) ==
           std::tie(other.form_, other.points_, other.testPoints_, other.classes_, other.axisNames_,
                    other.scaling_, other.pair_, other.onLine_);
}

} // namespace kernelscope
