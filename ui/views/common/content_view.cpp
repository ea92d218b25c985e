#include "ui/views/common/content_view.h"

#include "ui/style/theme.h"
#include "ui/views/common/view_parts.h"
#include "ui/widgets/controls.h"

#include <QContextMenuEvent>
#include <QMouseEvent>

namespace kernelscope {

ContentView::ContentView(Session& session, const ViewType& type) : session_(session), type_(type) {
    setAccessibleName(toQString(type.title));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    connect(&session, &Session::slideChanging, this, [this] {
        runner_.cancel();
        asked_.reset();
        fitted_.reset();
        setWork(Work::Done);
    });
    connect(&session, &Session::anyFrameChanged, this, &ContentView::refresh);
    connect(&session.views(), &ViewState::changed, this, &ContentView::refresh);
    connect(&session.selection(), &Selection::changed, this, &ContentView::refresh);
    connect(&session.selection(), &Selection::focusChanged, this, qOverload<>(&QWidget::update));
    connect(&session, &Session::spectrumChanged, this, qOverload<>(&QWidget::update));
    // The last content may stand in for a moment, but must not pass for the new frame's for long.
    slowTimer_.setSingleShot(true);
    slowTimer_.setInterval(700);
    connect(&slowTimer_, &QTimer::timeout, this, [this] {
        content_ = whyUnavailable(tr("Working it out…"),
                                  tr("This view takes a while for so many points. The window stays usable."));
        setWork(Work::Long);
        update();
    });
}

void ContentView::refresh() {
    if (!isVisible() || !model().frame() || session_.isChangingSlide()) {
        return;
    }
    const ContentRequest request{
        model().frame(), session_.views().settingsOf(type_), session_.views().probe(), nullptr,
        type_.needsProbe ? probedItem(model().frame()->request.run->scene.data, session_.views().probeItem(),
                                      session_.selection().point())
                         : nullptr};
    if (asked_ && asked_->frame == request.frame && asked_->settings == request.settings &&
        asked_->probe == request.probe && asked_->probeItem == request.probeItem) {
        return;
    }
    // Work on a run serves all of its steps, so playing must not cancel it.
    const bool keepsWork = asked_ && asked_->frame->request.run == request.frame->request.run &&
                           (!type_.isSearch || asked_->settings == request.settings);
    if (keepsWork && work_ == Work::Stopped) {
        return;
    }
    asked_ = request;
    if (!slowTimer_.isActive()) {
        slowTimer_.start();
    }
    const auto work = [this, request](LatestJobRunner::Job& job) {
        ContentRequest latest = request;
        latest.previous = made_;
        const auto deliver = [this, &job](const ContentPointer& made, Work progress) {
            job.post([this, made, progress] { showContent(made, progress); });
        };
        latest.publish = [&deliver](const ContentPointer& part) { deliver(part, Work::Long); };
        made_ = makeContent(type_, latest, job);
        deliver(made_, Work::Done);
    };
    runner_.submit(work, keepsWork ? LatestJobRunner::Urgency::Wait : LatestJobRunner::Urgency::Follow);
}

void ContentView::showContent(ContentPointer content, Work work) {
    content_ = std::move(content);
    slowTimer_.stop();
    setWork(work);
    update();
}

void ContentView::setWork(Work work) {
    if (std::exchange(work_, work) != work) {
        emit workChanged(work);
    }
}

void ContentView::stopOrResume() {
    if (work_ == Work::Stopped) {
        asked_.reset();
        setWork(Work::Long);
        refresh();
        return;
    }
    runner_.cancel();
    slowTimer_.stop();
    setWork(Work::Stopped);
}

void ContentView::fitAt(double zoom, bool inHall) {
    if (hallZoom_ != zoom || inHall_ != inHall) {
        hallZoom_ = zoom;
        inHall_ = inHall;
        fitted_.reset();
        update();
    }
}

void ContentView::resizeEvent(QResizeEvent* /*event*/) {
    fitted_.reset();
}

double ContentView::zoom() const {
    if (hallZoom_) {
        return fitted_.value_or(*hallZoom_);
    }
    return std::clamp(std::floor(std::min(width() / 400.0, parentWidget()->height() / 600.0) * 8) / 8, 1.0,
                      2.5);
}

void ContentView::paintEvent(QPaintEvent* /*event*/) {
    Page page(*this, session_.theme());
    page.painter().fillRect(rect(), hallZoom_ ? session_.theme().paper : session_.theme().panel);
    if (!content_) {
        return;
    }
    const PaintState state{session_.views().settingsOf(type_), session_.selection().focus(),
                           model().spectrum().latest(), pane_.has_value(), inHall_};
    const QSizeF room(width(), hallZoom_ ? height() : parentWidget()->height());
    const auto paintAndOverflow = [&] {
        page.painter().setTransform(QTransform::fromScale(zoom(), zoom()));
        ViewPainter out(page, chart_, room / zoom(), state);
        content_->paint(out);
        record_ = out.record();
        return record_.height * zoom() > room.height() + (hallZoom_ ? allowedExcess * room.height() : 4);
    };
    const bool overflows = paintAndOverflow();
    if (!hallZoom_) {
        setMinimumHeight(overflows ? qRound(record_.height * zoom()) : 0);
    } else if (overflows && zoom() > 0.3 * *hallZoom_) {
        fitted_ = fittingScale(*content_, chart_, state, room, zoom());
        page.painter().resetTransform();
        page.painter().fillRect(rect(), session_.theme().paper);
        paintAndOverflow();
    }
    paintKeyCursor(page.painter());
    setAccessibleDescription(record_.text.join('\n'));
}

void ContentView::paintKeyCursor(QPainter& painter) const {
    painter.setBrush(Qt::NoBrush);
    if (hasFocus() && (!hallZoom_ || keyCursor_)) {
        painter.setPen(QPen(session_.theme().accent, 1));
        painter.drawRect(QRectF(QPointF(0.5, 0.5), QSizeF(size()) / zoom() - QSizeF(1, 1)));
    }
    if (keyCursor_) {
        painter.setPen(QPen(session_.theme().ink, 2));
        painter.drawEllipse(*keyCursor_ / zoom(), 4, 4);
    }
}

// The same keys as on the canvas.
void ContentView::keyPressEvent(QKeyEvent* event) {
    const std::vector<Hotspot>& spots = record_.hotspots;
    const bool shifted = event->modifiers().testFlag(Qt::ShiftModifier);
    const QPointF way = event->modifiers().testFlag(Qt::ControlModifier) ? arrowDirection(*event) : QPointF();
    const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (spots.empty() || (way.isNull() && !enters && event->key() != Qt::Key_N)) {
        event->ignore();
        return;
    }
    QPointF at = keyCursor_.value_or(zoom() * spots.front().rect.center()) + (shifted ? 2 : 12) * way;
    if (keyCursor_ && event->key() == Qt::Key_N) {
        const auto under =
            std::ranges::find_if(spots, [&](const Hotspot& spot) { return spot.rect.contains(at / zoom()); });
        at = zoom() *
             spots[(static_cast<std::size_t>(under - spots.begin()) + (shifted ? spots.size() - 1 : 1)) %
                   spots.size()]
                 .rect.center();
    } else if (keyCursor_ && enters) {
        click(pointedAt(at));
    }
    keyCursor_ = QPointF(std::clamp<double>(at.x(), 0, width()), std::clamp<double>(at.y(), 0, height()));
    session_.selection().light(pointedAt(*keyCursor_).points);
    update();
}

void ContentView::focusOutEvent(QFocusEvent* /*event*/) {
    if (std::exchange(keyCursor_, std::nullopt)) {
        session_.selection().light({});
    }
    update();
}

void ContentView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ContentView::hideEvent(QHideEvent* /*event*/) {
    slowTimer_.stop();
    asked_.reset();
    setWork(Work::Done);
    // It holds a frame, with its run and its picture. Only the worker may touch it.
    runner_.submit([this](LatestJobRunner::Job&) { made_.reset(); }, LatestJobRunner::Urgency::Replace);
    content_.reset();
    fitted_.reset();
    record_ = {};
}

Pointed ContentView::pointedAt(QPointF position) const {
    const auto found = std::ranges::find_if(
        record_.hotspots, [&](const Hotspot& spot) { return spot.rect.contains(position / zoom()); });
    return found == record_.hotspots.end() ? Pointed() : found->at(position / zoom());
}

void ContentView::mousePressEvent(QMouseEvent* event) {
    if (pane_) {
        session_.document().activate(*pane_);
    }
    lastMouse_ = event->position();
    if (event->button() == Qt::RightButton) {
        seeking_.reset();
        return;
    }
    const Pointed pointed = pointedAt(event->position());
    seeking_ = pointed.step ? std::optional(event->position().y()) : std::nullopt;
    click(pointed);
}

void ContentView::click(const Pointed& pointed) {
    if (pointed.step) {
        session_.playback().seek(*pointed.step);
    } else if (!pointed.assignments.empty()) {
        session_.document().assign(pointed.assignments);
    } else if (pointed.points.size() == 1) {
        session_.selection().select(pointed.points.front());
    } else if (pointed.points.size() == 2) {
        session_.selection().selectPair({pointed.points.front(), pointed.points.back()});
    }
}

void ContentView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    if (event->buttons() == Qt::NoButton) {
        const Pointed pointed = pointedAt(at);
        session_.selection().light(pointed.points);
        if (pointed.step) {
            setCursor(Qt::SplitHCursor);
        } else {
            setCursor(pointed.points.empty() && pointed.assignments.empty() ? Qt::ArrowCursor
                                                                            : Qt::PointingHandCursor);
        }
    } else if (!seeking_) {
        dragged(at - std::exchange(lastMouse_, at));
    } else if (const auto step = pointedAt({std::clamp(at.x(), 1.0, width() - 1.0), *seeking_}).step) {
        session_.playback().seek(*step);
    }
}

void ContentView::contextMenuEvent(QContextMenuEvent* event) {
    if (!inHall_) {
        offerParts(*this, session_.views(), type_, event->globalPos());
    }
}

void ContentView::leaveEvent(QEvent* /*event*/) {
    session_.selection().light({});
}

ContentView* makeContentView(Session& session, const ViewType& type) {
    return type.contentView != nullptr ? type.contentView(session, type) : new ContentView(session, type);
}

QList<const ContentView*> shownViewsIn(const QWidget& widget) {
    QList<const ContentView*> views;
    for (const QObject* child : widget.children()) {
        if (const auto* part = qobject_cast<const QWidget*>(child); part != nullptr && !part->isHidden()) {
            const auto* view = qobject_cast<const ContentView*>(part);
            views << (view != nullptr ? QList{view} : shownViewsIn(*part));
        }
    }
    return views;
}

} // namespace kernelscope
