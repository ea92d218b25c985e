#include "ui/export/figure_preview.h"

#include <QHideEvent>
#include <QPainter>

namespace kernelscope {

FigurePreview::FigurePreview() {
    setAccessibleName(tr("Preview"));
    setMinimumSize(480, 340);
}

void FigurePreview::showFigures(const Figures& figures, const FigureLook& look) {
    const FigureLook coarse = look.coarser();
    const bool isSameView =
        prepared_ && prepared_->panes.size() == figures.size() &&
        std::ranges::equal(prepared_->panes, figures, [](const PreparedFigure& pane, const Figure& figure) {
            return pane.figure.view == figure.view && pane.figure.run == figure.run;
        });
    runner_.submit(
        [this, shown = coarse.appliedTo(figures), size = coarse.size(),
         previous = isSameView ? prepared_ : nullptr](LatestJobRunner::Job& job) {
            job.post([this, prepared = std::make_shared<const PreparedPanes>(
                                shown, size, Page::Medium::Pixels, previous.get(), job)] {
                prepared_ = prepared;
                picture_ = painter_.image(*prepared);
                failure_.clear();
                update();
                emit painted(painter_.shareOfScale());
            });
        },
        LatestJobRunner::Urgency::Replace);
}

void FigurePreview::fail(const QString& cause) {
    picture_ = {};
    failure_ = cause;
    update();
}

void FigurePreview::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        runner_.cancel();
        prepared_.reset();
        fail({});
    }
}

void FigurePreview::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = theme::applied();
    QPainter painter(this);
    painter.fillRect(rect(), theme.well);
    const QRect room = rect().adjusted(12, 12, -12, -12);
    if (picture_.isNull()) {
        painter.setPen(theme.muted);
        painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap,
                         failure_.isEmpty() ? tr("Drawing…") : failure_);
        return;
    }
    QImage fitted =
        picture_.scaled(room.size() * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    fitted.setDevicePixelRatio(devicePixelRatio());
    QRect place({}, fitted.deviceIndependentSize().toSize());
    place.moveCenter(room.center());
    painter.drawImage(place.topLeft(), fitted);
}

} // namespace kernelscope
