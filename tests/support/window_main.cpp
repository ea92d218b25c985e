#include "tests/support/suite.h"
#include "ui/session/heap.h"
#include "ui/style/theme.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    kernelscope::shareOneHeap();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:"); // presenting must not reach the user's own desktop
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    QApplication::setOrganizationName("Kernelscope");
    kernelscope::theme::apply(kernelscope::lightTheme());
    return kernelscope::testing::runSuites(QApplication::arguments());
}
