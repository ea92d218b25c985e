#pragma once

#include "core/data/vec2.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kernelscope {

/// Stays with a point through moves, reordering and undo. It is not saved.
enum class PointId : std::uint32_t {};

/// A place in the ordered class names.
using ClassIndex = std::uint32_t;

struct Point {
    Vec2 position;
    ClassIndex classIndex = 0;
    PointId id{};

    /// The id is identity, not content.
    bool operator==(const Point& other) const {
        return position == other.position && classIndex == other.classIndex;
    }
};

/// Points in their order, and their named classes. With two classes the earlier is y = −1, the later y = +1.
class Dataset {
public:
    /// No points; the classes "-1" and "1".
    Dataset() = default;
    /// No points; these classes, ordered by name (by value where all are numbers). Throws InputError.
    explicit Dataset(std::vector<std::string> classes);

    const std::vector<Point>& points() const { return points_; }
    const std::vector<std::string>& classes() const { return classes_; }
    std::size_t size() const { return points_.size(); }
    std::vector<Vec2> positions() const;
    double label(std::size_t index) const { return points_[index].classIndex == 0 ? -1 : 1; }
    /// The class that a positive f stands for, or that any other does.
    ClassIndex classOfSign(double f) const { return f > 0 ? 1 : 0; }
    std::optional<std::size_t> indexOf(PointId id) const;
    std::optional<ClassIndex> classCalled(std::string_view name) const;

    /// Throws InputError past the limit on points.
    PointId add(Vec2 position, ClassIndex classIndex);
    void move(std::size_t index, Vec2 position) { points_[index].position = position; }
    void setClass(std::size_t index, ClassIndex classIndex) { points_[index].classIndex = classIndex; }
    void flip(std::size_t index) { setClass(index, 1 - points_[index].classIndex); }
    void reorder(std::size_t from, std::size_t to);
    void remove(PointId id);
    template <class Predicate>
    void removeIf(Predicate doomed) {
        std::erase_if(points_, doomed);
    }
    /// Names a second class where there is one only, so that points of it can be added.
    void ensureTwoClasses();

    bool operator==(const Dataset& other) const {
        return points_ == other.points_ && classes_ == other.classes_;
    }

private:
    std::vector<Point> points_;
    std::vector<std::string> classes_{"-1", "1"};
    std::uint32_t nextId_ = 1;
};

} // namespace kernelscope
