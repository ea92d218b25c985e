#pragma once

#include "core/base/vec2.h"
#include "core/data/item.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kernelscope {

class Random;

/// Stays with a point through moves, reordering and undo. It is not saved.
enum class PointId : std::uint32_t {};

/// A place in the ordered class names.
using ClassIndex = std::uint32_t;

/// The classes that play y = −1 and y = +1. The first is the earlier.
struct ClassPair {
    ClassIndex negative = 0;
    ClassIndex positive = 1;

    bool holds(ClassIndex index) const { return index == negative || index == positive; }
    bool operator==(const ClassPair&) const = default;
};

/// A point of the plane, or an item of another kind. Then its position is a Gaussian's mean, and otherwise 0.
struct Point {
    Vec2 position;
    ClassIndex classIndex = 0;
    PointId id{};
    ItemPointer item; ///< null for a point of the plane

    /// The id is identity, not content.
    bool operator==(const Point& other) const {
        return position == other.position && classIndex == other.classIndex &&
               (item == other.item || (item && other.item && *item == *other.item));
    }
};

/// What standardising did: x ↦ (x − mean) / deviation on each axis.
struct Scaling {
    Vec2 mean;
    Vec2 deviation{1, 1};

    Vec2 apply(Vec2 x) const { return {(x.x1 - mean.x1) / deviation.x1, (x.x2 - mean.x2) / deviation.x2}; }
    /// Without the digits that only round-off put there, so that 19 comes back as 19.
    Vec2 undo(Vec2 x) const;
    bool operator==(const Scaling&) const = default;
};

/// The mean and the standard deviation of some points. The variance divides by n, as scikit-learn's does.
Scaling spreadOf(std::span<const Vec2> points);

/// The mean and the standard deviation of one feature.
struct Spread {
    double mean = 0;
    double deviation = 1;

    double apply(double x) const { return (x - mean) / deviation; }
    double undo(double x) const { return Scaling{{mean, 0}, {deviation, 1}}.undo({x, 0}).x1; }
    bool operator==(const Spread&) const = default;
};

/// What the items of a data set have in common.
struct ItemForm {
    ItemKind kind = ItemKind::Point;
    std::vector<std::string> features; ///< the names of a vector's entries
    std::size_t imageWidth = 0;  ///< unless it is 0, a vector is an image with this many pixels in a row
    std::vector<Spread> scaling; ///< of each feature, while the vectors are standardised

    bool operator==(const ItemForm&) const = default;
};

/// Points in their order, and their named classes. With two classes the earlier is y = −1, the later y = +1.
/// Points from a table without a class column have the class with the empty name.
class Dataset {
public:
    /// No points; the classes "-1" and "1".
    Dataset() = default;
    /// No points; these classes, ordered by name (by value where all are numbers), and with "+" last. Throws
    /// InputError.
    explicit Dataset(std::vector<std::string> classes);

    const std::vector<Point>& points() const { return points_; }
    const std::vector<std::string>& classes() const { return classes_; }
    std::size_t size() const { return points_.size(); }
    std::vector<Vec2> positions() const;
    /// With those of the test points, and the corners of the box around each Gaussian's ellipse.
    std::vector<Vec2> allPositions() const;
    std::optional<std::size_t> indexOf(PointId id) const;
    std::optional<ClassIndex> classCalled(std::string_view name) const;
    bool hasLabels() const;

    /// There are more than two classes, and this is not the data of one pair of them.
    bool hasManyClasses() const { return classes_.size() > 2 && !pair_; }
    /// Each two of the classes that have points, in order.
    std::vector<ClassPair> classPairs() const;
    /// The points of two classes. They keep their ids and the numbers of their classes.
    Dataset pairOnly(ClassPair pair) const;
    ClassPair sides() const { return pair_.value_or(ClassPair()); }
    double label(std::size_t index) const { return points_[index].classIndex == sides().negative ? -1 : 1; }
    /// The two sides, or all of many classes.
    std::vector<ClassIndex> classesInPlay() const;
    /// The class that a positive f stands for, or that any other does.
    ClassIndex classOfSign(double f) const { return f > 0 ? sides().positive : sides().negative; }

    /// Throws InputError past the limit on points.
    PointId add(Vec2 position, ClassIndex classIndex);
    /// Of the other kinds of item, only a Gaussian has a place to be moved from. For the rest this throws
    /// InputError.
    void move(std::size_t index, Vec2 position);
    void setClass(std::size_t index, ClassIndex classIndex) { points_[index].classIndex = classIndex; }
    /// To the next class, and from the last to the first.
    void flip(std::size_t index) {
        setClass(index, (points_[index].classIndex + 1) % static_cast<ClassIndex>(classes_.size()));
    }
    void reorder(std::size_t from, std::size_t to);
    void remove(PointId id);
    template <class Predicate>
    void removeIf(Predicate doomed) {
        std::erase_if(points_, doomed);
    }
    void removeAt(const std::vector<bool>& doomed);
    /// Keeps this many points at most, in their order.
    void keepSample(Random& random, std::size_t count);
    void shuffle(Random& random);
    /// Deals the points' x₂ out again, which ends any link between the coordinates and keeps each one's
    /// values.
    void shuffleX2(Random& random);

    /// Names one more class, with no points yet. Throws InputError past the limit on classes.
    ClassIndex addClass();
    /// Names a second class where there is one only, so that points of it can be added.
    void ensureTwoClasses();
    /// Moves a class to the end of the order, so that it is y = +1 against every other.
    void makePositive(ClassIndex index);
    /// The class that `makePositive` has moved out of the usual order, if any.
    std::optional<ClassIndex> chosenPositive() const;
    /// Joins all other classes into one, which is y = −1.
    void setAgainstRest(ClassIndex index);

    ItemKind kind() const { return form_.kind; }
    bool hasItems() const { return kind() != ItemKind::Point; }
    /// The points' positions are where they are: they are points of the plane, or Gaussians there.
    bool liesInPlane() const { return !hasItems() || kind() == ItemKind::Gaussian; }
    const ItemForm& form() const { return form_; }
    /// For a data set that is still empty. Throws InputError past the limit on features.
    void setForm(ItemForm form);
    /// The item must have the data set's form. Throws InputError past the limit on items.
    PointId addItem(ItemPointer item, ClassIndex classIndex);
    /// It keeps its class and its target. Throws InputError as `makeItem` does.
    void setItem(std::size_t index, Item::Content content);
    std::vector<ItemPointer> items() const;
    /// A test point becomes a point to train on. Throws InputError as `add` does.
    void trainOnTestPoints();
    /// The points at these places of a picture, with their ids. The first are for the points, and the rest
    /// for the test points.
    Dataset placedAt(std::span<const Vec2> places) const;
    /// What a regression fits: x₂ of a point. An item without a target has its class as a number, or as ±1.
    double targetOf(const Point& point) const;
    /// Of each entry of the vectors.
    std::vector<Spread> featureSpreads() const;

    /// Points that no learner sees, to measure its errors on.
    const std::vector<Point>& testPoints() const { return testPoints_; }
    /// Throws InputError past the limit on points.
    void setTestPoints(std::vector<Point> points);

    /// There is one feature: every point has x₂ = 0, wherever it is added or moved.
    bool isOnLine() const { return onLine_; }
    void setOnLine(bool on);
    Vec2 placeFor(Vec2 x) const { return {x.x1, onLine_ ? 0 : x.x2}; }

    /// Empty for x₁ and x₂.
    const std::array<std::string, 2>& axisNames() const { return axisNames_; }
    void setAxisNames(std::array<std::string, 2> names) { axisNames_ = std::move(names); }

    /// Present while the coordinates are standardised ones.
    const std::optional<Scaling>& scaling() const { return scaling_; }
    bool isStandardised() const { return scaling_ || !form_.scaling.empty(); }
    /// Only records it: the points are taken to be scaled already.
    void setScaling(const Scaling& scaling) { scaling_ = scaling; }
    /// To mean 0 and variance 1 on each axis, or back. With a pair, it is that pair's points which get that
    /// mean and variance. Test points follow. Throws InputError where that overflows.
    void setStandardised(bool on, std::optional<ClassPair> pair = std::nullopt);
    /// One range is over 20 times the other, so that a kernel sees hardly anything of the narrow axis.
    bool hasUnequalRanges() const;

    bool operator==(const Dataset& other) const;

private:
    /// `renamed` gives each old class its name among the new ones.
    void replaceClasses(std::vector<std::string> classes, const std::vector<std::string>& renamed);

    void standardiseFeatures(bool on, std::optional<ClassPair> pair);
    /// Throws InputError for items, saying that they have no coordinates.
    void requirePoints() const;

    ItemForm form_;
    std::vector<Point> points_;
    std::vector<Point> testPoints_;
    std::vector<std::string> classes_{"-1", "1"};
    std::array<std::string, 2> axisNames_;
    std::optional<Scaling> scaling_;
    std::optional<ClassPair> pair_;
    bool onLine_ = false;
    std::uint32_t nextId_ = 1;
};

/// Throws InputError if a scene cannot hold so many of this form.
void checkItemCount(const ItemForm& form, std::size_t count);

} // namespace kernelscope
