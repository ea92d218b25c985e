#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/numerics.h"
#include "core/data/dataset.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

namespace kernelscope {

// The members of `Dataset` for items that are not points of the plane.

void checkItemCount(const ItemForm& form, std::size_t count) {
    const bool isNumbers = form.kind == ItemKind::Point || form.kind == ItemKind::Vector;
    if (const std::size_t most = isNumbers ? limits::points : limits::items; count > most) {
        throw InputError(
            translated("there are %1 %2, past the limit of %3. Keep a sample of them, as with --sample 1000.",
                       countText(count), pluralOf(form.kind), countText(most)));
    }
    if (const std::size_t most = limits::fileBytes / sizeof(double); count * form.features.size() > most) {
        throw InputError(translated("%1 vectors of %2 features are past the limit of %3 numbers. Keep a "
                                    "sample of them, as with --sample 1000.",
                                    countText(count), countText(form.features.size()), countText(most)));
    }
}

void Dataset::requirePoints() const {
    if (hasItems()) {
        throw InputError(translated("this is for points of the plane, and these are %1.", pluralOf(kind())));
    }
}

void Dataset::setForm(ItemForm form) {
    if (form.features.size() > limits::features) {
        throw InputError(translated("there are %1 features, past the limit of %2.",
                                    countText(form.features.size()), countText(limits::features)));
    }
    form_ = std::move(form);
}

PointId Dataset::addItem(ItemPointer item, ClassIndex classIndex) {
    checkItemCount(form_, size() + 1);
    const Vec2 position = kind() == ItemKind::Gaussian ? item->gaussian().mean : Vec2{};
    points_.push_back({position, classIndex, PointId{nextId_++}, std::move(item)});
    return points_.back().id;
}

void Dataset::setItem(std::size_t index, Item::Content content) {
    Point& point = points_[index];
    point.item = makeItem(std::move(content), point.item->target);
    point.position = kind() == ItemKind::Gaussian ? point.item->gaussian().mean : Vec2{};
}

std::vector<ItemPointer> Dataset::items() const {
    std::vector<ItemPointer> all(size());
    std::ranges::transform(points_, all.begin(), &Point::item);
    return all;
}

void Dataset::trainOnTestPoints() {
    for (const Point& point : std::exchange(testPoints_, {})) {
        if (kind() == ItemKind::GramRow && !point.item->gramRow().column) {
            throw InputError(translated("the kernel's values among the test rows are not known."));
        }
        hasItems() ? addItem(point.item, point.classIndex) : add(point.position, point.classIndex);
    }
}

Dataset Dataset::placedAt(std::span<const Vec2> places) const {
    Dataset placed = *this;
    for (std::size_t i = 0; i < places.size(); ++i) {
        (i < size() ? placed.points_[i] : placed.testPoints_[i - size()]).position = places[i];
    }
    return placed;
}

double Dataset::targetOf(const Point& point) const {
    if (!point.item) {
        return point.position.x2;
    }
    if (const std::optional<double> target = point.item->target) {
        return *target;
    }
    return parseNumber(classes_[point.classIndex]).value_or(point.classIndex == 0 ? -1 : 1);
}

std::vector<Spread> Dataset::featureSpreads() const {
    const auto count = static_cast<double>(std::max<std::size_t>(size(), 1));
    std::vector<Spread> spreads(form_.features.size(), {0, 0});
    // Sums around the first vector leave a constant feature with no deviation at all.
    for (const Point& point : points_) {
        const std::vector<double>& x = point.item->vector();
        const std::vector<double>& first = points_.front().item->vector();
        for (std::size_t k = 0; k < spreads.size(); ++k) {
            spreads[k].mean += x[k] - first[k];
        }
    }
    for (std::size_t k = 0; size() > 0 && k < spreads.size(); ++k) {
        spreads[k].mean = points_.front().item->vector()[k] + spreads[k].mean / count;
    }
    for (const Point& point : points_) {
        const std::vector<double>& x = point.item->vector();
        for (std::size_t k = 0; k < spreads.size(); ++k) {
            spreads[k].deviation += (x[k] - spreads[k].mean) * (x[k] - spreads[k].mean);
        }
    }
    for (Spread& spread : spreads) {
        spread.deviation = std::sqrt(spread.deviation / count);
    }
    return spreads;
}

void Dataset::standardiseFeatures(bool on, std::optional<ClassPair> pair) {
    std::vector<Spread> scaling = form_.scaling;
    if (on) {
        scaling = pair ? pairOnly(*pair).featureSpreads() : featureSpreads();
        for (Spread& spread : scaling) {
            spread.deviation = spread.deviation == 0 ? 1 : spread.deviation;
        }
    }
    for (std::vector<Point>* group : {&points_, &testPoints_}) {
        for (Point& point : *group) {
            std::vector<double> x = point.item->vector();
            for (std::size_t k = 0; k < x.size(); ++k) {
                x[k] = on ? scaling[k].apply(x[k]) : scaling[k].undo(x[k]);
                if (!std::isfinite(x[k]) || !std::isfinite(scaling[k].deviation)) {
                    throw InputError(translated("these features are too large to be rescaled in a double."));
                }
            }
            point.item = makeItem(std::move(x), point.item->target);
        }
    }
    form_.scaling = on ? std::move(scaling) : std::vector<Spread>();
}

} // namespace kernelscope
