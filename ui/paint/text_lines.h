#pragma once

#include <QFont>
#include <QPointF>
#include <QStringList>

class QPainter;

namespace kernelscope {

/// Plain text, broken into lines. Any thread may measure it, so a figure can be laid out before it is
/// painted.
class TextLines {
public:
    TextLines() = default;
    /// A word that is wider than `maxWidth` is cut short.
    TextLines(const QString& text, int pixelSize, double maxWidth, QFont::Weight weight = QFont::Normal);

    /// Lines break between the parts where they can, and then lose the separator.
    static TextLines ofParts(const QStringList& parts, const QString& separator, int pixelSize,
                             double maxWidth);

    const QStringList& lines() const { return lines_; }
    double width() const { return width_; }
    int lineHeight() const { return (5 * pixelSize_ + 3) / 4 + 1; }
    int height() const { return static_cast<int>(lines_.size()) * lineHeight(); }
    /// With the painter's pen. Lines that would reach below `room` are left out.
    void paint(QPainter& painter, QPointF topLeft, double room = 1e9) const;

private:
    QStringList lines_;
    double width_ = 0;
    int pixelSize_ = 1;
    QFont::Weight weight_ = QFont::Normal;
};

} // namespace kernelscope
