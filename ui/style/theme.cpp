#include "ui/style/theme.h"

#include "ui/style/literal_text.h"
#include "ui/style/resources.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QPalette>

namespace kernelscope {

// The classes have Okabe and Ito's colours, and two more.
const Theme& lightTheme() {
    static const Theme theme{.name = "light",
                             .ink = 0x1B2430,
                             .muted = 0x5B6675,
                             .rule = 0xDDE2E8,
                             .track = 0xC9D0D9,
                             .panel = 0xF6F7F9,
                             .paper = 0xFFFFFF,
                             .accent = 0x5B3FD1,
                             .ghost = 0x85909F,
                             .highlight = 0xD41E8C,
                             .green = 0x007A58,
                             .alarm = 0xB3261E,
                             .well = 0xE9ECF0,
                             .grid = 0xEDF0F3,
                             .selection = 0xE7E2FA,
                             .notice = 0xF3F0FD,
                             .errorNotice = 0xFDF1F0,
                             .tip = 0x1B2430,
                             .onTip = 0xFFFFFF,
                             .classes = {0xD55E00, 0x0072B2, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0xF0E442,
                                         0x000000, 0x999999, 0x882255},
                             .pins = {0x9C2F77, 0x7A5800, 0x3B45C4, 0x007A58},
                             .positiveHeat = {0x5B3FD1, 0x1E105E},
                             .negativeHeat = {0x009E73, 0x003D2C}};
    return theme;
}

// The hues are those of the light theme, and a light grey stands in for the black class.
const Theme& darkTheme() {
    static const Theme theme{.name = "dark",
                             .ink = 0xE8ECF1,
                             .muted = 0xA3AEBD,
                             .rule = 0x323B49,
                             .track = 0x4A5567,
                             .panel = 0x1C222B,
                             .paper = 0x13171E,
                             .accent = 0xA996FF,
                             .ghost = 0x7C8899,
                             .highlight = 0xFF6EC0,
                             .green = 0x3CCFA0,
                             .alarm = 0xFF8A80,
                             .well = 0x2A323E,
                             .grid = 0x252C37,
                             .selection = 0x352F5C,
                             .notice = 0x262343,
                             .errorNotice = 0x38201F,
                             .tip = 0x3A4454,
                             .onTip = 0xE8ECF1,
                             .classes = {0xF0782A, 0x3D9FE8, 0x1FBF92, 0xE596C2, 0xF2B632, 0x9AD8FA, 0xF0E442,
                                         0xDADDE2, 0x8A9099, 0xC94A7C},
                             .pins = {0xE87FC0, 0xD9AE45, 0x8F9BFF, 0x3CCFA0},
                             .positiveHeat = {0x7259E6, 0xDDD4FF},
                             .negativeHeat = {0x009E73, 0xBDF5DF}};
    return theme;
}

QColor Theme::classText(ClassIndex index) const {
    if (isDark()) {
        return theme::mixed(classColour(index), ink, 0.3);
    }
    return classColour(index).darker(index < 2 ? 115 : 180);
}

namespace theme {

QColor translucent(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto channel = [share](int a, int b) { return qRound(a + std::clamp(share, 0.0, 1.0) * (b - a)); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

qsizetype sharedStartOfClasses(const Dataset& data) {
    const QString first = toQString(data.classes().front()).simplified();
    qsizetype shared = 0;
    for (qsizetype length = 4; length < std::min<qsizetype>(first.size(), 100); ++length) {
        const auto continues = [start = first.left(length)](const std::string& name) {
            const QString other = toQString(name).simplified();
            return other.startsWith(start) && other.size() > start.size() && other[start.size()].isLetter();
        };
        if (!first[length - 1].isLetterOrNumber() && std::ranges::all_of(data.classes(), continues)) {
            shared = length;
        }
    }
    return shared;
}

QString classTitle(const Dataset& data, ClassIndex index) {
    const std::string& name = data.classes()[index];
    if (name.empty()) {
        return QCoreApplication::translate("Classes", "no class");
    }
    if (data.hasManyClasses() || !data.sides().holds(index)) {
        return toQString(name);
    }
    const bool negative = index == data.sides().negative;
    const QString sign = negative ? "−1" : "+1";
    const bool isItsSign = negative ? name == "-1" || name == "-" : name == "1" || name == "+";
    return isItsSign ? sign : toQString(name) + " (" + sign + ")";
}

QFont textFont(int pixelSize, QFont::Weight weight) {
    QFont font(QStringList{"Inter", "Inter Variable"});
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    return font;
}

QFont digitFont(int pixelSize) {
    QFont font = textFont(pixelSize);
    font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::PreferNoShaping));
    return font;
}

QFont mathFont(int pixelSize) {
    QFont font(QStringList{"STIXGeneral", "STIX Two Text", "Times New Roman"});
    font.setStyleHint(QFont::Serif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(pixelSize);
    return font;
}

void apply(const Theme& theme) {
    const bool isFirst = qApp->styleSheet().isEmpty();
    if (isFirst) {
        loadResources();
        QApplication::setStyle("Fusion");
        showTextLiterally();
        QApplication::setWindowIcon(QIcon(":/icon.png"));
    } else if (&theme == &applied()) {
        return;
    }
    QPalette palette(theme.panel, theme.paper);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, theme.ghost);
    }
    palette.setColor(QPalette::Base, theme.paper);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.paper);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    QApplication::setPalette(palette);

    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, colour] : {std::pair("@ink", theme.ink),
                                       {"@muted", theme.muted},
                                       {"@rule", theme.rule},
                                       {"@track", theme.track},
                                       {"@panel", theme.panel},
                                       {"@paper", theme.paper},
                                       {"@accent", theme.accent},
                                       {"@alarm", theme.alarm},
                                       {"@green", theme.green},
                                       {"@ghost", theme.ghost},
                                       {"@well", theme.well},
                                       {"@grid", theme.grid},
                                       {"@selection", theme.selection},
                                       {"@notice", theme.notice},
                                       {"@errorNotice", theme.errorNotice},
                                       {"@tip", theme.tip},
                                       {"@onTip", theme.onTip}}) {
        sheet.replace(name, colour.name());
    }
    qApp->setStyleSheet(sheet.replace("@name", theme.name));
    // The first style sheet brings back the system's fonts for menus and message boxes, so ours comes after
    // it.
    if (isFirst) {
        QApplication::setFont(textFont(13));
    }
}

const Theme& applied() {
    return QApplication::palette().color(QPalette::Base) == darkTheme().paper ? darkTheme() : lightTheme();
}

} // namespace theme
} // namespace kernelscope
