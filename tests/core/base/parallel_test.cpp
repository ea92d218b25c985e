#include "core/base/parallel.h"
#include "core/training/train.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QTest>

using namespace kernelscope;
using namespace kernelscope::testing;

class ParallelTest : public QObject {
    Q_OBJECT

private slots:
    void eachNumberComesOnceInNestedCalls() {
        std::vector<int> visits(900);
        onAllCores(30, [&visits](std::size_t outer) {
            onAllCores(30, [&](std::size_t inner) { ++visits[30 * outer + inner]; });
        });
        QCOMPARE(visits, std::vector(900, 1));
    }

    void anExceptionReachesTheCaller() {
        const auto work = [](std::size_t index) {
            if (index % 7 == 6) {
                throw Cancelled();
            }
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, onAllCores(100, work));
    }

    void oneCoreGivesTheSameBitsAsAll() {
        const Scene scene = example("moons(n=1500, noise=0.3)", "gaussian(sigma=0.3)", "svm(C=10)");
        const Run shared = train(scene);
        const auto restore = qScopeGuard([cores = usableCores().exchange(1)] { usableCores() = cores; });
        const Run alone = train(scene);
        QCOMPARE(alone.stepCount(), shared.stepCount());
        QVERIFY(lastOf(alone).f == lastOf(shared).f);
    }
};

static const bool hasParallelTest = registerSuite<ParallelTest>();

#include "parallel_test.moc"
