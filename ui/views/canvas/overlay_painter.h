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
    std::vector<QPointF> otherAnchors; ///< further along its line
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
    void addItemOverlays(const Frame& frame, bool withHints);
    /// What needs no model, and so stays while that is hidden: the origin, the folds and the kind of labels.
    void addModelFreeOverlays(const Frame& frame, const Dataset& data);
    void addBump(const Frame& frame);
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
    PointLabels labels = PointLabels::Weights;
    std::vector<std::size_t> folds; ///< of each point, to be written in place of its label
    std::vector<QLineF> boundaries; ///< the lines that labels must spare as they spare the model's
    std::vector<QLineF> lines() const;
    /// The probe, the handles and the origin, which labels keep off as they do points.
    std::vector<QPointF> marks() const;

private:
    struct Stroke {
        QLineF line;
        QPen pen;
        bool arrow = false;
    };

    struct Area {
        QPolygonF outline;
        QColor colour;
        bool isFaint = false;
    };

    void addSlack(const Frame& frame);
    void addResiduals(const Frame& frame);
    void addUnits(const Network& network);
    void addWidth(const Frame& frame);
    void addHulls(const Frame& frame);
    void addPins(const Frame& frame);

    /// f(x) = w·x + b
    struct LinearModel {
        const Snapshot& now;
        Vec2 w;

        Vec2 footOf(Vec2 x, double level = 0) const { return x - ((now.at(x) - level) / dot(w, w)) * w; }
    };

    /// Nothing unless f is linear in the plane, and w is not 0.
    static std::optional<LinearModel> linearModelOf(const Frame& frame);
    void addSlideOverlays(const Frame& frame);
    void addArrow(const Frame& frame, const LinearModel& model);
    void addRescaled(const LinearModel& model, double factor);
    void addPrincipalAxis(const Frame& frame, const LinearModel& model);
    void addDistance(Vec2 x, const LinearModel& model);
    void addTheorem(const Frame& frame);
    void addTanhUnits(const Frame& frame);
    /// Each line is where w·x + c is 0.
    void addUnitLines(const std::vector<std::pair<HiddenUnit, std::size_t>>& units, const QString& key);
    /// The entry goes into the legend if a stroke has come into view since there were `count`.
    void keyIfDrawn(std::size_t count, const QPen& pen, const QString& text);
    void stroke(Vec2 from, Vec2 to, const QPen& pen, bool arrow = false);
    void strokeAcross(Vec2 through, Vec2 along, const QPen& pen);
    void caption(const Formula& formula, Vec2 at, const QColor& colour, double clearance = 6);
    /// By whichever of these places is in view and has room. False if none is in view.
    bool captionByAny(const Formula& formula, const std::vector<QPointF>& places, const QColor& colour);
    void captionAlong(const Formula& formula, Segment stroke, const QColor& colour);
    void captionNearTop(const Formula& formula, QLineF line, const QColor& colour);

    Viewport viewport_;
    const Theme& theme_;
    std::vector<Area> areas_;
    std::optional<QPointF> origin_;
    std::vector<Stroke> strokes_;
    std::vector<QPointF> handles_;
    std::optional<QPointF> probe_;
    std::vector<QPointF> discs_;
    std::vector<double> discValues_;
};

} // namespace kernelscope
