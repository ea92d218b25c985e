#include "core/homework/drawing.h"
#include "core/homework/exercises.h"
#include "core/homework/hard_margin_sheet.h"
#include "core/homework/sheet_text.h"
#include "core/homework/tolerance.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace kernelscope {

namespace {

/// Whether α + t·direction is, for some t, within the tolerance of what the student has given.
bool liesOnOptimalSegment(std::span<const double> given, std::span<const double> alpha,
                          std::span<const double> direction) {

    constexpr double roundOff = 1e-9;
    double earliest = -infinity;
    double latest = infinity;
    for (std::size_t i = 0; i < given.size(); ++i) {
        // No α is negative, but one that should be 0 gets the usual allowance.
        const double least = given[i] <= typing::zeroTolerance ? 0 : given[i] / (1 + answerTolerance);
        const double most = std::max(given[i], 0.0) / (1 - answerTolerance) + roundOff;
        if (given[i] < -typing::zeroTolerance) {
            return false;
        }
        const double low = (least - roundOff - alpha[i]) / direction[i];
        const double high = (most - alpha[i]) / direction[i];
        earliest = std::max(earliest, std::min(low, high));
        latest = std::min(latest, std::max(low, high));
    }
    return earliest <= latest;
}

} // namespace

// Each class has two points, and both pairs lie along the same direction.
std::optional<Worksheet> drawSvmTiesExercise(Random& random) {
    constexpr std::array<Vec2, 6> directions{{{1, 1}, {1, -1}, {2, 1}, {2, -1}, {1, 2}, {1, -2}}};
    const Vec2 along = directions.at(random.below(directions.size()));
    const std::vector<Vec2> starts = drawPoints(random, 2, 5);
    std::vector<std::size_t> places{0, 1, 2, 3};
    random.shuffle(places);

    std::vector<Vec2> points(4);
    std::vector<double> labels(4);
    std::vector<double> shift(4);
    for (std::size_t side = 0; side < 2; ++side) {
        const double steps = drawWhole(random, 1, 4);
        const std::size_t first = places[2 * side];
        const std::size_t second = places[2 * side + 1];
        points[first] = starts[side];
        points[second] = starts[side] + steps * along;
        labels[first] = labels[second] = side == 0 ? 1 : -1;
        // Moving this much α within both pairs changes neither w nor Σαy.
        shift[first] = -1 / steps;
        shift[second] = 1 / steps;
        if (std::max(std::abs(points[second].x1), std::abs(points[second].x2)) > 5) {
            return std::nullopt;
        }
    }
    // The pairs must face each other over some length, or else α is unique.
    const auto reach = [&](std::size_t place) { return dot(points[places[place]], along); };
    if (std::max(reach(0), reach(2)) >= std::min(reach(1), reach(3))) {
        return std::nullopt;
    }
    std::optional<Worksheet> sheet = hardMarginSheet(points, labels, 4);
    if (sheet) {
        Question& question = sheet->questions.front();
        question.isAlsoRight = [alpha = question.answer, shift](std::span<const double> given) {
            return liesOnOptimalSegment(given, alpha, shift);
        };
    }
    return sheet;
}

} // namespace kernelscope
