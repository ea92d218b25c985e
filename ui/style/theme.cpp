#include "ui/style/theme.h"

#include "ui/style/resources.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QPalette>

namespace kernelscope::theme {

QColor translucent(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto channel = [share](int a, int b) { return qRound(a + std::clamp(share, 0.0, 1.0) * (b - a)); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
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
    return name == (negative ? "-1" : "1") ? sign : toQString(name) + " (" + sign + ")";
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

void apply() {
    loadResources();
    QApplication::setStyle("Fusion");
    QPalette palette(panel, paper);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, ghost);
    }
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, paper);
    palette.setColor(QPalette::PlaceholderText, muted);
    QApplication::setPalette(palette);
    QApplication::setFont(textFont(13));
    QApplication::setWindowIcon(QIcon(":/icon.png"));

    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, colour] : {std::pair("@ink", ink),
                                       {"@muted", muted},
                                       {"@rule", rule},
                                       {"@track", track},
                                       {"@panel", panel},
                                       {"@paper", paper},
                                       {"@accent", accent},
                                       {"@alarm", alarm},
                                       {"@ghost", ghost}}) {
        sheet.replace(name, colour.name());
    }
    qApp->setStyleSheet(sheet);
}

} // namespace kernelscope::theme
