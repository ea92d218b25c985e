#include "tests/bench/measure.h"
#include "ui/session/heap.h"
#include "ui/style/theme.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

using namespace kernelscope;

// kernelscope_bench [PART…]; all parts by default.
// It fails if an answer differs from LIBSVM's. A missed target is only printed, since times vary.
int main(int argc, char** argv) {
    shareOneHeap();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:"); // presenting must not reach the user's own desktop
    const QApplication application(argc, argv);
    const QTemporaryDir settings; // not the user's own
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    theme::apply(lightTheme());
    const QStringList parts = QApplication::arguments().mid(1);
    if (parts.size() == 3 && parts[0] == "peak") {
        bench::printPeakMemory(parts[1].toUInt(), parts[2].toStdString());
        return 0;
    }
    if (parts.size() == 3 && parts[0] == "peak-of-file") {
        bench::printPeakMemoryOfFile(parts[1], parts[2].toStdString());
        return 0;
    }
    if (parts.size() == 2 && parts[0] == "peak-of-homework") {
        bench::printPeakMemoryOfHomework(parts[1].toUInt());
        return 0;
    }
    bench::Results results;
    for (const auto& [name, measure] : {std::pair("memory", &bench::measureMemory),
                                        {"training", &bench::measureTraining},
                                        {"frames", &bench::measureFrames},
                                        {"views", &bench::measureViews},
                                        {"themes", &bench::measureThemes},
                                        {"panes", &bench::measurePanes},
                                        {"reading", &bench::measureReading},
                                        {"family", &bench::measureFamily},
                                        {"closed-forms", &bench::measureClosedForms},
                                        {"network", &bench::measureNetwork},
                                        {"items", &bench::measureItems},
                                        {"item-memory", &bench::measureItemMemory},
                                        {"slides", &bench::measureSlides},
                                        {"homework", &bench::measureHomework},
                                        {"validation", &bench::measureValidation},
                                        {"limits", &bench::measureLimits}}) {
        if (parts.isEmpty() || parts.contains(name)) {
            measure(results);
        }
    }
    return results.answersAgree() ? 0 : 1;
}
