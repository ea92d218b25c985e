#include "tests/support/suite.h"

int main(int argc, char** argv) {
    qputenv("QT_FORCE_STDERR_LOGGING", "1"); // On Windows the results would otherwise go to a debugger.
    const QCoreApplication application(argc, argv);
    return kernelscope::testing::runSuites(QCoreApplication::arguments());
}
