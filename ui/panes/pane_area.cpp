#include "ui/panes/pane_area.h"

#include "ui/views/canvas/decision_view.h"

#include <QPainter>

namespace kernelscope {

PaneArea::PaneArea(Session& session) : session_(session) {
    setHallZoom(std::nullopt);
    connect(&session, &Session::panesChanged, this, &PaneArea::arrange);
    connect(&session.views(), &ViewState::changed, this, &PaneArea::arrange);
}

void PaneArea::offer(QMenu& overlays, QMenu& paneMenu) {
    paneMenu_ = &paneMenu;
    panes_.front()->offer(paneMenu);
    panes_.front()->canvas().offer(overlays);
}

void PaneArea::setHallZoom(std::optional<double> zoom) {
    hallZoom_ = zoom;
    setMinimumSize(zoom ? QSize(0, 0) : QSize(380, 320));
    arrange();
}

void PaneArea::arrange() {
    const std::size_t count = session_.document().paneCount();
    while (panes_.size() < count) {
        Pane* pane = panes_.emplace_back(new Pane(session_, panes_.size(), this));
        pane->lower(); // under the notices
        if (pane != panes_.front()) {
            pane->canvas().alignWith(panes_.front()->canvas());
        }
        if (paneMenu_ != nullptr) {
            pane->offer(*paneMenu_);
        }
    }
    // A single canvas has no title, so that the first screen stays bare.
    const bool titled = count > 1 || (!session_.views().inPane(0).isCanvas() && !hallZoom_);
    std::vector<PanePlace> places = placePanes(size(), count, titled, hallZoom_.value_or(1));
    // In the window the canvas needs this many of its own pixels. In a hall nothing shrinks.
    for (PanePlace& place : places) {
        if (titled && !hallZoom_) {
            place.zoom = std::min({1.0, place.view.width() / 380.0, place.view.height() / 370.0});
        }
    }
    const bool hadKeyboard = std::ranges::any_of(
        panes_, [this](const Pane* pane) { return &pane->view() == window()->focusWidget(); });
    for (std::size_t k = 0; k < count; ++k) {
        panes_[k]->arrange(places[k], hallZoom_.has_value());
        panes_[k]->show();
    }
    if (QWidget& active = panes_[session_.document().activePane()]->view(); focusProxy() != &active) {
        setFocusProxy(&active);
        if (hadKeyboard) {
            active.setFocus();
        }
    }
    for (Pane* gone : std::span(panes_).subspan(count)) {
        gone->hide();
    }
}

void PaneArea::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void PaneArea::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), session_.theme().track);
}

} // namespace kernelscope
