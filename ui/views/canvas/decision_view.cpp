#include "ui/views/canvas/decision_view.h"

#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/paint/item_glyphs.h"
#include "ui/paint/strokes.h"
#include "ui/style/theme.h"
#include "ui/views/canvas/item_marks.h"
#include "ui/views/canvas/readout.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QMouseEvent>

namespace kernelscope {

DecisionView::DecisionView(Session& session, std::size_t pane, QWidget* parent)
    : QWidget(parent), session_(session), pane_(pane), model_(session.model(pane)),
      toolContext_{session.document(), session.selection(), session.views(),
                   [&session] { return session.shownProbe(); },
                   [this]() -> const Dataset& { return shownData(); }} {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);

    setAccessibleName(pane == 0 ? tr("Canvas") : tr("Second canvas"));
    connect(&model_, &ModelSession::frameChanged, this, [this] {
        const FramePointer& frame = model_.frame();
        if (awaitsNewPicture_ && frame && frame->run().verdict.outcome != Outcome::Provisional) {
            awaitsNewPicture_ = false;
            mayShrinkBands_ = true;
        }
        fitBands();
        update();
    });
    connect(&session.document(), &Document::gestureEnded, this, &DecisionView::fitBands);
    connect(&session.document(), &Document::replaced, this, [this] { awaitsNewPicture_ = true; });
    connect(&session.document(), &Document::changed, this, &DecisionView::updateSoon);
    connect(&session.views(), &ViewState::cameraMoved, this, [this] {
        announceViewport();
        update();
    });
    connect(&session, &Session::slideChanging, this, [this] {
        awaitsNewPicture_ = true;
        keys_.hide();
        if (stroke_) {
            endStroke();
        }
    });
    frameWait_.setSingleShot(true);
    frameWait_.setTimerType(Qt::PreciseTimer);
    connect(&frameWait_, &QTimer::timeout, this, qOverload<>(&QWidget::update));

    connect(&session.selection(), &Selection::changed, this, qOverload<>(&QWidget::update));
    connect(&session.selection(), &Selection::changed, this, &DecisionView::followViews);
    connect(&session.selection(), &Selection::focusChanged, this, &DecisionView::updateSoon);
    connect(&session.views(), &ViewState::changed, this, &DecisionView::followViews);
    connect(&session, &Session::spectrumChanged, this, &DecisionView::followViews);
    holdTimer_.setInterval(70);
    connect(&holdTimer_, &QTimer::timeout, this, [this] {
        if (stroke_ && mouse_) {
            stroke_->hold(pointerAt(*mouse_, QGuiApplication::keyboardModifiers()));
        }
    });
}

void DecisionView::offer(QMenu& menu) {
    menuButton_ =
        makeButton(ButtonRole::Link, tr("Overlays…"),
                   tr("Slack, the margin's width, the hulls, pinned boundaries, and a line of your own."));
    menuButton_->setMenu(&menu);
    auto* corner = new QGridLayout(this);
    corner->setContentsMargins(0, 39, 17, 0);
    corner->addWidget(menuButton_, 0, 0, Qt::AlignTop | Qt::AlignRight);
}

// Most changes of the other views, such as a turn of the 3-D picture, leave the canvas as it is.
void DecisionView::followViews() {
    const SpectrumPointer& spectrum = model_.spectrum().latest();
    const Extras extras{session_.shownProbe(), session_.views().trial(),
                        spectrum && !spectrum->spectrum.witness.empty() ? spectrum : nullptr};
    if (std::exchange(extras_, extras) != extras) {
        if (!session_.isChangingSlide()) {
            fitBands();
        }
        update();
    }
}

void DecisionView::alignWith(DecisionView& other) {
    companion_ = &other;
    other.companion_ = this;
}

CanvasLayout DecisionView::canvasLayout() const {
    std::optional<CanvasBands> bands = bands_;
    if (bands && style_.isNarrow && companion_ && companion_->isVisible()) {
        bands = bands->atLeast(companion_->bands_.value_or(CanvasBands()));
    }
    return {QSize(qCeil(width() / style_.zoom), qCeil(height() / style_.zoom)),
            session_.views().camera(),
            style_.zoom * devicePixelRatioF(),
            session_.document().scene().data,
            style_,
            model_.frame().get(),
            bands};
}

CanvasContents DecisionView::contents() const {
    return {session_.document().scene().data,
            model_.frame().get(),
            extras_.probe,
            extras_.trial,
            extras_.spectrum,
            menuButton_ != nullptr && !menuButton_->isHidden() ? menuButton_->width() + 8.0 : 0,
            hasAxisMenus()};
}

void DecisionView::fitBands() {
    const FramePointer& frame = model_.frame();
    if (!isVisible() || session_.document().inGesture() || !frame) {
        return;
    }
    const bool hasHeadline = frame->request.overlays.headline;
    const bool mayShrink = std::exchange(mayShrinkBands_, false) || (bands_ && !hasHeadline && hadHeadline_);
    hadHeadline_ = hasHeadline;
    // In a hall a step looks the same however it was reached. Room for a second row keeps the plot still.
    constexpr int twoRows = 46;
    const Playback& playback = session_.playback();
    const bool isStepping = style_.legendBelow && (!playback.staysAtEnd() || playback.ghostStep());
    CanvasBands bands = fittedBands(canvasLayout(), contents(), session_.theme(),
                                    mayShrink || isStepping ? std::nullopt : bands_);
    bands.legend = std::max(bands.legend, isStepping ? twoRows - bands.notes : 0);
    if (std::exchange(bands_, bands) != bands) {
        if (layout() != nullptr) {
            layout()->setContentsMargins(0, hasHeadline ? 39 : 2, 17, 0);
        }
        announceViewport();
        update();
        if (companion_) {
            companion_->announceViewport();
            companion_->update();
        }
    }
}

void DecisionView::refitBands() {
    mayShrinkBands_ = true;
    fitBands();
    announceViewport();
}

const Dataset& DecisionView::shownData() const {
    return kernelscope::shownData(session_.document().scene().data, model_.frame().get());
}

// The presenter's style has no menus.
bool DecisionView::hasAxisMenus() const {
    return session_.hasAxisMenus() && !style_.legendBelow;
}

std::optional<std::size_t> DecisionView::axisMenuAt(QPointF position) const {
    return hasAxisMenus() ? canvasLayout().axisAt(position / style_.zoom) : std::nullopt;
}

void DecisionView::zoomAt(QPointF position, double factor) {
    session_.views().setCamera(session_.views().camera().zoomed(factor, pointerAt(position).onCamera()));
}

// An edit's frame is usually moments away, and one painting then shows both. If not, the points go ahead
// alone.
void DecisionView::updateSoon() {
    // A model that takes longer than this to train would not be in time, so the point does not wait for it.
    constexpr double slowSeconds = 0.016;
    if (session_.isIdle() || (model_.frame() && model_.frame()->run().seconds > slowSeconds)) {
        update();
    } else if (!frameWait_.isActive()) {
        frameWait_.start(33);
    }
}

void DecisionView::announceViewport() {
    if (isVisible()) {
        const CanvasLayout layout = canvasLayout();
        model_.setViewport(layout.requestedViewport(), layout.pixelRatio);
    }
}

void DecisionView::showEvent(QShowEvent* /*event*/) {
    followViews();
    refitBands();
}

QPointF DecisionView::positionOf(Vec2 x) const {
    const CanvasLayout layout = canvasLayout();
    const Pixel p = layout.viewport.toPixel(x);
    return style_.zoom * (layout.plot.topLeft() + QPointF(p.x, p.y));
}

Pointer DecisionView::pointerAt(QPointF position, Qt::KeyboardModifiers modifiers) const {
    const CanvasLayout layout = canvasLayout();
    const bool isMagnetic = session_.selection().snapsToWholeNumbers() && !keys_.cursor() &&
                            session_.selection().tool() != ToolKind::Spray &&
                            session_.document().scene().data.size() <= mostSnappingPoints;
    return {position / style_.zoom - layout.plot.topLeft(),
            layout.viewport,
            strokeButton_ == Qt::RightButton,
            modifiers.testFlag(Qt::ShiftModifier),
            layout.cameraViewport,
            isMagnetic};
}

std::optional<Pointer> DecisionView::hover() const {
    const std::optional<Vec2> cursor = keys_.cursor();
    const std::optional<QPointF> at = cursor ? positionOf(*cursor) : mouse_;
    return at && QRectF(canvasLayout().plot).contains(*at / style_.zoom) ? std::optional(pointerAt(*at))
                                                                         : std::nullopt;
}

Formula DecisionView::readout() const {
    using namespace math;
    const FramePointer& frame = model_.frame();
    const std::optional<Pointer> pointer = hover();
    if (!pointer || !frame || !(frame->now || frame->vote) || extras_.trial || frame->request.overlays.bare ||
        session_.selection().tool() != ToolKind::Point) {
        return {};
    }

    const Dataset& dataset = frame->run().scene.data;

    if (frame->run().set->hasItems()) {
        const auto item = frame->placement ? pointUnder(frame->placement->data, *pointer) : std::nullopt;
        return stroke_ && !item ? Formula() : itemReadout(*frame, item, pointer->onPlane());
    }
    if (frame->vote) {
        const auto i = pointUnder(dataset, *pointer);
        const Vec2 x = i ? dataset.points()[*i].position : pointer->placed();
        const QString winner = theme::classTitle(dataset, (*frame->vote)(x)).simplified().left(60);
        if (stroke_ && !i) {
            return {};
        }
        return (i ? vec("x").sub(pointNumber(*i)) + op("=") : Formula()) + coordinates(x) +
               say(tr(":  the vote is %1").arg(winner));
    }
    if (const auto i = pointUnder(dataset, *pointer)) {
        return pointReadout(*frame, *i);
    }
    return stroke_ ? Formula() : placeReadout(*frame, pointer->placed());
}

void DecisionView::paintEvent(QPaintEvent* /*event*/) {
    frameWait_.stop();
    announceViewport(); // the window may have moved to a screen of another density
    Page page(*this, session_.theme());
    page.painter().scale(style_.zoom, style_.zoom);
    painter_.paint(page, canvasLayout(), contents(), [this](QPainter& painter) { paintOverlay(painter); });
    describe();
}

void DecisionView::describe() {
    const Narration& narration = painter_.narration();
    const Dataset& dataset = session_.document().scene().data;
    QStringList lines = QStringList{narration.headline, narration.detail} + narration.notes;
    lines << toQString(countText(dataset.size(), translated("point"), translated("points")));
    if (const auto index = session_.selectedIndex()) {
        lines << tr("Point %1 is selected, of the class %2.")
                     .arg(QString::number(*index + 1),
                          theme::classTitle(dataset, dataset.points()[*index].classIndex));
    }
    if (const std::optional<Vec2> cursor = keys_.cursor()) {
        lines << tr("The cursor is at (%1, %2).")
                     .arg(toQString(decimalText(cursor->x1)), toQString(decimalText(cursor->x2)))
              << toQString(plainText(readout()));
    }
    if (const QString text = lines.join('\n'); text != accessibleDescription()) {
        setAccessibleDescription(text);
    }
}

void DecisionView::setCanvasStyle(CanvasStyle style) {
    if (menuButton_ != nullptr) {
        menuButton_->setVisible(!style.legendBelow && !style.isNarrow);
    }
    if (std::exchange(style_, style) != style) {
        bands_.reset();
        refitBands();
        update();
    }
}

void DecisionView::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(!stroke_ &&
                       keys_.press(*event, canvasLayout().cameraViewport, extras_.probe.has_value()));
    if (event->isAccepted()) {
        lightPointUnderMouse();
        updateSoon();
    }
}

void DecisionView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        keys_.release();
    }
}

void DecisionView::focusOutEvent(QFocusEvent* /*event*/) {
    keys_.release();
    keys_.hide();
    update();
}

void DecisionView::paintFocus(QPainter& painter) const {
    const Viewport viewport = canvasLayout().viewport;
    const Dataset& dataset = shownData();
    const Focus& focus = session_.selection().focus();

    const std::optional<PointPair> pair =
        session_.needs(&ViewType::needsSpectrum) ? focus.pair() : std::nullopt;
    std::vector<Vec2> places;
    for (const PointId id : pair ? std::vector{pair->first, pair->second} : std::vector<PointId>()) {
        if (const auto index = dataset.indexOf(id)) {
            places.push_back(dataset.points()[*index].position);
        }
    }
    if (places.size() == 2) {
        painter.setPen(QPen(session_.theme().highlight, 1.5, Qt::DashLine));
        painter.drawLine(drawable(viewport, places[0], places[1]));
    }
    if (const auto index =
            focus.lit.size() == 1 && !stroke_ ? dataset.indexOf(focus.lit.front()) : std::nullopt) {
        places.push_back(dataset.points()[*index].position);
    }
    for (const Vec2 x : places) {
        if (const QPointF centre = toPoint(viewport.toPixel(x)); isInView(viewport, centre)) {
            paintHighlight(painter, session_.theme(), centre, markerRadius(dataset.size()));
        }
    }
}

void DecisionView::lightPointUnderMouse() {
    const Dataset& dataset = shownData();
    const std::optional<Pointer> pointer = hover();
    const auto index = pointer ? pointUnder(dataset, *pointer) : std::nullopt;
    session_.selection().light(index ? std::vector{dataset.points()[*index].id} : std::vector<PointId>());
}

void DecisionView::paintOverlay(QPainter& painter) const {
    const CanvasLayout layout = canvasLayout();
    const Dataset& dataset = shownData();
    paintFocus(painter);
    if (const auto index = Focus{session_.selection().point()}.indexIn(dataset)) {
        if (dataset.kind() == ItemKind::Gaussian) {
            paintHandles(painter, session_.theme(), dataset.points()[*index].item->gaussian(),
                         layout.viewport);
        }
        painter.setBrush(Qt::NoBrush);
        const QPointF centre = toPoint(layout.viewport.toPixel(dataset.points()[*index].position));
        const double half = ringRadius(markerRadius(dataset.size())) + 3;
        painter.setPen(QPen(session_.theme().accent, 1.5));
        if (QRectF({}, layout.plot.size()).contains(centre)) {
            painter.drawRoundedRect(QRectF(centre - QPointF(half, half), centre + QPointF(half, half)), 4, 4);
        }
    }
    const std::optional<Pointer> pointer = hover();
    if (!pointer) {
        return;
    }
    painter.setBrush(Qt::NoBrush);
    if (keys_.cursor()) {
        painter.setPen(QPen(session_.theme().highlight, 2));
        for (const QPointF way : {QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)}) {
            painter.drawLine(pointer->position + 5 * way, pointer->position + 20 * way);
        }
    }
    if (const ToolKind tool = session_.selection().tool();
        tool == ToolKind::Spray || tool == ToolKind::Erase) {
        painter.setPen(QPen(session_.theme().accent, 1.5,
                            session_.selection().tool() == ToolKind::Erase ? Qt::DashLine : Qt::SolidLine));
        painter.drawEllipse(pointer->position, brushRadius, brushRadius);
    }
    paintReadout(painter, *pointer);
}

// An image or a graph under the mouse is drawn above the numbers.
void DecisionView::paintReadout(QPainter& painter, const Pointer& pointer) const {
    const Formula formula = readout();
    if (formula.empty()) {
        return;
    }
    const Theme& theme = session_.theme();
    const Dataset& dataset = shownData();
    const auto drawn =
        isDrawn(dataset.form()) && !dataset.liesInPlane() ? pointUnder(dataset, pointer) : std::nullopt;
    const double side = drawn ? 112 : 0;
    const Typeset typeset(formula, 16, pointer.viewport.width - 24);
    QRectF plate(pointer.position + QPointF(14, 22 + side), typeset.size() + QSizeF(16, 6));
    plate.moveRight(std::min(plate.right(), pointer.viewport.width - 4.0));
    if (plate.bottom() > pointer.viewport.height - 4) {
        plate.moveBottom(pointer.position.y() - 18);
    }
    if (drawn) {
        const QRectF tile(plate.left(), plate.top() - side, side, side);
        const Point& point = dataset.points()[*drawn];
        paintPlate(painter, theme, tile, QPen(theme.muted));
        paintItemTile(painter, theme, tile.adjusted(4, 4, -4, -4), *point.item, dataset.form(),
                      theme.classText(point.classIndex));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.tip);
    painter.drawRoundedRect(plate, 5, 5);
    typeset.paint(painter, plate.topLeft() + QPointF(8, 2), theme.onTip);
}

void DecisionView::resizeEvent(QResizeEvent* /*event*/) {
    refitBands();
}

void DecisionView::mousePressEvent(QMouseEvent* event) {
    keys_.hide();
    // The release of the last stroke never came, as when a dialog opened over it.
    if (stroke_ && (event->button() == strokeButton_ || !event->buttons().testFlag(strokeButton_))) {
        endStroke();
    }
    mouse_ = event->position();
    pressActivated_ = session_.document().activePane() != pane_;
    session_.document().activate(pane_);
    if (const std::optional<std::size_t> axis = axisMenuAt(event->position()); axis && !stroke_) {
        emit session_.axisTitleClicked(*axis, event->globalPosition().toPoint());
        return;
    }
    const bool wouldPaint = pressActivated_ && session_.selection().tool() != ToolKind::Point;
    if (stroke_ || wouldPaint || !hover() ||
        (event->button() != Qt::LeftButton && event->button() != Qt::RightButton)) {
        return;
    }
    strokeButton_ = event->button();
    const Pointer pointer = pointerAt(event->position(), event->modifiers());
    pressedOnPoint_ = pointUnder(shownData(), pointer).has_value();
    session_.document().beginGesture();
    stroke_ = beginStroke(toolContext_, pointer);
    holdTimer_.start();
}

void DecisionView::mouseMoveEvent(QMouseEvent* event) {
    keys_.hide();
    mouse_ = event->position();
    const Pointer pointer = pointerAt(event->position(), event->modifiers());
    if (stroke_ && !event->buttons().testFlag(strokeButton_)) {
        endStroke();
    }
    if (stroke_) {
        stroke_->move(pointer);
    } else {
        lightPointUnderMouse();
        const bool grabs =
            session_.selection().tool() == ToolKind::Point && !session_.selection().focus().lit.empty();
        const Qt::CursorShape overPlot =
            grabs || gripOnTrial(session_.views(), pointer) || handleUnder(toolContext_, pointer)
                ? Qt::OpenHandCursor
                : Qt::CrossCursor;
        const Qt::CursorShape besidePlot =
            axisMenuAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor;
        setCursor(hover() ? overPlot : besidePlot);
    }
    updateSoon();
}

void DecisionView::mouseReleaseEvent(QMouseEvent* event) {
    if (stroke_ && event->button() == strokeButton_) {
        if (!pressActivated_) {
            stroke_->release(pointerAt(event->position(), event->modifiers()));
        }
        endStroke();
    }
}

void DecisionView::endStroke() {
    stroke_.reset();
    strokeButton_ = Qt::NoButton;
    holdTimer_.stop();
    session_.document().endGesture();
    update();
}

// Only a point that was there for the first click flips: two quick clicks on empty space add one point.
void DecisionView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && session_.selection().tool() == ToolKind::Point &&
        pressedOnPoint_ && hover()) {
        session_.flipSelected();
    } else {
        mousePressEvent(event);
    }
}

void DecisionView::wheelEvent(QWheelEvent* event) {
    zoomAt(event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
}

void DecisionView::leaveEvent(QEvent* /*event*/) {
    mouse_.reset();
    lightPointUnderMouse();
    update();
}

bool DecisionView::event(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        const auto* pinch = static_cast<QNativeGestureEvent*>(event);
        if (pinch->gestureType() == Qt::ZoomNativeGesture) {
            zoomAt(pinch->position(), std::max(0.1, 1 + pinch->value()));
            return true;
        }
    }
    return QWidget::event(event);
}

} // namespace kernelscope
