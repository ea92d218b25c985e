#include "ui/presenter/ink.h"

#include "ui/lesson/words_view.h"
#include "ui/style/theme.h"
#include "ui/views/canvas/decision_view.h"
#include "ui/views/common/content_view.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QPainter>

namespace kernelscope {

namespace {

constexpr double inkSpotRadius = 18;

double nibWidth(InkTool tool) {
    return tool == InkTool::Highlighter ? 22 : 3.5;
}

QRectF rectOnSheet(const QWidget& part, const QWidget& sheet) {
    return {part.mapTo(sheet.parentWidget(), QPointF()), part.size()};
}

/// Takes a part's own coordinates to the sheet's pixels, and back.
class InkFrame {
public:
    InkFrame(const QWidget& part, const QWidget& sheet) : onSheet_(rectOnSheet(part, sheet)) {
        if (const auto* canvas = qobject_cast<const DecisionView*>(&part)) {
            const Box box = canvas->canvasLayout().viewport.box;
            own_ = {box.centre.x1, box.centre.x2, box.half.x1, box.half.x2};
            onSheet_ = QRectF(canvas->positionOf(box.centre), canvas->positionOf(box.centre + box.half))
                           .translated(onSheet_.topLeft());
        }
    }

    QPointF toSheet(QPointF at) const { return carried(at, own_, onSheet_); }
    QPointF fromSheet(QPointF at) const { return carried(at, onSheet_, own_); }

private:
    static QPointF carried(QPointF at, const QRectF& from, const QRectF& to) {
        return {to.x() + (at.x() - from.x()) / from.width() * to.width(),
                to.y() + (at.y() - from.y()) / from.height() * to.height()};
    }

    QRectF own_{0, 0, 1, 1};
    QRectF onSheet_;
};

QWidget* partUnderInk(QPointF at, const QWidget& sheet) {
    for (QWidget* part : sheet.parentWidget()->findChildren<QWidget*>()) {
        const bool holdsInk = qobject_cast<DecisionView*>(part) != nullptr ||
                              qobject_cast<ContentView*>(part) != nullptr ||
                              qobject_cast<WordsView*>(part) != nullptr;
        if (holdsInk && part->isVisible() && rectOnSheet(*part, sheet).contains(at)) {
            return part;
        }
    }
    return sheet.parentWidget();
}

QRect inkedArea(QPointF from, QPointF to, double reach) {
    return QRectF(from, to).normalized().adjusted(-reach, -reach, reach, reach).toAlignedRect();
}

} // namespace

InkSheet::InkSheet(LessonPlayer& player, QWidget* parent) : QWidget(parent), player_(player) {
    setAccessibleName(tr("Ink"));
    setMouseTracking(true);
    flashTimer_.setSingleShot(true);
    connect(&flashTimer_, &QTimer::timeout, this, &InkSheet::hideSpot);
    connect(&player.lessons(), &LessonDocument::changed, this, &InkSheet::followLesson);
    connect(&player.session().views(), &ViewState::cameraMoved, this, qOverload<>(&QWidget::update));
    refresh();
}

QColor InkSheet::colourOf(InkTool tool, const Theme& theme) {
    if (tool == InkTool::Highlighter) {
        return {255, 214, 0, theme.isDark() ? 80 : 105};
    }
    return theme.isDark() ? QColor(255, 96, 140) : QColor(214, 0, 72);
}

void InkSheet::refresh() {
    drawing_ = false;
    setAttribute(Qt::WA_TransparentForMouseEvents, tool_ == InkTool::None);
    setCursor(tool_ == InkTool::Pointer ? Qt::BlankCursor : Qt::CrossCursor);
    setVisible(tool_ != InkTool::None || hasInk() || spot_);
    update();
    emit changed();
}

void InkSheet::toggleTool(InkTool tool) {
    tool_ = tool == tool_ ? InkTool::None : tool;
    // Handwriting needs every move of the mouse, which Qt thins out while the window is busy.
    static const bool thinsMoves = QCoreApplication::testAttribute(Qt::AA_CompressHighFrequencyEvents);
    QCoreApplication::setAttribute(Qt::AA_CompressHighFrequencyEvents, thinsMoves && tool_ != InkTool::Pen);
    spot_ = tool_ == InkTool::Pointer ? std::optional<QPointF>(mapFromGlobal(QCursor::pos())) : std::nullopt;
    flashTimer_.stop();
    refresh();
}

void InkSheet::toggleLock() {
    locked_ = !isLocked();
    toggleTool(InkTool::None);
}

void InkSheet::takeBack() {
    if (hasInk()) {
        strokes_.pop_back();
        refresh();
    }
}

void InkSheet::wipe() {
    strokes_.clear();
    refresh();
}

void InkSheet::setUnit(double unit) {
    unit_ = unit;
    update();
}

// A slide is known by its setup, which stays the same when slides are moved or their words are changed.
void InkSheet::followLesson() {
    LessonDocument& lessons = player_.lessons();
    const SetupPointer before =
        std::exchange(slide_, lessons.slide() != nullptr ? lessons.slide()->setup : nullptr);
    const std::pair place(lessons.current(), lessons.size());
    const bool samePlace = std::exchange(place_, place) == place;
    if (before == slide_) {
        return;
    }
    const bool wasUpdated =
        samePlace && slide_ && lessons.history().count() > 0 &&
        std::ranges::find(lessons.lesson()->slides, before, &Slide::setup) == lessons.lesson()->slides.end();
    if (wasUpdated) {
        return;
    }
    if (hasInk()) {
        onOtherSlides_[before] = std::exchange(strokes_, {});
    }
    if (auto kept = onOtherSlides_.extract(SlideKey(slide_))) {
        strokes_ = std::move(kept.mapped());
    }
    if (hasInk() || !isHidden()) {
        refresh();
    }
}

void InkSheet::flash(QPointF at) {
    moveSpot(at);
    flashTimer_.start(1500);
}

void InkSheet::moveSpot(std::optional<QPointF> to) {
    for (const std::optional<QPointF>& at : {std::exchange(spot_, to), to}) {
        if (at) {
            update(inkedArea(*at, *at, inkSpotRadius * unit_ + 2));
        }
    }
    setVisible(tool_ != InkTool::None || hasInk() || spot_);
}

void InkSheet::mousePressEvent(QMouseEvent* event) {
    if (tool_ == InkTool::Pointer) {
        moveSpot(event->position());
    } else if (tool_ != InkTool::None && event->button() == Qt::LeftButton) {
        strokes_.push_back({tool_, partUnderInk(event->position(), *this)});
        drawing_ = true;
        last_ = event->position();
        extend(last_);
        emit changed();
    }
}

void InkSheet::mouseMoveEvent(QMouseEvent* event) {
    drawing_ = drawing_ && event->buttons().testFlag(Qt::LeftButton);
    if (drawing_) {
        extend(event->position());
    } else if (tool_ == InkTool::Pointer) {
        moveSpot(event->position());
    }
}

void InkSheet::mouseReleaseEvent(QMouseEvent* event) {
    drawing_ = drawing_ && event->button() != Qt::LeftButton;
}

// A pointer that is held still is still pointing, so it goes only when the mouse has truly left.
void InkSheet::leaveEvent(QEvent* /*event*/) {
    if (tool_ == InkTool::Pointer && !rect().contains(mapFromGlobal(QCursor::pos()))) {
        hideSpot();
    }
}

void InkSheet::extend(QPointF to) {
    Line& line = strokes_.back();
    if (line.part) {
        line.points << InkFrame(*line.part, *this).fromSheet(to);
        line.leavesPart = line.leavesPart || !rectOnSheet(*line.part, *this).contains(to);
        update(inkedArea(std::exchange(last_, to), to, nibWidth(line.tool) * unit_));
    }
}

void InkSheet::paintLine(QPainter& painter, const Line& line) const {
    if (!line.part || !line.part->isVisible()) {
        return;
    }
    const InkFrame frame(*line.part, *this);
    QPolygonF points = line.points;
    for (QPointF& point : points) {
        point = frame.toSheet(point);
    }
    // A deep zoom can take a stroke beyond what the painter can count.
    if (!QRectF(-3e4, -3e4, 6e4, 6e4).contains(points.boundingRect().adjusted(-1, -1, 1, 1))) {
        return;
    }
    painter.setClipRect(line.leavesPart ? QRectF(rect()) : rectOnSheet(*line.part, *this));
    painter.setPen(QPen(colourOf(line.tool, player_.session().theme()), nibWidth(line.tool) * unit_,
                        Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    points.size() == 1 ? painter.drawPoint(points.front()) : painter.drawPolyline(points);
}

void InkSheet::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Line& line : strokes_) {
        paintLine(painter, line);
    }
    if (spot_) {
        const QColor colour = colourOf(InkTool::Pointer, player_.session().theme());
        painter.setClipping(false);
        painter.setPen(Qt::NoPen);
        for (const auto& [radius, alpha] : {std::pair(inkSpotRadius, 70), {inkSpotRadius / 3, 255}}) {
            painter.setBrush(theme::translucent(colour, alpha));
            painter.drawEllipse(*spot_, radius * unit_, radius * unit_);
        }
    }
}

} // namespace kernelscope
