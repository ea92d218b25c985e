#include "app/commands.h"
#include "app/console.h"
#include "app/homework_commands.h"
#include "app/language.h"
#include "app/packaged_fonts.h"
#include "ui/panes/setup_json.h"
#include "ui/presenter/presenter.h"
#include "ui/session/heap.h"
#include "ui/style/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/window/file_open_events.h"
#include "ui/window/lesson_actions.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QFileInfo>
#include <QStandardPaths>

#include <csignal>
#include <iostream>

using namespace kernelscope;

namespace {

constexpr int couldNotWrite = 1;
constexpr int badInput = 2;

// Without a display Qt aborts with advice to reinstall. Say what is wrong instead.
void explainStartFailure(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    static QString firstWarning;
    if (type != QtFatalMsg) {
        firstWarning = firstWarning.isEmpty() ? message.simplified() : firstWarning;
        return;
    }
    std::cerr << "kernelscope: there is no display to open the window on (" << firstWarning.toStdString()
              << "). Start it from a desktop, or use \"kernelscope train\" or \"kernelscope render\", which "
                 "need none.\n";
    std::_Exit(badInput);
}

/// Qt's application, kept from reading the arguments as its own.
class Application {
public:
    Application() {
#ifdef Q_OS_WIN
        // FreeType gives text the sizes that it has on Linux, so a slide is laid out alike on both.
        qputenv("QT_QPA_PLATFORM", "windows:fontengine=freetype");
#endif
        const QtMessageHandler usual = qInstallMessageHandler(explainStartFailure);
        application_.emplace(count_, arguments_.data());
        qInstallMessageHandler(usual);
        QApplication::setOrganizationName("Kernelscope");
        QApplication::setApplicationName("Kernelscope");
        QApplication::setApplicationVersion(KERNELSCOPE_VERSION);
        QApplication::setDesktopFileName("kernelscope");
        installLanguage();
        loadPackagedFonts();
        theme::apply(lightTheme());
    }

private:
    std::string name_ = "kernelscope";
    std::array<char*, 2> arguments_{name_.data(), nullptr};
    int count_ = 1;
    std::optional<QApplication> application_;
};

int openWindow(const Invocation& invocation, const QStringList& arguments) {
    const Source source = loadSource(invocation);
    const Setup setup = setupOf(invocation, source);
    const Application application;
    MainWindow window;
    const FileOpenEvents fileOpenEvents(window, arguments);
    Document& document = window.session().document();
    if (source.slides) {
        window.lessons().open(source.slides, invocation.operand);
        window.player().showSlide(source.slide);
    } else if (invocation.example) {
        document.reset(source.scene);
        window.nameExample(*invocation.example);
    } else if (!invocation.operand.isEmpty()) {
        document.resetComparison(source, invocation.operand, !source.reading);
    }
    if (!invocation.operand.isEmpty()) {
        rememberFile(invocation.operand);
    }
    document.editComparison(MainWindow::tr("Apply Options"),
                            [&setup](Comparison& comparison) { comparison = setup; });
    if (!invocation.savePath.isEmpty()) {
        saveScene(setup, invocation.savePath);
        document.markSaved(invocation.savePath);
    } else if (!document.hasSceneFile()) {
        document.history().clear(); // nothing would be lost that the command does not hold
    }
    if (!source.slides) {
        applyViewSpec(setup, window.session());
        window.session().playback().startAt(setup.step);
    }
    if (invocation.theme != nullptr) {
        window.session().setTheme(*invocation.theme);
        if (invocation.present) {
            window.presenter().showTheme(invocation.theme->isDark());
        }
    }
    window.resize(invocation.size.value_or(window.size()));
    window.show();
    if (invocation.view && !invocation.view->type().isCanvas()) {
        window.revealTab();
    }

    window.files().table().adopt(source, QFileInfo(invocation.operand).fileName());
    window.startAutosave(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                         "/autosave");
    window.setPresenting(invocation.present);
    return QApplication::exec();
}

// On Windows, `Application` chooses that system's platform instead, which also needs no display and knows the
// fonts.
std::string offscreen(std::string (*command)(const Invocation&), const Invocation& invocation) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // a desktop's theme may want its display
    const Application application;
    return command(invocation);
}

int print(const std::string& text) {
    if (!(std::cout << text << std::flush)) {
        throw WriteError("standard output cannot be written.");
    }
    return 0;
}

int run(const QStringList& arguments) {
    const Invocation invocation = parseCommandLine(arguments);
    switch (invocation.command) {
    case Command::Help:
        return print(helpText());
    case Command::Version:
        return print("kernelscope " KERNELSCOPE_VERSION "\n");
    case Command::List:
        return print(listCatalog(invocation.operand));
    case Command::Train:
        return print(runTraining(invocation));
    case Command::Render:
        return print(offscreen(runTraining, invocation));
    case Command::Exercise:
        return print(runExercise(invocation));
    case Command::Homework:
        return print(offscreen(runHomework, invocation));
    case Command::Grade:
        return print(runGrading(invocation));
    case Command::Window:
        break;
    }
    return openWindow(invocation, arguments);
}

int fail(const std::exception& error, int status) {
    reportFailure(error.what());
    return status;
}

} // namespace

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // a limit on file size is then a failed write, not a crash
#endif
    shareOneHeap();
    prepareConsole();
    const QStringList arguments = argumentsOf(argc, argv);
    // What scripts read stays English.
    if (!QStringList{"train", "render", "list", "exercise", "homework", "grade", "--help", "-h"}.contains(
            arguments.value(0))) {
        loadLanguage();
    }
    try {
        return run(arguments);
    } catch (const InputError& error) {
        return fail(error, badInput);
    } catch (const std::exception& error) {
        return fail(error, couldNotWrite);
    }
}
