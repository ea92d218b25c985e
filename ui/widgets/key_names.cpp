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

QString withLocalKeyNames(QString text) {
    return hasAppleKeys ? text.replace("Ctrl", "Cmd").replace("Alt+", "Option+") : text;
}

} // namespace kernelscope
