#include "core/analysis/leave_one_out.h"
#include "core/analysis/validation.h"
#include "core/training/train.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace kernelscope;
using namespace kernelscope::testing;

class LeaveOneOutTest : public QObject {
    Q_OBJECT

private slots:
    void itEqualsTrainingAfresh() {
        Random random(1);
        Monitor monitor;
        for (const char* learner :
             {"svm(C=1)", "svm(C=inf)", "svm(C=0.01)", "svm(C=5, bias=none)", "svm(C=5, bias=absorbed)",
              "svm(weight=3)", "svm(C=10, tol=1.5)", "svm(weight=balanced)", "nu-svm(nu=0.3)", "svr(C=3)"}) {
            for (const char* kernel : {"linear", "poly(p=2)", "gaussian(sigma=0.7)"}) {
                for (const auto arrangement : {Arrangement::Scattered, Arrangement::Separated,
                                               Arrangement::Grid, Arrangement::Stacked}) {
                    const Scene scene{randomData(random, arrangement, 4 + random.below(14), 1),
                                      parseKernel(kernel), parseLearner(learner)};
                    Score afresh;
                    for (const Dataset& fold : foldsOf(scene.data, scene.data.size())) {
                        afresh +=
                            scoreOf(train({fold, scene.kernel, scene.learner}), fold.testPoints(), monitor);
                    }
                    const Score quick = crossValidate(scene, scene.data.size(), monitor);
                    QVERIFY2(quick.errors == afresh.errors && quick.confusion == afresh.confusion &&
                                 quick.hadModel == afresh.hadModel,
                             qPrintable(QString("%1, %2").arg(learner, kernel)));
                    CHECK_NEAR(quick.squaredError, afresh.squaredError, 1e-6 * (1 + afresh.squaredError));
                }
            }
        }
    }

    void fewPointsNeedAFreshTraining() {
        const Run whole = train(example("moons(n=200, noise=0.3)", "gaussian(sigma=0.3)", "svm(C=10)"));
        const LeaveOneOut leaveOneOut(whole);
        Monitor monitor;
        std::size_t unknown = 0;
        for (std::size_t point = 0; point < 200; ++point) {
            unknown += leaveOneOut.valueAt(point, monitor) ? 0 : 1;
        }
        QVERIFY2(unknown <= 10, qPrintable(QString::number(unknown)));
    }
};

static const bool hasLeaveOneOutTest = registerSuite<LeaveOneOutTest>();

#include "leave_one_out_test.moc"
