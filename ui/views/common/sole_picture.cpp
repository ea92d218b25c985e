#include "ui/views/common/sole_picture.h"

#include "core/text/number_text.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include "ui/views/common/chart_points.h"

#include <QCoreApplication>
#include <QPainter>
#include <algorithm>

namespace kernelscope {

namespace {

constexpr int captionSize = 17;

/// The entries of a key, side by side in as many rows as they need.
class FlowingKey {
public:
    FlowingKey(const std::vector<KeyEntry>& entries, double width) {
        constexpr double between = 18;
        placed_.reserve(entries.size());
        QPointF pen;
        for (const KeyEntry& entry : entries) {
            Typeset name(entry.name, captionSize, width - markWidth);
            const double own = markWidth + name.size().width();
            if (pen.x() > 0 && pen.x() + own > width) {
                pen = {0, height_};
            }
            height_ = std::max(height_, pen.y() + std::max(name.size().height(), 23.0));
            placed_.push_back({entry, std::move(name), pen});
            pen.rx() += own + between;
        }
    }

    double height() const { return height_; }

    void paint(ViewPainter& out, QPointF corner) const {
        for (const Placed& placed : placed_) {
            const QPointF at = corner + placed.at;
            paintMark(out, placed.entry, at + QPointF(10, 12));
            placed.name.paint(out.painter(), at + QPointF(markWidth, 0), out.theme().ink);
            out.note(placed.entry.name);
        }
    }

private:
    static constexpr double markWidth = 26;

    struct Placed {
        KeyEntry entry;
        Typeset name;
        QPointF at;
    };

    static void paintMark(ViewPainter& out, const KeyEntry& entry, QPointF centre) {
        if (entry.mark == KeyEntry::Mark::Dot || entry.mark == KeyEntry::Mark::Ring) {
            paintSpot(out, centre, entry.mark, entry.colour);
        } else if (entry.mark == KeyEntry::Mark::Patch) {
            out.painter().fillRect(QRectF(centre - QPointF(9, 7), QSizeF(18, 14)), entry.colour);
        } else {
            QPen pen(entry.colour, 2.6, Qt::SolidLine, Qt::FlatCap);
            if (entry.mark == KeyEntry::Mark::Dashed) {
                pen.setDashPattern({3, 1.7});
            }
            out.painter().setPen(pen);
            out.painter().drawLine(centre - QPointF(10, 0), centre + QPointF(10, 0));
        }
    }

    std::vector<Placed> placed_;
    double height_ = 0;
};

} // namespace

void paintSolePicture(ViewPainter& out, const Captions& captions,
                      const std::function<void(const QRectF&)>& picture, double tallest) {
    constexpr double leastHeight = 150;
    out.heading(captions.heading);
    const FlowingKey key(captions.key, out.width());
    const Typeset formula(captions.formula, captionSize, out.width());
    const double formulaHeight = captions.formula.empty() ? 0 : formula.size().height() + 3;
    const double proseHeight =
        out.isBrief() ? 0 : laidOutText(captions.prose, theme::textFont(13), out.width()).size().height() + 8;
    const double room = out.room() - key.height() - formulaHeight - proseHeight - 8;
    picture(out.take(std::max(leastHeight, std::min(room, tallest * out.width()))));
    out.take(4);
    key.paint(out, out.take(key.height()).topLeft());
    if (!captions.formula.empty()) {
        formula.paint(out.painter(), out.take(formulaHeight).topLeft() + QPointF(0, 2), out.theme().ink);
        out.note(captions.formula);
    }
    if (!out.isBrief()) {
        out.take(2);
        out.prose(captions.prose);
    }
}

QRectF paintAxisTitles(ViewPainter& out, const QRectF& area, const AxisTitles& titles) {
    const Typeset across(titles.across, captionSize);
    const Typeset up(titles.up, captionSize);
    // A short title stays upright.
    const bool turns = up.size().width() > 36;
    const QRectF frame =
        area.adjusted(titles.up.empty() ? 0 : (turns ? up.size().height() : up.size().width() + 2), 2, -6,
                      -across.size().height());
    QPainter& painter = out.painter();
    across.paint(painter, {frame.center().x() + 14 - across.size().width() / 2, frame.bottom()},
                 out.theme().ink);
    painter.save();
    painter.translate(area.left(), frame.center().y() - 8);
    painter.rotate(turns ? -90 : 0);
    up.paint(painter, turns ? QPointF(-up.size().width() / 2, 0) : QPointF(0, -up.size().height() / 2),
             out.theme().ink);
    painter.restore();
    out.note(titles.across);
    out.note(titles.up);
    return frame;
}

Series seriesThrough(std::span<const Vec2> points, const QColor& colour, Series::Style style, double width) {
    Series series{.style = style, .colour = colour, .lineWidth = width};
    series.points.reserve(std::ssize(points));
    for (const Vec2 point : points) {
        series.points << QPointF(point.x1, point.x2);
    }
    return series;
}

std::vector<Vec2> graphOver(Interval range, const std::function<double(double)>& function) {
    constexpr int intervals = 300;
    std::vector<Vec2> graph;
    graph.reserve(intervals + 1);
    for (int k = 0; k <= intervals; ++k) {
        const double x = std::lerp(range.low, range.high, static_cast<double>(k) / intervals);
        graph.push_back({x, function(x)});
    }
    return graph;
}

ChartAxis axisAround(double low, double high) {
    const double spare = 0.07 * (high > low ? high - low : std::max(std::abs(high), 1.0));
    return {{low - spare, high + spare}};
}

void paintSpot(ViewPainter& out, QPointF centre, KeyEntry::Mark mark, const QColor& colour, double radius) {
    const bool isRing = mark == KeyEntry::Mark::Ring;
    out.painter().setPen(isRing ? QPen(colour, 2.2) : QPen(out.theme().paper, 1));
    out.painter().setBrush(isRing ? QBrush() : QBrush(colour));
    out.painter().drawEllipse(centre, radius, radius);
}

double largeMarkerRadius(std::size_t count) {
    return std::min(0.85 * markerRadius(count), 7.0);
}

void paintLargeMarkers(ViewPainter& out, const ChartDrawing& chart, const Frame& frame,
                       std::span<const Vec2> values) {
    std::vector<Marker> markers = chartMarkers(chart, frame.run().scene.data.points(), values);
    const double radius = largeMarkerRadius(markers.size());
    paintManyMarkers(out.page(), markers, radius, markers.size());
    out.linkMarkers(chart.plot(), frame.shown, std::move(markers), radius);
}

Formula roundedNumber(double value) {
    return math::decimal(roundedToDigits(value, 3));
}

ContentPointer tooManyPoints(std::size_t most) {
    return whyUnavailable(QCoreApplication::translate("ViewContent", "This view takes up to %1 points.")
                              .arg(toQString(countText(most))),
                          QCoreApplication::translate("ViewContent", "Take fewer, or a sample of them."));
}

ContentPointer whyNoTwoClasses(const Run& run) {
    if (!run.rules.classifies()) {
        return whyUnavailable(
            QCoreApplication::translate("ViewContent", "This view is for classifiers."),
            QCoreApplication::translate("ViewContent", "Choose the perceptron or the SVM."));
    }
    if (!run.pairs.empty()) {
        return noModel(run);
    }
    const std::vector<double>& labels = run.set->labels;
    if (std::ranges::count(labels, 1.0) == 0 || std::ranges::count(labels, -1.0) == 0) {
        return whyUnavailable(
            QCoreApplication::translate("ViewContent", "This view needs points of both classes."),
            QCoreApplication::translate("ViewContent", "Add some, or take an example."));
    }
    return nullptr;
}

} // namespace kernelscope
