#include "ui/widgets/key_names.h"

#include <QOperatingSystemVersion>

namespace kernelscope {

namespace {

constexpr bool hasAppleKeys = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;

} // namespace

// On a Mac, Command+M minimises the window.
QList<QKeySequence> addSlideKeys() {
    const QKeySequence everywhere(Qt::CTRL | Qt::SHIFT | Qt::Key_M);
    return hasAppleKeys ? QList{everywhere} : QList{QKeySequence(Qt::CTRL | Qt::Key_M), everywhere};
}

bool typesText(const QKeyEvent& event) {
    const bool control = event.modifiers().testFlag(Qt::ControlModifier);
    const bool alt = event.modifiers().testFlag(Qt::AltModifier) && !hasAppleKeys;
    return control == alt && !event.text().isEmpty() && event.text().front().isPrint();
}

QString withLocalKeyNames(QString text) {
    return hasAppleKeys ? text.replace("Ctrl", "Cmd").replace("Alt+", "Option+") : text;
}

} // namespace kernelscope
