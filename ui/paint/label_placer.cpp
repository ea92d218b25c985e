#include "ui/paint/label_placer.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kernelscope {
namespace {

constexpr int cellSize = 3;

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
    const int steps = static_cast<int>(std::min(line.length(), 1e5) / 2) + 1;
    for (int k = 0; k <= steps; ++k) {
        const QPointF p = line.pointAt(static_cast<double>(k) / steps);
        if (area_.contains(p)) {
            Use& use = cell(static_cast<int>(p.x() / cellSize), static_cast<int>(p.y() / cellSize));
            use = std::max(use, Use::Line);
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

bool LabelPlacer::crossesLabel(QLineF line) const {
    const int steps = static_cast<int>(line.length()) + 1;
    for (int k = 0; k <= steps; ++k) {
        const QPointF p = line.pointAt(static_cast<double>(k) / steps);
        if (std::ranges::any_of(placed_, [p](const QRectF& label) { return label.contains(p); })) {
            return true;
        }
    }
    return false;
}

LabelPlacer::Place LabelPlacer::take(const Place& place) {
    avoid(place.rect);
    placed_.push_back(place.rect);
    if (place.leader) {
        avoidLine(*place.leader);
    }
    return place;
}

std::optional<LabelPlacer::Place> LabelPlacer::place(QPointF anchor, double clearance, QSizeF size) {
    std::optional<Place> onPlate;
    for (const double further : {0, 9, 26, 48, 80, 120}) {
        // In sixteenths of a turn: the diagonals first, starting up and to the right.
        for (const int direction : {2, 6, 14, 10, 0, 8, 4, 12, 1, 3, 5, 7, 9, 11, 13, 15}) {
            const QRectF rect =
                pushedOut(anchor, size, direction * std::numbers::pi / 8, clearance + further);
            const QLineF ray(anchor, {std::clamp(anchor.x(), rect.left(), rect.right()),
                                      std::clamp(anchor.y(), rect.top(), rect.bottom())});
            const QLineF leader(ray.pointAt(0.8 * clearance / ray.length()), ray.p2());
            const Use use = worstUse(rect);
            if (use == Use::Taken || crossesLabel(leader)) {
                continue;
            }
            const Place found{rect, use == Use::Line, further > 9 ? std::optional(leader) : std::nullopt};
            if (use == Use::Free) {
                return take(found);
            }
            onPlate = onPlate.value_or(found);
        }
    }
    return onPlate ? std::optional(take(*onPlate)) : std::nullopt;
}

} // namespace kernelscope
