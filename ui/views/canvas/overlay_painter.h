#pragma once

#include "ui/session/frame.h"
#include "ui/session/spectrum_source.h"
#include "ui/style/theme.h"
#include "ui/views/canvas/legend.h"

#include <QCoreApplication>

namespace kernelscope {

class Narration;

/// A formula that belongs beside a place on the canvas.
struct Caption {
    Formula formula;
    QPointF anchor;
    QColor colour;
    double clearance = 6;
};

/// What the overlays of a frame add to the canvas: strokes, captions, entries in the legend, and a note for
/// each one that does not apply.
class OverlayPainter {
    Q_DECLARE_TR_FUNCTIONS(OverlayPainter)

public:
    OverlayPainter(const Viewport& viewport, const Theme& theme) : viewport_(viewport), theme_(theme) {}

    /// One of two panes keeps quiet about slack that it lacks, since the overlay is meant for the other.
    void addOverlays(const Frame& frame, bool isOneOfTwo);
    /// In place of those, for a model of items.
    void addItemOverlays(const Frame& frame);
    void addProbe(Vec2 x, const Frame* frame);
    /// The eigenvector of a negative eigenvalue, which there must be.
    void addWitness(const RunSpectrum& found);
    /// The student's line, and what its margin is worth.
    void addTrial(Segment line, const Dataset& data, const Frame* frame, Narration& narration);
    void paint(QPainter& painter) const;

    std::vector<Caption> captions;
    std::vector<Legend::Line> keys;
    QStringList notes;
    bool labelsPoints = false; ///< the captions take the place of each point's α
    std::vector<QLineF> lines() const;

private:
    struct Stroke {
        QLineF line;
        QPen pen;
        bool arrow = false;
    };

    void addSlack(const Frame& frame);
    void addResiduals(const Frame& frame);
    void addUnits(const Network& network);
    void addWidth(const Frame& frame);
    void addHulls(const Frame& frame);
    void addPins(const Frame& frame);
    void addBump(const Frame& frame);
    void stroke(Vec2 from, Vec2 to, const QPen& pen, bool arrow = false);
    void strokeAcross(Vec2 through, Vec2 along, const QPen& pen);
    void caption(const Formula& formula, Vec2 at, const QColor& colour, double clearance = 6);
    void captionAlong(const Formula& formula, Segment stroke, const QColor& colour);
    void captionNearTop(const Formula& formula, QLineF line, const QColor& colour);

    Viewport viewport_;
    const Theme& theme_;
    std::vector<std::pair<QPolygonF, QColor>> areas_;
    std::vector<Stroke> strokes_;
    std::vector<QPointF> handles_;
    std::optional<QPointF> probe_;
    std::vector<QPointF> discs_;
    std::vector<double> discValues_;
};

} // namespace kernelscope
