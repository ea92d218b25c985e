#pragma once

#include <QTest>

#include <cmath>
#include <memory>
#include <string>

namespace kernelscope::testing {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(SuiteFactory factory) noexcept;

/// Adds a test class to the executable that it is linked into.
template <class Suite>
bool registerSuite() noexcept {
    return registerSuite([]() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
}

/// Runs every suite, or only the one that the first argument names; the other arguments go to Qt Test.
int runSuites(QStringList arguments);

inline QString qt(const std::string& text) {
    return QString::fromStdString(text);
}

/// The text of the exception that `action` throws, or nothing.
template <class Error, class Action>
QString errorOf(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace kernelscope::testing

#define CHECK_NEAR(actual, expected, tolerance)                                                              \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                 \
             qPrintable(                                                                                     \
                 QString("%1 is not %2").arg(double(actual), 0, 'g', 17).arg(double(expected), 0, 'g', 17)))

#define CHECK_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
