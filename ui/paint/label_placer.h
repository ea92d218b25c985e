#pragma once

#include <QLineF>
#include <QRectF>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace kernelscope {

/// Finds places for labels where they cover nothing and no line runs through them. A label that another point
/// could claim gets a leader, and no leader meets a point, a label or another leader.
class LabelPlacer {
public:
    struct Place {
        QRectF rect;
        bool overLine = false;        ///< nowhere near was clear: the label needs a plate behind it
        std::optional<QLineF> leader; ///< where it would not belong to its point without one
        QPointF anchor;
    };

    explicit LabelPlacer(QSize area);

    void avoidLine(QLineF line);
    /// A label covers this only if there is no other place at all.
    void avoidBoundary(QLineF line);
    void avoid(const QRectF& rect);
    /// Labels keep `reach` away from it, and leaders `radius`.
    void avoidPoint(QPointF centre, double radius, double reach);
    /// At least `clearance` from `anchor`. Empty if there is no room at all. The place is then taken.
    std::optional<Place> place(QPointF anchor, double clearance, QSizeF size) {
        return place(std::span(&anchor, 1), clearance, size);
    }
    /// For the label of a line, which may stand by any of these places on it. The earlier are better.
    std::optional<Place> place(std::span<const QPointF> anchors, double clearance, QSizeF size);

private:
    enum class Use : std::uint8_t { Free, Line, Boundary, Taken };

    struct Choice {
        std::optional<Place> place;
        double cost = 1e9; ///< as a length of leader
    };

    struct Spot {
        QPointF centre;
        double radius;
    };

    QRect cellsOf(const QRectF& rect) const;
    Use& cell(int column, int row);
    void mark(QLineF line, Use use);
    Use worstUse(const QRectF& rect);
    /// How far the nearest point other than the anchor is.
    double gapToOthers(const QRectF& rect, QPointF anchor) const;
    void improve(Choice& best, QPointF anchor, double clearance, double further, QSizeF size);
    bool isClear(QLineF leader, QPointF anchor) const;
    Place take(const Place& place);

    std::vector<QRectF> placed_;
    std::vector<QLineF> leaders_;
    std::vector<Spot> points_;
    QRectF area_;
    int columns_;
    int rows_;
    std::vector<Use> cells_;
};

} // namespace kernelscope
