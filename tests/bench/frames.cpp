#include "core/base/random.h"
#include "core/io/files.h"
#include "core/io/open_file.h"
#include "tests/bench/measure.h"
#include "tests/support/reference_svm.h"
#include "ui/panes/view_catalog.h"
#include "ui/style/theme.h"
#include "ui/views/canvas/decision_view.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QMouseEvent>
#include <QProcess>

#include <cstdio>

namespace kernelscope::bench {
namespace {

constexpr QSize usualPlot(1280, 720);

/// The real window, sized so that its plot has the given size.
class Window {
public:
    explicit Window(Scene scene, QSize plotSize = usualPlot) : canvas_(*window_.findChild<DecisionView*>()) {
        if (scene.data.liesInPlane()) {
            scene.data.move(0, dragPosition(0));
            scene.data.reorder(0, scene.data.size() - 1); // on top, where a press finds it
        }
        window_.session().document().reset(scene);
        window_.show();
        for (int tries = 0; tries < 40 && canvas_.canvasLayout().plot.size() != plotSize; ++tries) {
            window_.resize(window_.size() + plotSize - canvas_.canvasLayout().plot.size());
            QApplication::processEvents();
        }
        catchUp();
    }

    Session& session() { return window_.session(); }
    Viewport viewport() const { return canvas_.canvasLayout().viewport; }

    void setComparing(bool on) {
        session().setComparing(on);
        session().document().activate(0);
        catchUp();
    }

    void show(const View& view) {
        session().views().setSettings(view);
        session().views().showTab(&view.type());
        catchUp();
    }

    void show(const Theme& theme) {
        session().setTheme(theme);
        catchUp();
    }

    /// From the mouse event until the new model is painted, with no overlap between frames.
    /// With `onlyFirstPane` the other pane paints the point, but its model may lag.
    double dragFrame(int moves = dragMoves, bool onlyFirstPane = false) {
        send(QEvent::MouseButtonPress, dragPosition(0));
        std::vector<double> times;
        for (int move = 1; move <= moves; ++move) {
            times.push_back(millisecondsOf([&] {
                send(QEvent::MouseMove, dragPosition(move));
                catchUp(onlyFirstPane);
            }));
        }
        send(QEvent::MouseMove, dragPosition(0)); // where the next drag will look for it
        send(QEvent::MouseButtonRelease, dragPosition(0));
        catchUp();
        return times.empty() ? 0 : median(times);
    }

    /// From an edit of one item until the new model is painted.
    double editFrame(const std::function<Item::Content(const Item&, int)>& edited) {
        std::vector<double> times;
        times.reserve(dragMoves / 3);
        for (int move = 0; move < dragMoves / 3; ++move) {
            times.push_back(millisecondsOf([&] {
                session().document().edit({}, [&](Scene& scene) {
                    scene.data.setItem(7, edited(*scene.data.points()[7].item, move));
                });
                catchUp();
            }));
        }
        return median(times);
    }

    double seekFrame() {
        Random random(1);
        std::vector<double> times(100);
        for (double& time : times) {
            time = millisecondsOf([&] {
                session().playback().seek(random.below(session().playback().lastStep()));
                catchUp();
            });
        }
        return median(times);
    }

private:
    void send(QEvent::Type type, Vec2 at) {
        const QPointF position = canvas_.positionOf(at);
        QMouseEvent event(type, position, position, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QApplication::sendEvent(&canvas_, &event);
    }

    void catchUp(bool onlyFirstPane = false) {
        while (!(onlyFirstPane ? session().model(0).isIdle() : window_.isIdle())) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QApplication::processEvents();
    }

    MainWindow window_;
    DecisionView& canvas_;
};

// As svm-toy draws: train again, then call svm_predict at every pixel.
double toyFrame(Results& results, Window& window) {
    testing::ReferenceSvm reference(window.session().document().scene(), tolerance);
    const Viewport viewport = window.viewport();
    std::vector<double> predicted;
    const double time = millisecondsOf([&] {
        reference.train();
        for (int y = 0; y < viewport.height; ++y) {
            for (int x = 0; x < viewport.width; ++x) {
                predicted.push_back(reference.predict(viewport.toPlane({x + 0.5, y + 0.5})));
            }
        }
    });
    // Our picture is blue where LIBSVM says +1, wherever it is coloured at all.
    const QImage& image = window.session().frame()->picture.image;
    double differing = 0;
    auto theirs = predicted.begin();
    for (int y = 0; y < viewport.height; ++y) {
        for (int x = 0; x < viewport.width; ++x, ++theirs) {
            const QRgb colour = image.pixel(x, y);
            differing += qGreen(colour) > 180 && (qBlue(colour) - qRed(colour)) * *theirs < -12 ? 1 : 0;
        }
    }
    results.checkAgreement("share of pixels", differing / static_cast<double>(predicted.size()), 1e-4);
    return time;
}

// The two take turns, and so share the machine's drift.
void compareFrames(Results& results, const std::string& work, const std::function<double()>& frame,
                   const std::function<double()>& other, double most) {
    std::vector<double> frames;
    std::vector<double> ratios;
    for (int round = 0; round < 3; ++round) {
        frames.push_back(frame());
        ratios.push_back(frames.back() / other());
    }
    results.addLimit(work + QString(" (%1 ms)").arg(median(frames), 0, 'f', 1).toStdString(), median(ratios),
                     most, "x");
}

// Its first line of frames is the drag among 200 points of the moons.
double releasedFrame(const QString& benchmark) {
    QProcess released;
    released.start(benchmark, {"frames"});
    while (!released.canReadLine() && released.waitForReadyRead(-1)) {
    }
    const QByteArray line = released.readLine();
    released.kill();
    released.waitForFinished();
    return line.mid(60).simplified().split(' ').front().toDouble();
}

void compareDrags(Results& results, const std::string& shape) {
    const auto dragAmong = [](const Scene& scene, QSize plot = usualPlot) {
        return [scene, plot] { return Window(scene, plot).dragFrame(); };
    };
    const auto usual = dragAmong(sceneOf(shape, 2000));
    compareFrames(results, "drag frame, " + shape + ", n = 20000 over 2000", dragAmong(sceneOf(shape, 20000)),
                  usual, 1.5);
    compareFrames(results, "drag frame, " + shape + ", 3840x2160 over 1280x720",
                  dragAmong(sceneOf(shape, 2000), {3840, 2160}), usual, 3);
}

void comparePerceptron(Results& results, std::size_t count, const std::string& kernel) {
    const Scene svm = sceneOf("moons", count, kernel);
    const Scene perceptron{svm.data, svm.kernel, parseLearner("perceptron")};
    compareFrames(
        results, "perceptron over SVM, n = " + std::to_string(count) + ", " + kernel,
        [&] { return Window(perceptron).dragFrame(); }, [&] { return Window(svm).dragFrame(); }, 1.5);
}

} // namespace

void measureFrames(Results& results) {
    if (const QString released = qEnvironmentVariable("KERNELSCOPE_RELEASED_BENCH"); !released.isEmpty()) {
        compareFrames(
            results, "drag frame, moons, n = 200, over the release's",
            [] { return Window(sceneOf("moons", 200)).dragFrame(); }, [&] { return releasedFrame(released); },
            0.5);
    }
    for (const std::size_t count : {200U, 2000U}) {
        comparePerceptron(results, count, std::string(gaussian));
        comparePerceptron(results, count, "linear");
    }
    for (const std::string shape : {"moons", "spirals"}) {
        results.addLimit("drag frame, " + shape + ", n = 200", Window(sceneOf(shape, 200)).dragFrame(),
                         1000.0 / 60, "ms");
        Window window(sceneOf(shape, 2000));
        const double frame = window.dragFrame();
        results.addSpeedUp("drag frame, " + shape + ", n = 2000", {frame, toyFrame(results, window)}, 150);
        compareDrags(results, shape);

        Scene scene = sceneOf(shape, 2000);
        scene.learner = parseLearner("perceptron");
        Window longRun(scene);
        results.checkAgreement("steps of the long run",
                               std::abs(static_cast<double>(longRun.session().playback().lastStep()) - 1e6),
                               0);
        results.addLimit("seek in a million steps, " + shape + ", n = 2000", longRun.seekFrame(), frame,
                         "ms");
    }
}

// The two take turns, and so share the machine's drift. Eigenvalues are not waited for, but do compete.
void measureViews(Results& results) {
    for (const std::string view : {"gram", "feature-space(mode=along-w)", "feature-space(mode=surface)",
                                   "feature-space(mode=features)", "curves", "probe"}) {
        Window window(sceneOf("moons", 500, view.ends_with("features)") ? "poly(p=2)" : gaussian));
        const View open = parseView(view);
        std::vector<double> plain;
        std::vector<double> beside;
        for (int round = 0; round < 3; ++round) {
            window.show(parseView("step"));
            plain.push_back(window.dragFrame(dragMoves / 3));
            window.show(open);
            beside.push_back(window.dragFrame(dragMoves / 3));
        }
        results.addLimit("drag frame, n = 500, " + view, median(beside), 2 * median(plain), "ms");
    }
}

void measureThemes(Results& results) {
    Window window(sceneOf("moons", 2000));
    std::vector<double> light;
    std::vector<double> dark;
    for (int round = 0; round < 5; ++round) {
        window.show(lightTheme());
        light.push_back(window.dragFrame(dragMoves / 3));
        window.show(darkTheme());
        dark.push_back(window.dragFrame(dragMoves / 3));
    }
    results.addLimit("dark drag frame, moons, n = 2000", median(dark), 1.1 * median(light), "ms");
}

// The second pane has the same model, so that it has as much to do as the first.
void measurePanes(Results& results) {
    for (const std::size_t count : {200U, 2000U}) {
        Window window(sceneOf("moons", count));
        std::array<std::vector<double>, mostPanes> times;
        for (std::size_t round = 0; round < 6; ++round) {
            window.setComparing(round % 2 == 1);
            times[round % 2].push_back(window.dragFrame(dragMoves / 3));
        }
        results.addLimit("drag frame in two panes, n = " + std::to_string(count), median(times[1]),
                         1.8 * median(times[0]), "ms");
    }
}

// The network trains for many frames, so the mouse must not wait for it.
void measureDragBesideNetwork(Results& results) {
    Window window(sceneOf("moons", 200));
    window.setComparing(true);
    const Learner svm = window.session().document().scene().learner;
    std::array<std::vector<double>, 2> times;
    for (std::size_t round = 0; round < 6; ++round) {
        window.session().document().editComparison({}, [&](Comparison& comparison) {
            comparison.beside =
                ModelChoice{comparison.scene.kernel, round % 2 == 0 ? svm : parseLearner("mlp(hidden=8)")};
        });
        times[round % 2].push_back(window.dragFrame(dragMoves / 3, round % 2 == 1));
    }
    results.addLimit("drag frame beside a network, n = 200", median(times[1]), median(times[0]), "ms");
}

void measureItemEdits(Results& results) {
    const auto edited = [](const Item& item, int move) -> Item::Content {
        if (item.kind() == ItemKind::String) {
            return item.string().substr(1) + "ACGT"[move % 4];
        }
        if (item.kind() == ItemKind::Gaussian) {
            return Gaussian{dragPosition(move)};
        }
        Graph graph = item.graph();
        graph.toggleEdge(0, 2 + static_cast<Node>(move % 5));
        return graph;
    };
    for (const std::string name : {"dna", "molecules", "shapes"}) {
        const double drag = Window(sceneOf("moons", 200)).dragFrame(dragMoves / 3);
        Window window(exampleScene(parseExample(name + "(n=200)")));
        results.addLimit("editing one item, " + name + ", n = 200", window.editFrame(edited), 2 * drag, "ms");
        results.addLimit("rows that it computes",
                         static_cast<double>(window.session().frame()->run().set->itemValues->freshRows()), 1,
                         "rows");
    }
}

// The peak that getrusage gives would include the parent's memory.
void printPeak() {
    const QByteArray status = readFile("/proc/self/status");
    std::printf("%f",
                status.mid(status.indexOf("VmHWM:")).simplified().split(' ').value(1).toDouble() / 1024);
}

void printPeakMemory(std::size_t count, std::string_view learner) {
    Scene scene = sceneOf("moons", count);
    scene.learner = parseLearner(learner);
    Window(scene).dragFrame(scene.learner.type().needsGram ? 0 : 10);
    printPeak();
}

void printPeakMemoryOfFile(const QString& path, std::string_view kernel) {
    const Kernel chosen = parseKernel(kernel);
    TableOptions options;
    options.kind = chosen.itemKind();
    const OpenedFile opened = openFile(path, options);
    if (Window({opened.scene.data, chosen}).session().frame()->now) {
        printPeak();
    }
}

double peakOfChild(Results& results, const QStringList& arguments) {
    QProcess child;
    child.start(QCoreApplication::applicationFilePath(), arguments);
    child.waitForFinished(-1);
    const double peak = child.readAllStandardOutput().toDouble();
    results.checkAgreement("the measuring process", peak > 0 ? 0 : 1, 0);
    return peak;
}

static void addPeakMemory(Results& results, const QString& learner, int count, double limit) {
    const double peak = peakOfChild(results, {"peak", QString::number(count), learner});
    results.addLimit(QString("peak memory, %1, n = %2").arg(learner).arg(count).toStdString(), peak, limit,
                     "MB");
}

void measureMemory(Results& results) {
    for (const QString learner : {"svm(C=10)", "perceptron"}) {
        for (const auto& [count, limit] : {std::pair(200, 200), {2000, 200}, {50000, 600}}) {
            addPeakMemory(results, learner, count, limit);
        }
    }
}

void measureClosedForms(Results& results) {
    for (const char* learner : {"ridge", "ridge-classifier", "kpca", "logistic(C=10)", "kcca", "knn"}) {
        Scene scene = sceneOf("moons", 300);
        const double svm = Window(scene).dragFrame();
        scene.learner = parseLearner(learner);
        results.addLimit(std::string("drag frame, n = 300, ") + learner, Window(scene).dragFrame(), 2 * svm,
                         "ms");
    }
    for (const char* learner : {"ridge", "kpca", "logistic"}) {
        addPeakMemory(results, learner, 5000, 1024);
    }
}

} // namespace kernelscope::bench
