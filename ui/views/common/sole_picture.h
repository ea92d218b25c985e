#pragma once

#include "ui/views/common/view_content.h"

#include <functional>
#include <span>
#include <vector>

namespace kernelscope {

// The layout of a view that is one large picture: a heading, the picture, a key and a line of formula.

struct KeyEntry {
    enum class Mark { Line, Dashed, Dot, Ring, Patch };

    Mark mark = Mark::Line;
    QColor colour;
    Formula name;
};

struct Captions {
    QString heading;
    std::vector<KeyEntry> key;
    Formula formula;
    QString prose;
};

/// The picture gets all the room that the captions leave, unless that is more than `tallest` times its width.
void paintSolePicture(ViewPainter& out, const Captions& captions,
                      const std::function<void(const QRectF&)>& picture, double tallest = 1);

struct AxisTitles {
    Formula across;
    Formula up;
};

/// Paints the titles at the edges of `area`, and returns the frame that they leave for a chart.
QRectF paintAxisTitles(ViewPainter& out, const QRectF& area, const AxisTitles& titles);

Series seriesThrough(std::span<const Vec2> points, const QColor& colour,
                     Series::Style style = Series::Style::Line, double width = 2.6);

/// Points on the graph of a function, evenly over this range.
std::vector<Vec2> graphOver(Interval range, const std::function<double(double)>& function);

/// From the least to the greatest value, and a little beyond both.
ChartAxis axisAround(double low, double high);

inline QPointF placeOnChart(const ChartDrawing& chart, Vec2 value) {
    return chart.toPage({value.x1, value.x2});
}

/// A dot or a ring, as the key has them.
void paintSpot(ViewPainter& out, QPointF centre, KeyEntry::Mark mark, const QColor& colour,
               double radius = 6);

double largeMarkerRadius(std::size_t count);

/// As `paintOnChart`, with markers as large as the canvas has.
void paintLargeMarkers(ViewPainter& out, const ChartDrawing& chart, const Frame& frame,
                       std::span<const Vec2> values);

/// With three significant digits.
Formula roundedNumber(double value);

/// The content of a view that is given more points than it takes.
ContentPointer tooManyPoints(std::size_t most);

/// Why a view of two labelled classes does not apply to this run, or null if it does.
ContentPointer whyNoTwoClasses(const Run& run);

} // namespace kernelscope
