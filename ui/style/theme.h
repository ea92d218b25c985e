#pragma once

#include "core/data/dataset.h"

#include <QColor>
#include <QFont>

namespace kernelscope {

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString sentenceCase(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

namespace theme {

inline constexpr QColor ink{0x1B, 0x24, 0x30};
inline constexpr QColor muted{0x5B, 0x66, 0x75};
inline constexpr QColor rule{0xDD, 0xE2, 0xE8};
inline constexpr QColor track{0xC9, 0xD0, 0xD9};
inline constexpr QColor panel{0xF6, 0xF7, 0xF9};
inline constexpr QColor paper{0xFF, 0xFF, 0xFF};
inline constexpr QColor accent{0x5B, 0x3F, 0xD1};
inline constexpr QColor ghost{0x85, 0x90, 0x9F};
inline constexpr QColor highlight{0xD4, 0x1E, 0x8C}; ///< what the mouse points at, in every view
inline constexpr QColor green{0x00, 0x7A, 0x58};
inline constexpr QColor alarm{0xB3, 0x26, 0x1E};

/// Okabe and Ito's colours, and two more.
constexpr QColor classColour(ClassIndex index) {
    constexpr std::array<QRgb, 10> colours{0xD55E00, 0x0072B2, 0x009E73, 0xCC79A7, 0xE69F00,
                                           0x56B4E9, 0xF0E442, 0x000000, 0x999999, 0x882255};
    return {qRed(colours[index]), qGreen(colours[index]), qBlue(colours[index])};
}

QColor translucent(QColor colour, int alpha);
/// `share` of the way from one colour to the other.
QColor mixed(const QColor& from, const QColor& to, double share);

/// "+1" and "−1" for the default names; any other name with its sign beside it, if it has one.
QString classTitle(const Dataset& data, ClassIndex index);

QFont textFont(int pixelSize, QFont::Weight weight = QFont::Normal);
QFont mathFont(int pixelSize);
/// For tick labels, which are laid out afresh at every painting.
QFont digitFont(int pixelSize);

/// Sets the application's style, palette, font and style sheet.
void apply();

} // namespace theme
} // namespace kernelscope
