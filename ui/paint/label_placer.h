#pragma once

#include <QLineF>
#include <QRectF>

#include <cstdint>
#include <optional>
#include <vector>

namespace kernelscope {

/// Finds places for labels where they cover nothing and no line runs through them.
class LabelPlacer {
public:
    struct Place {
        QRectF rect;
        bool overLine = false;        ///< nowhere was clear: the label needs a plate behind it
        std::optional<QLineF> leader; ///< where it is too far to belong to its point without one
    };

    explicit LabelPlacer(QSize area);

    void avoidLine(QLineF line);
    void avoid(const QRectF& rect);
    /// At least `clearance` from `anchor`. Empty if there is no room at all. The place is then taken.
    std::optional<Place> place(QPointF anchor, double clearance, QSizeF size);

private:
    enum class Use : std::uint8_t { Free, Line, Taken };

    QRect cellsOf(const QRectF& rect) const;
    Use& cell(int column, int row);
    Use worstUse(const QRectF& rect);
    bool crossesLabel(QLineF line) const;
    Place take(const Place& place);

    std::vector<QRectF> placed_;
    QRectF area_;
    int columns_;
    int rows_;
    std::vector<Use> cells_;
};

} // namespace kernelscope
