#include "core/geometry/contours.h"
#include "core/learners/run.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <numbers>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

constexpr int width = 400;
constexpr int height = 300;

double distanceToLines(Pixel p, const std::vector<Polyline>& lines) {
    double least = infinity;
    for (const Polyline& line : lines) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            least = std::min(least, distanceToSegment(p, line[i - 1], line[i]));
        }
    }
    return least;
}

/// f − level at a pixel, straight from the definition.
struct Truth {
    const Run& run;
    const Snapshot& snapshot;
    Viewport viewport;
    double level;

    long double operator()(Pixel p) const {
        return plainSum(*run.set->kernel, run.scene.data, snapshot.weights->coef,
                        snapshot.weights->expansion.bias(), viewport.toPlane(p)) -
               level;
    }

    bool crossesWithin(Pixel p, double radius) const {
        const bool above = (*this)(p) > 0;
        for (int k = 0; k < 32; ++k) {
            const double angle = k * 13 * std::numbers::pi / 8;
            const double r = k < 16 ? radius : radius / 3;
            if (((*this)({p.x + r * std::cos(angle), p.y + r * std::sin(angle)}) > 0) != above) {
                return true;
            }
        }
        return false;
    }

    /// Where the level set crosses some rows of pixels. Slivers under two pixels wide are left out.
    std::vector<Pixel> crossings() const {
        std::vector<Pixel> found;
        for (int row = 3; row < height - 2; row += 11) {
            const double y = row + 0.3;
            for (int x = 3; x < width - 3; ++x) {
                const auto side = [&](double at) {
                    const long double value = (*this)({at, y});
                    return std::abs(value) < 1e-250 ? 0 : (value > 0 ? 1 : -1);
                };
                if (side(x) * side(x + 1) >= 0 || side(x - 2) != side(x) || side(x + 3) != side(x + 1)) {
                    continue;
                }
                Interval span{x + 0.0, x + 1.0};
                for (int halving = 0; halving < 10; ++halving) {
                    const double middle = (span.low + span.high) / 2;
                    (side(middle) == side(x) ? span.low : span.high) = middle;
                }
                found.push_back({span.low, y});
            }
        }
        return found;
    }
};

std::vector<Polyline> linesAt(const Run& run, std::size_t step, const Viewport& viewport) {
    const Snapshot snapshot = snapshotAt(run, step);
    return traceContours(Field(*snapshot.model, viewport, {}), 0, {});
}

} // namespace

class ContourTest : public QObject {
    Q_OBJECT

private slots:
    void linesAreWithinHalfAPixel_data() {
        QTest::addColumn<QString>("kernel");
        QTest::addColumn<QString>("learner");
        QTest::addColumn<double>("zoom");
        for (const char* kernel :
             {"linear", "poly(p=5)", "gaussian(sigma=0.5)", "gaussian(sigma=0.05)", "gaussian(sigma=0.015)",
              "laplacian", "laplacian(sigma=0.1)", "tanh(beta1=3)", "0.2*linear + gaussian(sigma=0.1)"}) {
            for (const char* learner : {"svm(C=10)", "perceptron(bias=none, max_steps=90)"}) {
                for (const double zoom : {0.4, 1.0, 30.0, 1e5}) {
                    QTest::addRow("%s %s ×%g", kernel, learner, zoom) << kernel << learner << zoom;
                }
            }
        }
    }

    void linesAreWithinHalfAPixel() {
        QFETCH(const QString, kernel);
        QFETCH(const QString, learner);
        QFETCH(const double, zoom);
        const Run run = train(example("moons(n=30)", kernel.toStdString(), learner.toStdString()));
        const Snapshot snapshot = lastSnapshot(run);
        const Camera whole = Camera::fitting(run.scene.data.positions());
        const std::vector<Pixel> boundary =
            Truth{run, snapshot, whole.viewport(width, height), 0}.crossings();
        QVERIFY(!boundary.empty());
        const Viewport viewport =
            whole.zoomed(zoom, whole.viewport(width, height).toPlane(boundary[boundary.size() / 2]))
                .viewport(width, height);
        const Field field(*snapshot.model, viewport, {});
        for (const double level : run.rules.hasMargins ? std::vector{0.0, 1.0, -1.0} : std::vector{0.0}) {
            const Truth truth{run, snapshot, viewport, level};
            const std::vector<Polyline> lines = traceContours(field, level, {});
            QVERIFY(level != 0 || !lines.empty());
            for (const Polyline& line : lines) {
                for (std::size_t i = 1; i < line.size(); ++i) {
                    const Pixel middle{(line[i - 1].x + line[i].x) / 2, (line[i - 1].y + line[i].y) / 2};
                    QVERIFY2(
                        truth.crossesWithin(line[i], 0.5) && truth.crossesWithin(middle, 0.5),
                        qPrintable(
                            QString("level %1 is drawn at %2, %3").arg(level).arg(middle.x).arg(middle.y)));
                }
            }
            for (const Pixel p : truth.crossings()) {
                QVERIFY2(distanceToLines(p, lines) <= 0.5, qPrintable(QString("level %1 is %4 from %2, %3")
                                                                          .arg(level)
                                                                          .arg(p.x)
                                                                          .arg(p.y)
                                                                          .arg(distanceToLines(p, lines))));
            }
        }
    }

    // Hundreds of terms that nearly cancel make f hover around the margins' levels.
    void manySupportVectorsKeepTheAccuracy() {
        const Run run =
            train(example("moons(n=3000, noise=0.3)", "gaussian(sigma=0.3)", "svm(C=10, tol=1e-3)"));
        const Snapshot snapshot = lastSnapshot(run);
        const Viewport viewport = Camera::fitting(run.scene.data.positions()).viewport(1000, 700);
        const Truth truth{run, snapshot, viewport, 1};
        const std::vector<Polyline> lines = traceContours(Field(*snapshot.model, viewport, {}), 1, {});
        QVERIFY(!lines.empty());
        for (const Polyline& line : lines) {
            QVERIFY(std::ranges::all_of(line, [&truth](Pixel p) { return truth.crossesWithin(p, 0.5); }));
        }
    }

    void solvedXorIsACross() {
        const Scene diamond = sceneOf({{1, 0, 1}, {-1, 0, 1}, {0, 1, -1}, {0, -1, -1}}, "poly", "svm(C=10)");
        for (const int extra : {0, 1, 2, 3}) {
            const Viewport viewport = Camera().viewport(width + extra, height + extra / 2);
            const Pixel origin = viewport.toPixel({});
            const std::vector<Polyline> upright = linesAt(train(example("xor")), 2, viewport);
            const std::vector<Polyline> diagonal = linesAt(train(diamond), 99, viewport);
            for (int step = -40; step <= 40; ++step) {
                const double t = step / 4.0;
                QVERIFY(distanceToLines({origin.x + t, origin.y}, upright) < 0.1);
                QVERIFY(distanceToLines({origin.x, origin.y + t}, upright) < 0.1);
                QVERIFY(distanceToLines({origin.x + t, origin.y + t}, diagonal) <= 0.5);
                QVERIFY(distanceToLines({origin.x + t, origin.y - t}, diagonal) <= 0.5);
            }
        }
    }

    void roundOffDrawsNoStatic() {
        const Viewport viewport = Camera().viewport(width, height);
        const Run run = train(
            sceneOf({{0.1, 0.1, -1}, {0.1, 0.7, 1}, {0.3, 0.1, 1}, {0.3, 0.7, -1}}, "linear", "perceptron"));
        const std::vector<double> cancelling{-1, 1, 1, -1};
        const KernelExpansion flat(run.set->kernel, run.set->points, cancelling, 0);
        QVERIFY(flat.isConstant());
        QVERIFY(traceContours(Field(flat, viewport, {}), 0, {}).empty());
    }

    void touchingZeroIsNoBoundary() {
        const Viewport viewport = Camera().viewport(width, height);
        const Run run = train(example("xor", "", "perceptron(bias=none)"));
        QVERIFY(linesAt(run, 1, viewport).empty());
        const Snapshot first = snapshotAt(run, 1);
        const std::vector<Pixel> dots = touchingPoints(Field(*first.model, viewport, {}));
        QVERIFY(dots.size() > 20);
        for (const Pixel p : dots) {
            CHECK_NEAR(viewport.toPlane(p).x1 + viewport.toPlane(p).x2, 1, 1e-5);
        }
    }

    void aFlatCrossingIsStillDrawn() {
        const Viewport viewport = Camera().viewport(width, height);
        const std::vector<Polyline> lines =
            linesAt(train(example("xor", "poly(p=9)", "perceptron(bias=none)")), 1, viewport);
        QVERIFY(distanceToLines(viewport.toPixel({0.3, 0.7}), lines) <= 0.5);
    }

    void wavesFinerThanAPixelAreNotTraced() {
        for (const auto& [kernel, isTooFine] : {std::pair("fourier(sigma=0.001)", true),
                                                {"fourier(sigma=0.001) + 1", true},
                                                {"fourier(sigma=0.3)", false},
                                                {"gaussian(sigma=0.001)", false},
                                                {"tanh(beta1=1000)", false}}) {
            const Snapshot last = lastOf(train(example("moons(n=30)", kernel, "svm(C=1)")));
            const Field field(*last.model, Camera().viewport(200, 150), {});
            QVERIFY2(field.isTooFine() == isTooFine, kernel);
            QVERIFY(!isTooFine || traceBoundary(field, {}).empty());
        }
    }
};

static const bool hasContourTest = registerSuite<ContourTest>();

#include "contour_test.moc"
