#include "ui/lesson/slide_layout.h"

#include <algorithm>
#include <cmath>

namespace kernelscope {

SlideLayout::SlideLayout(QSize page, Parts parts, double textScale)
    : unit(std::min(page.width() / 1024.0, page.height() / 720.0)),
      textSize(qRound((parts.view ? 18.7 : 20.7) * unit * textScale)) {
    const int width = page.width();
    const int height = page.height() - qRound(28 * unit);
    footer = {0, height, width, page.height() - height};
    const double band = 186 * unit * std::sqrt(1024 * unit / width); // wider lines are fewer
    const int top =
        parts.words && parts.view ? qRound(std::min(band * std::max(textScale, 1.0), 0.38 * height)) : 0;
    const double share = parts.view ? (parts.words ? 0.47 : 0.56) : (parts.words ? 0.6 : 1);
    canvas = {0, top, qRound(share * width), height - top};
    const QRect beside(canvas.width(), top, width - canvas.width(), canvas.height());
    view = parts.view ? beside : QRect();
    words = parts.words ? (parts.view ? QRect(0, 0, width, top) : beside) : QRect();
    // The canvas needs 380×320 of its own pixels. Eighths keep its lines on whole device pixels more often.
    const double wanted = unit * textScale * (parts.words && parts.view ? 1 : 7.0 / 6);
    zoom = std::min({wanted, canvas.width() / 380.0, canvas.height() / 320.0});
    zoom = zoom < 1 ? zoom : std::floor(8 * zoom + 0.01) / 8;
    // Larger for as long as a sheet still has two columns.
    viewZoom = std::max(zoom, std::min(unit * textScale * 7 / 6, (view.width() - 32 * unit) / 604));
}

QRectF SlideLayout::wordsArea() const {
    return QRectF(words).adjusted(20 * unit, (view.isEmpty() ? 14 : 10) * unit, -20 * unit, -4 * unit);
}

} // namespace kernelscope
