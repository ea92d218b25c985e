#include "ui/paint/label_placer.h"

#include "core/geometry/polyline.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace kernelscope {
namespace {

constexpr int cellSize = 3;

QPointF nearestIn(const QRectF& rect, QPointF to) {
    return {std::clamp(to.x(), rect.left(), rect.right()), std::clamp(to.y(), rect.top(), rect.bottom())};
}

double gapBetween(const QRectF& rect, QPointF point) {
    const QPointF way = nearestIn(rect, point) - point;
    return std::sqrt(QPointF::dotProduct(way, way));
}

// The rectangle, pushed out from the anchor in this direction until its nearest point is `distance` away.
QRectF pushedOut(QPointF anchor, QSizeF size, double angle, double distance) {
    const QPointF direction(std::cos(angle), -std::sin(angle));
    const auto shift = [](double component, double extent) {
        return std::clamp(2.5 * component, -1.0, 1.0) * extent / 2;
    };
    QRectF rect({}, size);
    rect.moveCenter(anchor + distance * direction +
                    QPointF(shift(direction.x(), size.width()), shift(direction.y(), size.height())));
    return rect;
}

} // namespace

LabelPlacer::LabelPlacer(QSize area)
    : area_({}, area), columns_(area.width() / cellSize + 1), rows_(area.height() / cellSize + 1),
      cells_(static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_)) {}

QRect LabelPlacer::cellsOf(const QRectF& rect) const {
    const QRectF inside = rect & area_;
    const auto index = [](double position) { return static_cast<int>(position / cellSize); };
    return inside.isEmpty() ? QRect()
                            : QRect(QPoint(index(inside.left()), index(inside.top())),
                                    QPoint(index(inside.right()), index(inside.bottom())));
}

LabelPlacer::Use& LabelPlacer::cell(int column, int row) {
    return cells_[static_cast<std::size_t>(row) * static_cast<std::size_t>(columns_) +
                  static_cast<std::size_t>(column)];
}

void LabelPlacer::avoidLine(QLineF line) {
    mark(line, Use::Line);
}

void LabelPlacer::avoidBoundary(QLineF line) {
    mark(line, Use::Boundary);
}

void LabelPlacer::avoidPoint(QPointF centre, double radius, double reach) {
    points_.push_back({centre, radius});
    // Two bars, so that a label can come close on a diagonal.
    for (const QPointF half : {QPointF(reach, 0.6 * reach), QPointF(0.6 * reach, reach)}) {
        avoid({centre - half, centre + half});
    }
}

void LabelPlacer::mark(QLineF line, Use use) {
    const int steps = static_cast<int>(std::min(line.length(), 1e5) / 2) + 1;
    for (int k = 0; k <= steps; ++k) {
        const QPointF p = line.pointAt(static_cast<double>(k) / steps);
        if (area_.contains(p)) {
            Use& known = cell(static_cast<int>(p.x() / cellSize), static_cast<int>(p.y() / cellSize));
            known = std::max(known, use);
        }
    }
}

void LabelPlacer::avoid(const QRectF& rect) {
    const QRect cells = cellsOf(rect);
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        std::fill_n(&cell(cells.left(), row), cells.width(), Use::Taken);
    }
}

LabelPlacer::Use LabelPlacer::worstUse(const QRectF& rect) {
    if (!area_.contains(rect)) {
        return Use::Taken;
    }
    const QRect cells = cellsOf(rect);
    Use worst = Use::Free;
    for (int row = cells.top(); row <= cells.bottom() && worst != Use::Taken; ++row) {
        const Use* first = &cell(cells.left(), row);
        worst = std::max(worst, *std::max_element(first, first + cells.width()));
    }
    return worst;
}

// Points under the anchor's own marker cannot be told from it, with a leader or without.
double LabelPlacer::gapToOthers(const QRectF& rect, QPointF anchor) const {
    double least = 1e9;
    for (const Spot& other : points_) {
        if (const double gap = gapBetween(rect, other.centre);
            gap < least && QLineF(anchor, other.centre).length() > other.radius) {
            least = gap;
        }
    }
    return least;
}

bool LabelPlacer::isClear(QLineF leader, QPointF anchor) const {
    const auto meetsPoint = [&](const Spot& other) {
        return distanceToSegment({other.centre.x(), other.centre.y()}, {leader.x1(), leader.y1()},
                                 {leader.x2(), leader.y2()}) < other.radius + 1 &&
               QLineF(anchor, other.centre).length() > other.radius;
    };
    const auto meetsLeader = [&](const QLineF& other) {
        return leader.intersects(other) == QLineF::BoundedIntersection;
    };
    if (std::ranges::any_of(points_, meetsPoint) || std::ranges::any_of(leaders_, meetsLeader)) {
        return false;
    }
    const int steps = static_cast<int>(leader.length() / 2) + 1;
    for (int k = 0; k <= steps; ++k) {
        const QPointF p = leader.pointAt(static_cast<double>(k) / steps);
        if (std::ranges::any_of(placed_, [p](const QRectF& label) { return label.contains(p); })) {
            return false;
        }
    }
    return true;
}

LabelPlacer::Place LabelPlacer::take(const Place& place) {
    avoid(place.rect);
    placed_.push_back(place.rect);
    if (place.leader) {
        mark(*place.leader, Use::Taken);
        leaders_.push_back(*place.leader);
    }
    return place;
}

void LabelPlacer::improve(Choice& best, QPointF anchor, double clearance, double further, QSizeF size) {
    // In parts of 32 of a turn: the diagonals first, starting up and to the right.
    constexpr std::array directions{4, 12, 28, 20, 0, 16, 8,  24, 2,  6,  10, 14, 18, 22, 26, 30,
                                    1, 3,  5,  7,  9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31};
    constexpr std::array costOfUse{0.0, 70.0, 1000.0};
    constexpr double costBesideAnother = 50;
    constexpr double shortestLeader = 12;
    const bool isLed = further >= shortestLeader;
    for (std::size_t k = 0; k < directions.size() && further < best.cost; ++k) {
        const QRectF rect =
            pushedOut(anchor, size, directions[k] * std::numbers::pi / 16, clearance + further);
        const Use use = worstUse(rect);
        if (use == Use::Taken || further + costOfUse[static_cast<std::size_t>(use)] >= best.cost) {
            continue;
        }
        const QLineF ray(anchor, nearestIn(rect, anchor));
        const QLineF leader(ray.pointAt(0.8 * clearance / ray.length()), ray.p2());
        const double gap = gapToOthers(rect, anchor);
        const double cost =
            further + costOfUse[static_cast<std::size_t>(use)] + (isLed && gap < 18 ? costBesideAnother : 0);
        if (cost < best.cost && (isLed ? isClear(leader, anchor) : gap >= ray.length() + 4)) {
            best = {Place{rect, use != Use::Free, isLed ? std::optional(leader) : std::nullopt, anchor},
                    cost};
        }
    }
}

std::optional<LabelPlacer::Place> LabelPlacer::place(std::span<const QPointF> anchors, double clearance,
                                                     QSizeF size) {
    Choice best;
    for (const double further : {0, 6, 14, 24, 36, 52, 72, 96, 124, 160}) {
        for (const QPointF anchor : anchors) {
            improve(best, anchor, clearance, further, size);
        }
    }
    return best.place ? std::optional(take(*best.place)) : std::nullopt;
}

} // namespace kernelscope
