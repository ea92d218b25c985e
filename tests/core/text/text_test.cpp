#include "core/base/random.h"
#include "core/data/examples.h"
#include "core/learners/scene.h"
#include "core/text/number_text.h"
#include "tests/support/suite.h"

#include <numbers>

using namespace kernelscope;
using namespace kernelscope::testing;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void handNumbers() {
        using std::numbers::sqrt2;
        const std::vector<std::pair<double, QString>> expected{{0.125, "1/8"},
                                                               {0.125 + 1e-12, "1/8"},
                                                               {0.12499, "0.125"},
                                                               {sqrt2, "√2"},
                                                               {-1 / sqrt2, "−1/√2"},
                                                               {2 * sqrt2, "2√2"},
                                                               {std::sqrt(5.0) / 2, "√5/2"},
                                                               {-16.0 / 3, "−16/3"},
                                                               {0.4, "0.4"},
                                                               {-0.0, "0"},
                                                               {-1e-17, "−1×10⁻¹⁷"},
                                                               {6.459192, "6.459"},
                                                               {151812.3, "151812"},
                                                               {0.99996, "1"},
                                                               {2.71353e-44, "2.714×10⁻⁴⁴"},
                                                               {-8, "−8"},
                                                               {infinity, "∞"}};
        for (const auto& [value, text] : expected) {
            QCOMPARE(qt(handText(value)), text);
        }
    }

    void numbersRoundTrip() {
        Random random(1);
        for (int i = 0; i < 2000; ++i) {
            const double value = random.normal() * std::pow(10, random.uniform(-300, 300));
            QVERIFY(parseNumber(roundTripText(value)) == value);
        }
        for (const char* text :
             {"", "1,5", "nan", "inf", "1e999", "1e-999", "0.01e-400", "1e", ".", "--1", "1 2", "0x10"}) {
            QVERIFY2(!parseNumber(text), text);
        }
    }

    void expressionsAreWrittenInFull() {
        QCOMPARE(qt(parseKernel(" RBF ( Gamma = 0.5 ) ").text()), "gaussian(sigma=1)");
        QCOMPARE(qt(parseKernel("sigmoid(beta2=-1e-1)").text()), "tanh(beta1=1, beta2=-0.1)");
        QCOMPARE(qt(parseKernel("2*(linear+1)*poly()").text()), "2*(linear + 1)*poly(p=2, c=1, gamma=1)");
        QCOMPARE(qt(parseLearner("SVM(c=INF, tol=1e-3)").text()),
                 "svm(C=inf, bias=free, tol=0.001, max_steps=1000000)");
        QCOMPARE(qt(parseExample("noisy-xor(n=10)").text()), "noisy-xor(n=10, noise=0.35, seed=1)");
    }

    void kernelsRoundTrip() {
        for (const char* text : {"linear + (poly + 1)", "(2*linear)*3", "normalize(exp(0.1*linear))",
                                 "gaussian(gamma=0.3)", "1e30*linear"}) {
            QVERIFY2(parseKernel(parseKernel(text).text()) == parseKernel(text), text);
        }
    }

    void errorsPointAtTheColumn() {
        const std::vector<std::pair<std::string, QString>> expected{
            {"linear + gausian",
             "column 10: there is no kernel called \"gausian\". Did you mean \"gaussian\"?"},
            {"gaussian(sigme=1)", "column 10: gaussian has no parameter \"sigme\". Did you mean \"sigma\"?"},
            {"poly(p=2.5)", "column 8: p must be a whole number from 1 to 20"},
            {"gaussian(sigma=0)", "column 16: sigma must be a positive number"},
            {"gaussian(sigma=1, gamma=1)", "column 19"},
            {"poly(3)", "column 6: parameters are written key=value"},
            {"poly(p=2", "column 9: expected"},
            {"linear - poly", "column 8: expected"},
            {"-1*linear", "column 1: a negative number"},
            {"exp", "takes one kernel"},
            {"", "column 1"},
            {std::string(33, '(').append("1").append(33, ')'), "32 levels"},
            {std::string(1001, ' '), "1,000 characters"}};
        for (const auto& entry : expected) {
            CHECK_CONTAINS(errorOf<InputError>([&entry] { parseKernel(entry.first); }), entry.second);
        }
        CHECK_CONTAINS(errorOf<InputError>([] { parseLearner("perceptron(bias=free)"); }),
                       "absorbed or none");
        CHECK_CONTAINS(errorOf<InputError>([] { parseLearner("svm + svm"); }), "expected one learner");
    }

    void aKeyThatAnEntryLacksIsALogicError() {
        Example moons = parseExample("moons");
        const QString expected = "moons has no parameter \"sigma\"";
        QCOMPARE(errorOf<std::logic_error>([&moons] { moons.number("sigma"); }), expected);
        QCOMPARE(errorOf<std::logic_error>([&moons] { moons.ifGiven("sigma"); }), expected);
        QCOMPARE(errorOf<std::logic_error>([&moons] { moons.set("sigma", 1); }), expected);
    }

    void examplesAreSeeded() {
        for (const ExampleType& type : exampleCatalog()) {
            const Scene scene = exampleScene(Example(type));
            QVERIFY(scene == exampleScene(Example(type)));
            QVERIFY(scene.data.size() >= (type.name == "hexagon" ? 2U : 4U));
        }
        QCOMPARE(exampleScene(parseExample("moons(n=7)")).data.size(), 7U);
        QVERIFY(exampleScene(parseExample("moons(seed=2)")) != exampleScene(parseExample("moons(seed=3)")));
    }
};

static const bool hasTextTest = registerSuite<TextTest>();

#include "text_test.moc"
