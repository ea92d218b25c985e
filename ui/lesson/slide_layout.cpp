#include "ui/lesson/slide_layout.h"

#include <algorithm>
#include <cmath>

namespace kernelscope {

namespace {

// From the text as it is written, so that live numbers never move the picture.
double likelyHeight(const SlideWords& words, double width, double size) {
    const auto heightOf = [size](const QString& text, double room) {
        double lines = 0;
        for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
            lines += std::ceil(0.49 * size * static_cast<double>(line.size() - 2 * line.count('$')) / room);
        }
        return 1.5 * size * lines;
    };
    const QString asked = words.question + '\n' + words.answer;
    const double share = asked.size() > 1 ? 0.58 : 1;
    return size +
           std::max(1.9 * size + heightOf(words.text, share * width), size + heightOf(asked, 0.38 * width));
}

} // namespace

SlideLayout::SlideLayout(QSize page, const SlideWords& written, bool hasView, std::size_t panes,
                         double textScale)
    : unit(std::min(page.width() / 1024.0, page.height() / 720.0)),
      textSize(qRound((hasView || panes > 1 ? 18.7 : 20.7) * unit * textScale)) {
    const int width = page.width();
    const int height = page.height() - qRound(28 * unit);
    footer = {0, height, width, page.height() - height};
    const bool hasWords = written != SlideWords();
    const double usualBand = 186 * unit * std::sqrt(1024 * unit / width); // wider lines are fewer
    const double band =
        std::min(std::max(usualBand, likelyHeight(written, width - 40 * unit, textSize)), 0.42 * height);
    // The words stand beside a single canvas, and above anything wider.
    const bool wordsAbove = hasWords && (hasView || panes > 1);
    const int top = wordsAbove ? qRound(band) : 0;
    double share = 1;
    if (hasView && panes > 1) {
        share = 0.66;
    } else if (hasView) {
        share = hasWords ? 0.47 : 0.56;
    } else if (hasWords && !wordsAbove) {
        share = 0.6;
    }
    canvas = {0, top, qRound(share * width), height - top};
    const QRect beside(canvas.width(), top, width - canvas.width(), canvas.height());
    view = hasView ? beside : QRect();
    if (hasWords) {
        words = wordsAbove ? QRect(0, 0, width, top) : beside;
    }
    // The canvas needs 380×320 of its own pixels. Eighths keep its lines on whole device pixels more often.
    const double wanted = unit * textScale * (wordsAbove || panes > 1 ? 1 : 7.0 / 6);
    zoom = std::min({wanted, canvas.width() / 380.0, canvas.height() / 320.0});
    zoom = zoom < 1 ? zoom : std::floor(8 * zoom + 0.01) / 8;
    // Larger for as long as a view still has two columns.
    viewZoom = std::max(zoom, std::min(unit * textScale * 7 / 6, (view.width() - 32 * unit) / 604));
}

QRectF SlideLayout::wordsArea() const {
    return QRectF(words).adjusted(20 * unit, (words.left() > 0 ? 14 : 10) * unit, -20 * unit, -4 * unit);
}

} // namespace kernelscope
