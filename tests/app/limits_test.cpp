#include "tests/support/program.h"
#include "tests/support/stated_limits.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace kernelscope::testing;

namespace {

Result runUnderMemoryCap(const QStringList& arguments, [[maybe_unused]] int megabytes) {
#if defined(Q_OS_LINUX) && !defined(KERNELSCOPE_SANITIZED)
    return runProgram(
        "/bin/sh",
        QStringList{"-c", QString(R"(ulimit -d %1 && exec "$0" "$@")").arg(1024 * megabytes), PROGRAM_PATH} +
            arguments);
#else
    return kernelscopeRun(arguments);
#endif
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void justPastALimitIsRefused_data() {
        QTest::addColumn<std::size_t>("index");
        std::size_t index = 0;
        for (const StatedLimit& limit : statedLimits()) {
            QTest::newRow(qPrintable(limit.name)) << index++;
        }
    }

    // A learner's refusal is an outcome of the run, and a marker's is its comment. The others end the
    // program.
    void justPastALimitIsRefused() {
        QFETCH(const std::size_t, index);
        const StatedLimit limit = statedLimits()[index];
        const QTemporaryDir folder;
        const Result result =
            runUnderMemoryCap(limit.command(limit.most + 1, folder.path()), limit.megabytes);
        const QString said = result.error + result.out.left(2000) + result.out.right(2000);
        QVERIFY2(result.status == 2 ||
                     (result.status == 0 && (said.contains("infeasible") || said.contains("cannot be read"))),
                 qPrintable(said));
        CHECK_CONTAINS(QString(said).remove(','),
                       limit.wording.isEmpty() ? QString::number(limit.most) : limit.wording);
        QCOMPARE(QDir(folder.path()).entryList({"OUT*"}), QStringList());
    }

    void aWritePastTheSystemsLimitGivesItsReason() {
#ifndef Q_OS_LINUX
        QSKIP("the limit is set through a Unix shell");
#endif
        const QTemporaryDir folder;
        const Result result =
            runProgram("/bin/sh", {"-c", R"(ulimit -f 1 && LC_ALL=C exec "$0" "$@")", PROGRAM_PATH, "render",
                                   "--example", "moons", "-o", folder.filePath("a.csv")});
        QCOMPARE(result.status, 1);
        CHECK_CONTAINS(result.error, "a.csv: cannot be written: File too large");
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

static const bool hasLimitsTest = registerSuite<LimitsTest>();

#include "limits_test.moc"
