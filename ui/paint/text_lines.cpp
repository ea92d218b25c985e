#include "ui/paint/text_lines.h"

#include "ui/style/theme.h"
#include "ui/style/typeset.h"

#include <QFontMetricsF>
#include <QHash>
#include <QPainter>

namespace kernelscope {

namespace {

// The same few strings are measured in every frame of a drag.
double rememberedWidth(const QString& text, int pixelSize, QFont::Weight weight) {
    thread_local QHash<std::pair<QString, int>, double> known;
    const std::pair key(text, 1000 * pixelSize + static_cast<int>(weight));
    if (const auto found = known.constFind(key); found != known.constEnd()) {
        return *found;
    }
    if (known.size() > 2000) {
        known.clear();
    }
    return known[key] = QFontMetricsF(theme::textFont(pixelSize, weight)).horizontalAdvance(text);
}

} // namespace

TextLines::TextLines(const QString& text, int pixelSize, double maxWidth, QFont::Weight weight)
    : pixelSize_(pixelSize), weight_(weight) {
    const auto widthOf = [&](const QString& line) { return rememberedWidth(line, pixelSize, weight); };
    if (widthOf(text) <= maxWidth) {
        lines_ = text.isEmpty() ? QStringList() : QStringList{text};
        width_ = widthOf(text);
        return;
    }
    for (const QString& word : text.split(' ', Qt::SkipEmptyParts)) {
        if (!lines_.isEmpty() && widthOf(lines_.back() + ' ' + word) <= maxWidth) {
            lines_.back() += ' ' + word;
        } else if (widthOf(word) <= maxWidth) {
            lines_ << word;
        } else {
            lines_ << QFontMetricsF(theme::textFont(pixelSize, weight))
                          .elidedText(word, Qt::ElideRight, maxWidth);
        }
    }
    for (const QString& line : lines_) {
        width_ = std::max(width_, widthOf(line));
    }
}

TextLines TextLines::ofParts(const QStringList& parts, const QString& separator, int pixelSize,
                             double maxWidth) {
    QStringList rows;
    for (const QString& part : parts) {
        if (!rows.isEmpty() &&
            rememberedWidth(rows.back() + separator + part, pixelSize, QFont::Normal) <= maxWidth) {
            rows.back() += separator + part;
        } else {
            rows << part;
        }
    }
    TextLines all({}, pixelSize, maxWidth);
    for (const QString& row : rows) {
        const TextLines own(row, pixelSize, maxWidth);
        all.lines_ << own.lines_;
        all.width_ = std::max(all.width_, own.width_);
    }
    return all;
}

void TextLines::paint(QPainter& painter, QPointF topLeft, double room) const {
    painter.setFont(theme::textFont(pixelSize_, weight_));
    for (int row = 0; row < lines_.size() && (row + 1) * lineHeight() <= room; ++row) {
        painter.drawStaticText(topLeft + QPointF(0, row * lineHeight()),
                               laidOutText(lines_[row], painter.font()));
    }
}

} // namespace kernelscope
