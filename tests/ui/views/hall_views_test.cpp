#include "core/analysis/model_search.h"
#include "core/analysis/spectrum.h"
#include "core/analysis/validation.h"
#include "core/training/train.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/text_laws.h"
#include "tests/support/user.h"
#include "ui/export/figure.h"
#include "ui/panes/view_catalog.h"
#include "ui/views/steps/step_view.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPushButton>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

/// A view of a scene, worked out as for a slide.
class HallView {
public:
    HallView(const Scene& scene, const QString& view, std::optional<std::size_t> step = {},
             std::optional<Beat> beat = {})
        : view_(parseView(view.toStdString())) {
        Monitor monitor;
        const auto run = std::make_shared<const Run>(train(scene, monitor));
        FrameRequest request{run, step.value_or(run->stepCount())};
        request.beat = beat;
        const FramePointer frame = makeFrame(request, nullptr, monitor);
        content_ = makeContent(view_.type(),
                               {frame, view_, Vec2{0.4, 0.3}, nullptr, probedItem(scene.data, nullptr, {})},
                               monitor);
        spectrum_ = view_.type().needsSpectrum ? makeSpectrum(frame->shown, monitor) : nullptr;
    }

    ViewPainter::Record paint(Page& page, QSize room) {
        ViewPainter out(page, chart_, room, {view_, {}, spectrum_, false, true});
        content_->paint(out);
        return out.record();
    }

    QString text() {
        QString written;
        paintedImage({1, 1}, lightTheme(),
                     [&](Page& page) { written = paint(page, {500, 350}).text.join('\n'); });
        return written;
    }

private:
    View view_;
    ContentPointer content_;
    SpectrumPointer spectrum_;
    Chart chart_;
};

/// In the sizes that a slide gives a view. It must fill this share of the height.
QStringList faultsInHall(HallView& view, double leastShare) {
    QStringList faults;
    for (const QSize room : {QSize(476, 330), QSize(396, 360), QSize(546, 486), QSize(466, 566)}) {
        double height = 0;
        QStringList own = textFaults(room + QSize(4, 4), lightTheme(), hallTextSize, [&](Page& page) {
            page.painter().translate(2, 2);
            height = view.paint(page, room).height;
        });

        if (height > (1 + allowedExcess) * room.height() || height < leastShare * room.height()) {
            own << QString("it is %1 high").arg(height);
        }
        for (const QString& fault : own) {
            faults << QString("%1x%2: %3").arg(room.width()).arg(room.height()).arg(fault);
        }
    }
    return faults;
}

void chooseByRightClick(User& user, QWidget& view, const QString& item) {
    QContextMenuEvent event(QContextMenuEvent::Mouse, {20, 20}, view.mapToGlobal(QPoint(20, 20)));
    QApplication::sendEvent(&view, &event);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu != nullptr);
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find(actions, item, &QAction::text);
    QVERIFY(found != actions.end());
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
    user.settle();
}

} // namespace

class HallViewsTest : public QObject {
    Q_OBJECT

private slots:
    void everyViewFitsTheHall_data() {
        QTest::addColumn<QStringList>("words");
        // A view, an example, and optionally a kernel and a learner.
        for (const char* row : {"gram|xor",
                                "gram(order=class)|rings(n=40)",
                                "gram(show=matrix, matrix=folded)|xor",
                                "gram(show=matrix)|blobs(n=8)|gaussian",
                                "gram(show=matrix)|arc(n=40)",
                                "gram(show=cell)|xor",
                                "gram(show=cell)|xor-words",
                                "gram(show=cell)|dna",
                                "gram(show=cell)|molecules(n=12)",
                                "gram(show=cell)|moons(n=30)",
                                "gram(show=spectrum)|moons(n=60)|tanh",
                                "gram(show=spectrum, scale=log)|rings(n=40)|poly",
                                "gram(show=weights)|overlapping-blobs",
                                "step|xor",
                                "step(show=model)|xor",
                                "step(show=model)|blobs|linear|perceptron",
                                "step|xor-network",
                                "step|odds(n=20)",
                                "curves|moons(n=30)",
                                "curves|xor|linear|perceptron",
                                "curves(show=first)|blobs|linear|perceptron",
                                "curves(show=second)|xor|linear|perceptron",
                                "curves(show=first)|moons(n=30)",
                                "curves(show=second)|moons(n=30)",
                                "curves(show=first)|mixture(n=20)",
                                "probe|xor",
                                "probe(show=bars)|xor",
                                "probe(show=bars)|moons(n=60)",
                                "probe(show=network)|rings(n=40)",
                                "probe(show=bars)|xor-words",
                                "probe(show=bars)|dna",
                                "probe|molecules(n=12)",
                                "errors|moons(n=30)",
                                "errors(show=rates)|moons(n=30)",
                                "errors(show=confusion)|iris",
                                "sweep|moons(n=30)",
                                "sweep(show=errors)|moons(n=30)",
                                "sweep(show=bound)|moons(n=60)",
                                "learning-curve|moons(n=30)",
                                "map(folds=2)|moons(n=20)",
                                "components|arc(n=40)",
                                "components(show=points)|arc(n=40)",
                                "components(show=spectrum)|arc(n=40)",
                                "pre-image|arc(n=40)",
                                "representer|xor",
                                "representer(show=picture)|xor",
                                "profile|moons(n=20)",
                                "cover(labellings=10)|random-labels",
                                "loss|overlapping-blobs",
                                "restarts|xor-network||mlp(max_steps=300)",
                                "network|xor-network",
                                "loss-slice|xor-network",
                                "correlation|circle(n=40)",
                                "support|molecules(n=24)",
                                "support|dna",
                                "recolouring(round=1)|molecules(n=12)",
                                "feature-space|xor",
                                "feature-space(lift=0)|xor",
                                "feature-space(mode=features)|rings(n=40)|poly(p=2, c=0)|svm(C=10)",
                                "feature-space|moons(n=30)",
                                "feature-space|xor-words"}) {
            QTest::newRow(row) << QString(row).split('|');
        }
    }

    void everyViewFitsTheHall() {
        QFETCH(const QStringList, words);
        HallView view(
            example(words[1].toStdString(), words.value(2).toStdString(), words.value(3).toStdString()),
            words[0]);
        const QStringList faults = faultsInHall(view, words[0].startsWith("step") ? 0 : 0.75);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void theStepsOfXorFitTheHall_data() {
        QTest::addColumn<QStringList>("words");
        for (const char* row : {"step|linear|perceptron", "step|poly|perceptron", "step|poly|svm",
                                "step(show=step)|linear|perceptron", "step(show=step)|poly|perceptron",
                                "step(show=step)|poly|svm"}) {
            QTest::newRow(row) << QString(row).split('|');
        }
    }

    void theStepsOfXorFitTheHall() {
        QFETCH(const QStringList, words);
        const Scene scene = example("xor", words[1].toStdString(), words[2].toStdString());
        const bool byBeat = words[2] == "perceptron";
        for (const Beat beat : byBeat ? std::vector{Beat::Pick, Beat::Score, Beat::Verdict, Beat::Update}
                                      : std::vector{Beat::Update}) {
            HallView view(scene, words[0], byBeat ? 4 : 1, byBeat ? std::optional(beat) : std::nullopt);
            const QStringList faults = faultsInHall(view, beat == Beat::Update ? 0.55 : 0);
            QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        }
    }

    void pointsOnALineRiseOntoAParabola() {
        Scene scene =
            sceneOf({{-2, 0, -1}, {-1.5, 0, -1}, {-0.5, 0, 1}, {0.5, 0, 1}, {1.5, 0, -1}, {2, 0, -1}},
                    "poly(p=2)", "svm(C=inf)");
        scene.data.setOnLine(true);
        HallView view(scene, "feature-space(mode=features)");
        QCOMPARE(faultsInHall(view, 0.75), QStringList());
        // The cut lies halfway between x² = 1/4 and x² = 9/4.
        CHECK_CONTAINS(view.text(), "−(x₁²) + 5/4 = 0");
    }

    void theLoopOfXorOpensInB() {
        CHECK_CONTAINS(HallView(example("xor", "linear", "perceptron"), "curves(show=second)").text(),
                       "b against w₂");
    }

    void aPartIsWrittenOnlyWhenChosen() {
        QCOMPARE(parseView("gram").text(), "gram(matrix=plain, order=points)");
        QCOMPARE(parseView("step").text(), "step");
        QCOMPARE(parseView("gram(scale=log, show=spectrum)").briefText(), "gram(show=spectrum, scale=log)");
    }

    void aRightClickChoosesThePart() {
        User user;
        chooseByRightClick(user, user.find<StepView>("Step"), "The Model");
        QCOMPARE(user.window().session().views().settingsOf(parseView("step").type()).text(),
                 "step(show=model)");
        user.press("Gram");
        chooseByRightClick(user, user.view(), "The Eigenvalues");
        CHECK_CONTAINS(user.viewText(), "λ = 12, 8, 8, 8");
        QVERIFY(!user.viewText().contains("9 1 1 1"));
        user.press("Show all parts");
        CHECK_CONTAINS(user.viewText(), "9 1 1 1");
    }

    void noEigenvalueIsDroppedInSilence() {
        CHECK_CONTAINS(HallView(example("rings(n=40)", "poly"), "gram(show=spectrum, scale=log)").text(),
                       "34 eigenvalues at 0");
        CHECK_CONTAINS(HallView(example("rings(n=130)"), "gram(show=spectrum)").text(),
                       "The first 120 of 130");
    }

    // XOR's K is 8I + 11ᵀ, so the centred one is 8I − 2·11ᵀ.
    void kernelPcaShowsTheCentredMatrix() {
        const QString text = HallView(example("xor", "poly", "kpca"), "gram").text();
        CHECK_CONTAINS(text, "6 −2 −2 −2\n−2 6 −2 −2");
        CHECK_CONTAINS(text, "λ = 8, 8, 8, 0");
    }

    // On XOR R² = 6. At a large C, ‖w‖² = 1/2 and every y·f is 1; at a small one, α = C and y·f = 8C.
    void theMarginBoundOfXor() {
        const Scene scene = example("xor");
        const Curve curve = sweep(scene, tunableParameters(scene)[0], {});
        const double confidence = 3 * std::sqrt(std::log(40.0) / 8);
        QCOMPARE(curve.back().marginErrors.value_or(9), 0.0);
        CHECK_NEAR(curve.back().marginBound.value_or(0), std::sqrt(3.0) + confidence, 1e-4);
        QCOMPARE(curve.front().marginErrors.value_or(9), 1.0);
        CHECK_NEAR(curve.front().marginBound.value_or(0),
                   1 + std::sqrt(6 * 32.0) * curve.front().at + confidence, 1e-4);
    }

    void coverMarksTwiceTheDimension() {
        CHECK_CONTAINS(HallView(example("random-labels"), "cover(labellings=1)").text(),
                       "2D=6\n2D=12\n2D=20");
    }

    void theLinearPerceptronIsToldWithW() {
        User user;
        user.press("Linear");
        user.press("Perceptron");
        user.key(Qt::Key_Home);
        CHECK_CONTAINS(user.cardText(), "w = (0, 0)");
        user.key(Qt::Key_Right);
        user.key(Qt::Key_Right);
        CHECK_CONTAINS(user.cardText(), "f(x₂) = w·x₂ + b\n= 1·(−1) + 1·1 + (−1) = −1");
        CHECK_CONTAINS(user.cardText(), "w ← w + y₂x₂");
        CHECK_CONTAINS(user.cardText(), "b ← b + y₂ = −1 + 1 = 0");
        QVERIFY(!user.cardText().contains("α"));
    }
};

static const bool hasHallViewsTest = registerSuite<HallViewsTest>();

#include "hall_views_test.moc"
