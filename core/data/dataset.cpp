#include "core/data/dataset.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text/number_text.h"
#include "core/text/words.h"

#include <algorithm>

namespace kernelscope {

Dataset::Dataset(std::vector<std::string> classes) {
    std::ranges::sort(classes);
    classes.erase(std::unique(classes.begin(), classes.end()), classes.end());
    if (classes.size() > 2) {
        throw InputError("there are " + countText(classes.size()) + " classes (" + inQuotes(classes[0]) +
                         ", " + inQuotes(classes[1]) + ", " + inQuotes(classes[2]) +
                         (classes.size() > 3 ? ", …" : "") + "), and Kernelscope separates two.");
    }
    if (std::ranges::all_of(classes, [](const std::string& name) { return parseNumber(name).has_value(); })) {
        std::ranges::stable_sort(classes, {},
                                 [](const std::string& name) { return parseNumber(name).value_or(0); });
    }
    if (!classes.empty()) {
        classes_ = std::move(classes);
    }
}

std::vector<Vec2> Dataset::positions() const {
    std::vector<Vec2> result(points_.size());
    std::ranges::transform(points_, result.begin(), &Point::position);
    return result;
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

PointId Dataset::add(Vec2 position, ClassIndex classIndex) {
    if (points_.size() >= limits::points) {
        throw InputError("a scene holds " + countText(limits::points) + " points at most.");
    }
    points_.push_back({position, classIndex, PointId{nextId_++}});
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

void Dataset::ensureTwoClasses() {
    if (classes_.size() == 2) {
        return;
    }
    const std::string only = classes_.front();
    std::string other = only == "other" ? "another" : "other";
    if (const auto value = parseNumber(only)) {
        other = *value == 1 ? "-1" : "1";
    }
    classes_ = Dataset({only, other}).classes_;
    for (Point& point : points_) {
        point.classIndex = classes_.front() == only ? 0 : 1;
    }
}

} // namespace kernelscope
