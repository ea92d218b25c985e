#pragma once

#include "core/base/limits.h"
#include "core/data/dataset.h"

#include <QColor>
#include <QFont>

#include <array>

namespace kernelscope {

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString sentenceCase(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

/// The colours of everything that is painted, by role. There are two themes, so the address identifies one.
struct Theme {
    /// A heat map runs from the paper through these two colours.
    struct Ramp {
        QColor middle;
        QColor end;
    };

    const char* name;
    QColor ink;
    QColor muted;
    QColor rule;
    QColor track;
    QColor panel;
    QColor paper;
    QColor accent;
    QColor ghost;
    QColor highlight; ///< what the mouse points at, in every view
    QColor green;
    QColor alarm;
    QColor well; ///< under a pressed button, and under a row of segments
    QColor grid; ///< of a table
    QColor selection;
    QColor notice;
    QColor errorNotice;
    QColor tip;
    QColor onTip;
    std::array<QRgb, limits::classes> classes;
    std::array<QRgb, 4> pins;
    Ramp positiveHeat;
    Ramp negativeHeat;

    bool isDark() const { return paper.lightness() < ink.lightness(); }
    QColor classColour(ClassIndex index) const { return classes[index]; }
    /// The class's colour, with the greater contrast that text needs.
    QColor classText(ClassIndex index) const;
};

const Theme& lightTheme();
const Theme& darkTheme();

namespace theme {

QColor translucent(QColor colour, int alpha);
/// `share` of the way from one colour to the other.
QColor mixed(const QColor& from, const QColor& to, double share);

/// "+1" and "−1" for the default names; any other name with its sign beside it, if it has one.
QString classTitle(const Dataset& data, ClassIndex index);
/// The length of the words that every class name begins with, such as "Iris-". A short title can do without.
qsizetype sharedStartOfClasses(const Dataset& data);

QFont textFont(int pixelSize, QFont::Weight weight = QFont::Normal);
QFont mathFont(int pixelSize);
/// For tick labels, which are laid out afresh at every painting.
QFont digitFont(int pixelSize);

/// Sets the application's style, palette, font and style sheet.
void apply(const Theme& theme);
/// The theme of the application's palette, for plain controls. Whatever can be exported is handed its theme.
const Theme& applied();

} // namespace theme
} // namespace kernelscope
