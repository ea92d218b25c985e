#pragma once

#include "core/training/scene_parameter.h"
#include "ui/paint/chart.h"
#include "ui/paint/markers.h"
#include "ui/paint/strokes.h"
#include "ui/session/selection.h"
#include "ui/session/spectrum_source.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"

#include <QPainter>

#include <optional>

namespace kernelscope {

/// What lies under the mouse in a view.
struct Pointed {
    std::vector<PointId> points; ///< one point, or the two of a cell
    std::optional<std::size_t> step;
    std::vector<std::pair<SceneParameter, double>> assignments; ///< what a click here sets
};

struct Hotspot {
    QRectF rect;
    std::function<Pointed(QPointF)> at;
};

/// What a view needs only when it is painted, so that a change in it costs no new content.
struct PaintState {
    Settings settings;
    Focus focus;
    SpectrumPointer spectrum;
    bool fillsPane = false; ///< it stands in place of the canvas, and may leave out its lesser parts
    bool inHall = false;    ///< it is on a slide: few words, and no small type
    bool hasHeadline =
        true; ///< otherwise its first heading is left out, for a figure with a caption of its own
};

/// The least sizes in the hall.
inline constexpr int hallTextSize = 12;
inline constexpr int hallFormulaSize = 16;

/// The lines of a card, with their numbers in one style and their fractions stacked.
std::vector<Formula> stackedAlike(std::vector<Formula> lines);

/// Lays a view out as it is painted: down one column, or two on a wide page. It keeps what was written, for
/// screen readers, and where the mouse has a meaning.
class ViewPainter {
public:
    struct Record {
        QStringList text;
        std::vector<Hotspot> hotspots;
        double height = 0;
    };

    using Part = std::function<void(ViewPainter&)>;

    ViewPainter(Page& page, Chart& chart, QSizeF size, PaintState state);

    Page& page() const { return page_; }
    QPainter& painter() const { return page_.painter(); }
    const Theme& theme() const { return page_.theme(); }
    const PaintState& state() const { return state_; }
    const Record& record() const { return record_; }

    bool inHall() const { return state_.inHall; }
    /// Asides and explanations are left out: in the hall, and once `keepBrief` has been called.
    bool isBrief() const { return isBrief_; }
    void keepBrief() { isBrief_ = true; }

    bool isWide() const { return size_.width() > 0.9 * size_.height() && size_.width() > 600; }
    /// On a wide page, narrows the column to this share of it. `nextColumn` then takes the rest.
    void splitIfWide(double share = 0.5);
    void nextColumn();
    double width() const { return right_ - left_; }
    /// Of the height, below what has been taken.
    double room() const { return bottom_ - y_; }
    /// The height that is left for a picture, if `below` is to follow it.
    double roomAbove(const Part& below) const;
    /// Two parts side by side in this height. The left one gets `share` of the width.
    void columns(double share, double height, const Part& left, const Part& right);
    /// Two parts, one under the other. The upper one gets `share` of the room.
    void rows(double share, const Part& upper, const Part& lower);
    QRectF take(double height);

    void heading(const QString& title, const QString& aside = {});
    /// A heading whose aside says how to read the picture, and so is never left out.
    void caption(const QString& title, const QString& fact);
    /// Without a colour prose is a muted explanation, which a brief view leaves out. Formulas and labels are
    /// in ink.
    void prose(const QString& text, std::optional<QColor> colour = {});
    void formula(const Formula& formula, int size = 17, std::optional<QColor> colour = {});
    /// Lines on a plate of at least this height, so that what follows stays put as they change.
    void card(const std::vector<Formula>& lines, double leastHeight = 0);
    /// Samples of the series, each with its name: one a line, or in a brief view as many as fit.
    void key(const std::vector<std::pair<Series, Formula>>& entries);
    /// Gives the drawing its frame.
    void chart(ChartDrawing& drawing, double height);
    /// In the frame that it has.
    void chart(const ChartDrawing& drawing) { chart_.paint(page_, drawing); }

    /// Centred on `at`, wherever that is. In the hall the size is at least 16, or 12 for a plain number.
    void label(const Formula& formula, QPointF at, int size, std::optional<QColor> colour = {});
    void note(const Formula& formula) { record_.text << toQString(plainText(formula)); }
    void addHotspot(const QRectF& rect, std::function<Pointed(QPointF)> at);
    /// Lights the markers that are in focus, one for each point of the run, and lets the mouse point at them.
    void linkMarkers(const QRectF& area, const RunPointer& run, std::vector<Marker> markers, double radius);

private:
    /// As large as fits on one line. In the hall it breaks rather than go below 16.
    Typeset fitted(const Formula& formula, int size, int leastSize, double room) const;

    Page& page_;
    Chart& chart_;
    QSizeF size_;
    PaintState state_;
    Record record_;
    double left_ = 0;
    double right_;
    double top_ = 0;
    double bottom_;
    double y_ = 0;
    bool isBrief_;
};

} // namespace kernelscope
