#pragma once

#include "core/base/random.h"
#include "core/homework/worksheet.h"
#include "core/learners/run.h"

#include <initializer_list>
#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace kernelscope {

// What the exercises share. The order of all draws is part of every worksheet, so it must never change. The
// order of a function's arguments is up to the compiler, so each draw is a statement of its own.

/// From `low` to `high`, with both.
double drawWhole(Random& random, int low, int high);
/// Different points with whole coordinates between −reach and reach. None is the origin.
std::vector<Vec2> drawPoints(Random& random, std::size_t count, int reach);
/// ±1 in random order. One class has half of them, rounded down.
std::vector<double> drawLabels(Random& random, std::size_t count);

Scene exerciseScene(std::span<const Vec2> points, std::span<const double> labels, std::string_view kernel,
                    std::string_view learner);
/// For questions about the kernel alone. The classes alternate.
Scene kernelScene(std::span<const Vec2> points, std::string_view kernel);
/// Replaces %1 to %9 in an expression.
std::string withNumbers(std::string_view expression, std::initializer_list<double> numbers);

/// The numbers without their round-off, if each is a fraction whose denominator is at most this.
std::optional<std::vector<double>> smallFractions(std::span<const double> numbers, int denominator);

/// The scene's Gram matrix, row by row.
std::vector<double> gramEntries(const Scene& scene);
double largestSize(std::span<const double> numbers);
std::vector<double> alphasOf(const Snapshot& snapshot);
/// y·f at each point.
std::vector<double> marginsOf(const Scene& scene, const Snapshot& snapshot);

/// A card for each row of the Gram matrix, which works out its entries from the diagonal on.
std::vector<WorkingStep> gramWorking(const Scene& scene);

/// As `WorkingStep::modelStep`, the finished model.
inline constexpr std::size_t finishedModel = std::numeric_limits<std::size_t>::max();

} // namespace kernelscope
