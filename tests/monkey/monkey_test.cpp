#include "core/training/train.h"
#include "core/training/vote.h"
#include "tests/monkey/monkey.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "ui/lesson/library.h"
#include "ui/window/lesson_actions.h"

#include <QApplication>
#include <QFile>
#include <QTemporaryDir>
#include <QTest>
#include <cstdio>

// KERNELSCOPE_ACTIONS makes it a long run on 2,000 points, which prints its memory. KERNELSCOPE_SEED picks
// another monkey.

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

/// Every other round begins on points of the plane. The rest take each kind of item, and a lesson, in turn.
void beginRound(MainWindow& window, std::size_t round, int points) {
    const std::array names{"iris", "dna(n=30)", "molecules(n=20)", "shapes(n=20)", "gram", "lesson"};
    const std::string name = round % 2 == 0 ? "moons(n=" + std::to_string(points) + ", noise=0.2)"
                                            : names[round / 2 % names.size()];
    window.player().lessons().reset(nullptr);
    window.session().document().reset(
        name == "gram" ? Scene{asGramRows(example("moons(n=30)")), parseKernel("precomputed")}
                       : example(name == "lesson" ? "xor" : name));
    if (name == "lesson") {
        const auto& lessons = builtInLessons();
        window.lessons().open(
            std::make_shared<const Lesson>(lessons[round / (2 * names.size()) % lessons.size()].load()), {});
    }
}

/// Empty if the pane shows what a fresh training of its scene would.
QString faultInFrame(Session& session, std::size_t pane) {
    const Frame& shown = *session.model(pane).frame();
    const Scene& scene = *session.document().sharedScene(pane);
    const auto whole = std::make_shared<const Run>(train(scene));
    const std::optional<ClassPair> pair = session.views().pair();
    FrameRequest request = shown.request;
    request.run = pair && pairRun(*whole, *pair) ? pairRun(*whole, *pair) : whole;
    const FramePointer fresh = makeFrame(request, nullptr, {});
    const auto valuesOf = [](const Frame& frame) {
        const std::span<const double> f = frame.now ? frame.now->f : std::span<const double>();
        return QByteArrayView(std::as_bytes(f).data(), std::ssize(std::as_bytes(f))).toByteArray();
    };
    const std::array<std::pair<bool, const char*>, 5> laws{
        {{shown.request.run->scene == request.run->scene, "scene"},
         {shown.run().verdict.outcome == fresh->run().verdict.outcome, "outcome"},
         {shown.run().stepCount() == fresh->run().stepCount(), "number of steps"},
         {valuesOf(shown) == valuesOf(*fresh), "f"},
         // The view of items counts from where they are placed, so their request cannot be made twice.
         {shown.placement || shown.picture.image == fresh->picture.image, "picture"}}};
    for (const auto& [holds, what] : laws) {
        if (!holds) {
            return QString("another %1 under %2")
                .arg(what, qt(ModelChoice{scene.kernel, scene.learner}.briefText()));
        }
    }
    return {};
}

// An edit or a dialog may still come between the keys, as from a paste that is read in the background. Then
// they are pressed once more.
void undoAll(Monkey& monkey, const QUndoStack& history) {
    for (int attempt = 0; attempt < 2 && history.canUndo(); ++attempt) {
        if (attempt > 0) {
            const QWidget* focus = QApplication::focusWidget();
            qInfo() << "Still to undo:" << history.undoText() << "with the keyboard at" << focus;
            monkey.returnToCanvas();
        }
        for (int left = history.index(); left > 0; --left) {
            monkey.press(Qt::CTRL | Qt::Key_Z);
        }
    }
}

/// In MB, from Linux.
int memoryCalled(const QByteArray& name) {
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf(name) + name.size()).simplified().split(' ').front().toInt() / 1024;
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void undoRestoresTheStartAndFramesAreFresh() {
        constexpr int actionsInARound = 50;
        const int asked = qEnvironmentVariableIntValue("KERNELSCOPE_ACTIONS");
        const auto rounds = static_cast<std::size_t>(asked > 0 ? asked / actionsInARound : 12);
        const QTemporaryDir folder;
        MainWindow window;
        window.resize(1440, 900);
        window.show();
        window.startAutosave(folder.path());
        Session& session = window.session();
        QUndoStack& history = session.document().history();
        // A slide or a new scene begins a new history.
        ComparisonPointer start;
        const QObject listener;
        const auto noteStart = [&] {
            start = history.count() == 0 ? session.document().comparison() : start;
        };
        connect(&history, &QUndoStack::indexChanged, &listener, noteStart);
        connect(&session.document(), &Document::replaced, &listener, noteStart);
        Monkey monkey(window, static_cast<std::uint64_t>(qEnvironmentVariableIntValue("KERNELSCOPE_SEED")));
        std::size_t compared = 0;
        for (std::size_t round = 0; round < rounds; ++round) {
            beginRound(window, round, asked > 0 ? 2000 : 40 + 280 * static_cast<int>(round % 4 / 2));
            for (int action = 0; action < actionsInARound; ++action) {
                monkey.act();
            }
            monkey.returnToCanvas();
            // Some of the monkey's models would train for minutes.
            if (monkey.waitUntil([&] { return session.isIdle(); }, asked > 0 ? 2000 : 20'000) &&
                session.training() == TrainingState::Done) {
                for (std::size_t pane = 0; pane < session.document().paneCount(); ++pane) {
                    const QString fault = faultInFrame(session, pane);
                    QVERIFY2(fault.isEmpty(), qPrintable(QString("round %1: %2").arg(round).arg(fault)));
                }
                ++compared;
            }
            undoAll(monkey, history);
            QVERIFY2(!history.canUndo(),
                     qPrintable(QString("round %1: %2 is left").arg(round).arg(history.undoText())));
            QVERIFY2(*session.document().comparison() == *start, qPrintable(QString::number(round)));
            if (asked > 0 && (round + 1) % 50 == 0) {
                std::printf("%zu actions, %zu of %zu rounds compared: %d MB, and %d MB at the most\n",
                            (round + 1) * actionsInARound, compared, round + 1, memoryCalled("VmRSS:"),
                            memoryCalled("VmHWM:"));
                std::fflush(stdout);
            }
        }
        QVERIFY(2 * compared > rounds);
    }
};

static const bool hasMonkeyTest = registerSuite<MonkeyTest>();

#include "monkey_test.moc"
