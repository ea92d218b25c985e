#include "tests/support/suite.h"

#include <stdexcept>
#include <vector>

namespace kernelscope::testing {
namespace {

std::vector<SuiteFactory>& factories() {
    static std::vector<SuiteFactory> all;
    return all;
}

} // namespace

bool registerSuite(SuiteFactory factory) noexcept {
    factories().push_back(factory);
    return true;
}

QJsonDocument parsedJson(const QByteArray& text) {
    QJsonParseError error;
    QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isNull()) {
        throw std::runtime_error(error.errorString().toStdString() +
                                 " in the JSON: " + text.left(200).toStdString());
    }
    return document;
}

int runSuites(QStringList arguments) {
    const QString only =
        arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    arguments << "-nocrashhandler"; // Qt Test's own can loop for ever in a program with several suites
    int ran = 0;
    int failed = 0;
    for (const SuiteFactory factory : factories()) {
        const std::unique_ptr<QObject> suite = factory();
        if (only.isEmpty() || only == suite->metaObject()->className()) {
            failed += QTest::qExec(suite.get(), arguments);
            ++ran;
        }
    }
    return ran > 0 && failed == 0 ? 0 : 1;
}

} // namespace kernelscope::testing
