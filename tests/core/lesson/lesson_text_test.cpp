#include "core/analysis/cover.h"
#include "core/analysis/data_span.h"
#include "core/base/error.h"
#include "core/base/random.h"
#include "core/data/examples.h"
#include "core/kernelscope.h"
#include "core/lesson/facts.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

Prose proseOn(const Scene& scene, std::string_view text) {
    const Run run = train(scene);
    const std::optional<Snapshot> last = run.hasModel() ? std::optional(lastOf(run)) : std::nullopt;
    Monitor monitor;
    const FactSource source{run, last ? &*last : nullptr, nullptr, {2, 3}, {}, monitor};
    return readProse(
        text, [&source](const Placeholder& placeholder) { return fillPlaceholder(placeholder, &source); });
}

QString filledOn(const Scene& scene, std::string_view text) {
    return qt(plainText(proseOn(scene, text).paragraphs.at(0)));
}

} // namespace

class LessonTextTest : public QObject {
    Q_OBJECT

private slots:
    void formulasAreRead() {
        const Formula formula = proseOn(example("xor"), "$*wᵀx₁₂ - e^(-2) = √2 exp(α_i)$").paragraphs.at(0);
        QCOMPARE(qt(plainText(formula)), "w^Tx₁₂ − e⁻² = √2 exp(α_i)");
        QCOMPARE(formula.atoms[0].kind, Atom::Kind::Vector);
        QCOMPARE(formula.atoms[1].kind, Atom::Kind::Variable);
        QCOMPARE(formula.atoms[2].kind, Atom::Kind::Operator);
        QCOMPARE(formula.atoms[5].kind, Atom::Kind::Root);
        QCOMPARE(filledOn(example("xor"), "so $y = -1$."), "so y = −1.");
        QCOMPARE(proseOn(example("xor"), "one\n\n two \n").paragraphs.size(), 2U);
    }

    void otherTextStaysAsItIs() {
        for (const char* text :
             {"<img src='file:///etc/hostname'> & <a href=x>b</a>", "\\input{figure}", "50% of #1_a ^b",
              "costs $5", "a { b", "{margn}", "{alpha}", "{alpha one}"}) {
            QCOMPARE(filledOn(example("xor"), text), text);
        }
        QCOMPARE(filledOn(example("xor"), R"(\$1 \{n} \\)"), R"($1 {n} \)");
        CHECK_CONTAINS(qt(proseOn(example("xor"), "{margn}").problems.at(0)), "Did you mean \"margin\"?");
        CHECK_CONTAINS(qt(proseOn(example("xor"), "costs $5").problems.at(0)), "not closed");
    }

    void anyTextCanBeRead() {
        const std::vector<std::string> pieces{"$", "{", "}", "n", "_",  "^",    "(",    ")", " ", "\\",
                                              "*", "₁", "²", "√", "\n", "\xE2", "\x82", ",", "1", "-"};
        Random random(1);
        for (int trial = 0; trial < 20'000; ++trial) {
            std::string text;
            for (std::size_t k = random.below(24); k > 0; --k) {
                text += pieces[random.below(pieces.size())];
            }
            const Prose prose = readProse(
                text, [](const Placeholder& placeholder) { return fillPlaceholder(placeholder, nullptr); });
            QVERIFY2(std::ranges::none_of(prose.paragraphs, &Formula::empty), text.c_str());
        }
    }

    void numbersComeFromTheModel() {
        QCOMPARE(filledOn(example("xor"),
                          "{alpha 2} {coef 1} {margin} {objective} {k 1 1} {k 1 2} {probe} {C} {p} {bias}"),
                 "1/8 −1/8 √2 1/4 9 1 −6 10 2 free");
        QCOMPARE(filledOn(example("xor"), "{model}; {eigenvalues}; {dimension}"),
                 "f(x) = −x₁x₂; 12, 8, 8, 8; 6");
        QCOMPARE(filledOn(example("xor", "gaussian(sigma=2)", "svm(C=inf)"), "{gamma} {alpha 1}"),
                 "0.125 6.459");
        QCOMPARE(filledOn(example("xor"), "{alpha 0} {alpha 5} {sigma} {bound} {pin_margin 1}"), "— — — — —");
    }

    void everyFactCopesWithEveryLearner() {
        std::string all;
        for (const Fact& fact : factCatalog()) {
            all.append("{").append(fact.name).append(" 1 2", 2 * fact.numbers).append("} ");
        }
        for (const LearnerType& type : learnerCatalog()) {
            for (const char* points : {"moons(n=8)", "three-classes(n=9)"}) {
                Scene scene = example(points, "tanh + linear", type.name);
                QVERIFY(proseOn(scene, all).problems.empty());
                scene.data = {};
                QVERIFY(!filledOn(scene, all).contains("nan"));
            }
        }
    }

    void coverCountsTheSeparableLabellings() {
        Monitor monitor;
        QCOMPARE(separableLabellings(example("random-labels(n=8)", "linear", "svm"), monitor), 58U);
        QCOMPARE(separableLabellings(example("random-labels(n=8)", "poly", "svm"), monitor), 240U);
        QCOMPARE(separableLabellings(example("random-labels(n=8)", "linear", "svm(bias=none)"), monitor),
                 16U);
        QCOMPARE(coverCount(8, 3), 58.0);
        QCOMPARE(coverCount(8, 6), 240.0);
        QCOMPARE(coverCount(20, 10), 524'288.0);
        const std::vector<double> shares =
            separableShares(exampleScene(parseExample("random-labels(n=16)")).data.positions(),
                            parseKernel("poly"), 400, monitor);
        QCOMPARE(shares.size(), 16U);
        for (std::size_t n = 1; n <= shares.size(); ++n) {
            CHECK_NEAR(shares[n - 1], std::ldexp(coverCount(n, 6), -static_cast<int>(n)),
                       0.08); // three deviations
        }
    }

    void anOrthogonalPartKeepsTheFit() {
        const Run run = train(example("xor"));
        const Perturbed turned = perturb(run, lastOf(run), 1).value_or(Perturbed());
        CHECK_NEAR(turned.part({3, 2}), 5, 1e-12);
        CHECK_NEAR(turned.sumNorm, 2.5, 1e-12);
        for (int seed = 1; seed <= 20; ++seed) {
            Example moons = parseExample("moons(n=10)");
            moons.set("seed", seed);
            const Run other = train(exampleScene(moons));
            const Snapshot last = lastOf(other);
            const Perturbed added = perturb(other, last, -2).value_or(Perturbed());
            CHECK_NEAR(added.sumNorm, last.weights->squaredNorm + 4 * added.partNorm, 1e-9);
            for (std::size_t i = 0; i < last.f.size(); ++i) {
                CHECK_NEAR(added.sum(other.scene.data.points()[i].position), last.f[i], 1e-9);
            }
        }
        const Run spanning = train(example("moons", "poly", "svm"));
        QVERIFY(!perturb(spanning, lastOf(spanning), 1));
    }

    void invertingGivesANegativeAlpha() {
        Scene scene = example("xor");
        QCOMPARE(filledOn(scene, "{inverse}"), "(1/8, 1/8, 1/8, 1/8)");
        scene.data.add({2, 2}, 0);
        const std::vector<double> alpha = invertedDual(train(scene));
        QVERIFY(alpha.at(4) < 0);
        const KernelPointer kernel = scene.kernel.function();
        for (std::size_t i = 0; i < 5; ++i) {
            double sum = 0;
            for (std::size_t j = 0; j < 5; ++j) {
                sum += scene.data.label(i) * scene.data.label(j) * alpha[j] *
                       (*kernel)(scene.data.points()[i].position, scene.data.points()[j].position);
            }
            CHECK_NEAR(sum, 1, 1e-12);
        }
    }

    void sentencesGoThroughTheTranslator() {
        const Scene scene = example("xor", "linear", "perceptron");
        setTranslator([](const char* text) { return std::string("«").append(text).append("»"); });
        const QString verdict = qt(train(scene).verdict.headline);
        const QString error = errorOf<InputError>([] { parseKernel("gausian"); });
        const QString pattern = qt(translated("%2 of %1", "%2", countText(3, "point", "points")));
        setTranslator(nullptr);
        QCOMPARE(verdict, "«The perceptron cycles and will never converge.»");
        CHECK_CONTAINS(error, "«Did you mean \"gaussian\"?»");
        QCOMPARE(pattern, "«3 points of %2»");
    }

    void thePublicInterfaceTrains() {
        const std::vector<Sample> samples{{-1, -1, "no"}, {-1, 1, "yes"}, {1, -1, "yes"}, {1, 1, "no"}};
        const Training training(samples, "poly", "perceptron(bias=none)");
        QCOMPARE(training.outcome(), "converged");
        QCOMPARE(training.steps(), 8U);
        const std::optional<Fit> first = training.fitAfter(1);
        const std::optional<Fit> last = training.fit();
        QVERIFY(first && first->coef() == std::vector({-1.0, 0.0, 0.0, 0.0}));
        QVERIFY(last && (*last)(2, 3) == -48 && last->bias() == 0 && !last->objective());
        QVERIFY(!Training(samples, "linear", "svm(C=inf)").fit());
        CHECK_CONTAINS(
            errorOf<std::invalid_argument>([&samples] { return Training(samples, "gausian", "svm"); }),
            "gaussian");
        CHECK_CONTAINS(
            errorOf<std::invalid_argument>([] { return Training({{infinity, 0, "a"}}, "linear", "svm"); }),
            "not finite");
        CHECK_CONTAINS(errorOf<std::invalid_argument>(
                           [] { return Training({{0, 0, "a"}, {1, 0, "b"}, {2, 0, "c"}}, "linear", "svm"); }),
                       "two classes");
    }
};

static const bool hasLessonTextTest = registerSuite<LessonTextTest>();

#include "lesson_text_test.moc"
