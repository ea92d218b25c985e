#include "core/io/files.h"
#include "tests/bench/measure.h"
#include "tests/support/stated_limits.h"

#include <QProcess>
#include <QTemporaryDir>
#include <cstdio>

namespace kernelscope::bench {
namespace {

struct CommandCost {
    double seconds = 0;
    double megabytes = 0;
    int status = 0;
};

// GNU time starts the program, since a child of this process would count its parent's memory as its own.
CommandCost costOf(const testing::StatedLimit& limit, std::size_t size) {
    const QTemporaryDir folder;
    const QStringList arguments = QStringList{"-q", "-f", "%M", "-o", folder.filePath("peak"), PROGRAM_PATH} +
                                  limit.command(size, folder.path());
    QProcess program;
    program.setStandardOutputFile(QProcess::nullDevice());
    const double milliseconds = millisecondsOf([&] {
        program.start("/usr/bin/time", arguments);
        program.waitForFinished(-1);
    });
    return {milliseconds / 1000, readFile(folder.filePath("peak")).trimmed().toDouble() / 1024,
            program.exitCode()};
}

} // namespace

void measureLimits(Results& results) {
    for (const testing::StatedLimit& limit : testing::statedLimits()) {
        std::printf("%-28s", qPrintable(limit.name));
        for (const std::size_t size : {limit.most + 1, limit.usual, 10 * limit.usual}) {
            if (size > 0) {
                const CommandCost cost = costOf(limit, size);
                std::printf("  %s %8zu: %6.2f s %4.0f MB", size > limit.most ? "refusing" : "|", size,
                            cost.seconds, cost.megabytes);
                results.checkAgreement(limit.name.toStdString() + ", exit status",
                                       size > limit.most ? 0 : cost.status, 0);
            }
        }
        std::printf("\n");
        std::fflush(stdout);
    }
}

} // namespace kernelscope::bench
