#include "ui/lesson/slide_layout.h"
#include "ui/lesson/slide_text.h"

#include <algorithm>
#include <cmath>

namespace kernelscope {

namespace {

// From the text as it is written, so that live numbers never move the picture.
double likelyHeight(const SlideWords& words, double width, double size) {
    if (words.notation == Notation::Latex) {
        return size + likelyBandHeight(words, width, qRound(size));
    }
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

SlideLayout::SlideLayout(QSize page, const Slide& slide, bool hasView, std::size_t panes, double textScale)
    : unit(std::min(page.width() / 1024.0, page.height() / 720.0)),
      textSize(qRound((hasView || panes > 1 ? 18.7 : 20.7) * unit * textScale)) {
    const int width = page.width();
    const int height = page.height() - qRound(30 * unit);
    footer = {0, height, width, page.height() - height};
    // Eighths keep lines on whole device pixels more often. At 1080p, type of 12 units is 24 pixels high.
    const auto inEighths = [](double wanted) {
        return wanted < 1 ? wanted : std::floor(8 * wanted + 0.01) / 8;
    };
    zoom = viewZoom = inEighths(unit * textScale * 4 / 3);
    if (!slide.hasPicture) {
        textSize = qRound(28 * unit * textScale);
        words = {0, 0, width, height};
        return;
    }
    // The words stand beside a single canvas, and above anything wider.
    const bool hasWords = !slide.words.isBlank();
    const bool wordsAbove = hasWords && (hasView || panes > 1);
    const double usualBand = 186 * unit * std::sqrt(1024 * unit / width); // wider lines are fewer
    const int top =
        wordsAbove
            ? qRound(std::min(std::max(usualBand, likelyHeight(slide.words, width - 40 * unit, textSize)),
                              0.42 * height))
            : 0;
    double share = 1;
    if (hasView && panes > 1) {
        share = 0.66;
    } else if (hasView) {
        share = hasWords ? 0.47 : 0.56;
    } else if (hasWords && !wordsAbove) {
        const bool isLatex = slide.words.notation == Notation::Latex;
        textSize = isLatex ? qRound(22.7 * unit * textScale) : textSize;
        const bool needsRoom =
            isLatex && !likelyFits(slide.words, {0.4 * width - 40 * unit, height - 18 * unit}, textSize);
        share = needsRoom ? 0.52 : 0.6;
    }
    canvas = {0, top, qRound(share * width), height - top};
    const QRect beside(canvas.width(), top, width - canvas.width(), canvas.height());
    view = hasView ? beside : QRect();
    if (hasWords) {
        words = wordsAbove ? QRect(0, 0, width, top) : beside;
    }
    // The canvas needs 380×300 of its own pixels.
    zoom = inEighths(std::min({zoom, canvas.width() / 380.0, canvas.height() / 300.0}));
}

QRectF SlideLayout::wordsArea() const {
    if (canvas.isEmpty()) {
        const double side = std::max(48 * unit, (words.width() - 1040 * unit) / 2);
        return QRectF(words).adjusted(side, 40 * unit, -side, -12 * unit);
    }
    return QRectF(words).adjusted(20 * unit, (words.left() > 0 ? 14 : 10) * unit, -20 * unit, -4 * unit);
}

} // namespace kernelscope
