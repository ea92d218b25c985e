#include "core/base/random.h"
#include "core/io/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QTemporaryDir>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

// Starting Python takes longer than any one script, so they all run in one process.
const char* const runScripts = R"(
import json, runpy, sys
print(json.dumps([(script := runpy.run_path(path))["f"](script["points"]).tolist() for path in sys.argv[1:]]))
)";

QStringList seededScene(const char* learner, int seed) {
    constexpr std::array examples{"moons", "rings", "overlap", "noisy-xor"};
    constexpr std::array kernels{"linear",           "poly(p=2)",         "gaussian(sigma=0.7)",
                                 "laplacian",        "linear + gaussian", "normalize(poly)",
                                 "fourier(waves=9)", "exp(0.3*linear)"};
    Random random(seed);
    const QString example = QString("%1(n=%2, seed=%3)")
                                .arg(examples[random.below(examples.size())])
                                .arg(7 + random.below(9))
                                .arg(seed);
    return {"--example", example, "--kernel", kernels[random.below(kernels.size())], "--learner", learner};
}

} // namespace

class ScriptTest : public QObject {
    Q_OBJECT

private slots:
    void scikitLearnGivesTheSameF() {
        if (!hasScikitLearn()) {
            QSKIP("needs python3-sklearn");
        }
        const QTemporaryDir folder;
        QStringList scripts;
        QList<QJsonObject> reports;
        int seed = 0;
        for (const char* learner :
             {"svm(C=0.1)", "svm(C=10)", "svm(weight=3)", "svm(weight=balanced)", "nu-svm(nu=0.75)",
              "one-class(nu=0.5)", "svr(C=5)", "nu-svr", "ridge", "ridge-classifier", "kpca", "logistic(C=5)",
              "knn", "mlp(hidden=3, max_steps=60)", "mlp(decay=0.05, seed=4, max_steps=60)"}) {
            for (int trial = 0; trial < 12; ++trial) {
                scripts << folder.filePath(QString("%1.py").arg(++seed));
                const Result result = kernelscopeRun(QStringList{"render", "--json", "-o", scripts.back()} +
                                                     seededScene(learner, seed));
                if (result.error.contains("no model to reproduce")) {
                    scripts.pop_back();
                } else {
                    reports << result.json();
                }
            }
        }
        QVERIFY(scripts.size() > 168);
        const Result result = runProgram("/usr/bin/python3", QStringList{"-c", runScripts} + scripts);
        QVERIFY2(result.status == 0, qPrintable(result.error));
        const QJsonArray theirs = parsedJson(result.out.toUtf8()).array();
        for (qsizetype k = 0; k < reports.size(); ++k) {
            const QJsonArray ours = reports[k].value("f").toArray();
            double worst = ours.isEmpty() ? missingNumber : 0;
            for (qsizetype i = 0; i < ours.size(); ++i) {
                worst = worseOf(worst, std::abs(numberIn(ours[i]) - numberIn(theirs[k][i])));
            }
            QVERIFY2(worst < 1e-4, qPrintable(QString("%1 is off by %2").arg(scripts[k]).arg(worst)));
        }
    }

    void whatItCannotDoIsRefusedOrSaid() {
        const QTemporaryDir folder;
        const QString script = folder.filePath("model.py");
        const auto render = [&script](const char* example, const char* learner) {
            return kernelscopeRun({"render", "--example", example, "--learner", learner, "-o", script});
        };
        CHECK_CONTAINS(render("moons", "one-class(nu=1)").error, "largest possible ν");
        CHECK_CONTAINS(render("moons", "nu-svm(nu=1)").error, "largest possible ν");
        CHECK_CONTAINS(render("wave", "ridge(bias=free)").error, "has no bias");
        CHECK_CONTAINS(render("three-classes", "svm(weight=balanced)").error, "Pick one pair");
        CHECK_CONTAINS(render("three-classes", "mlp(max_steps=1)").error, "Pick one pair");
        CHECK_CONTAINS(render("circle", "kcca").error, "nothing like this learner");
        QCOMPARE(render("xor", "kpca").status, 0);
        CHECK_CONTAINS(readFile(script), "The eigenvalue is repeated");
    }
};

static const bool hasScriptTest = registerSuite<ScriptTest>();

#include "script_test.moc"
