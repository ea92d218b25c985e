#pragma once

#include <QJsonDocument>
#include <QJsonValue>
#include <QTest>

#include <cmath>
#include <limits>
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

/// Stands for a missing number, since no comparison accepts it.
inline constexpr double missingNumber = std::numeric_limits<double>::quiet_NaN();

/// Throws unless the text is JSON.
QJsonDocument parsedJson(const QByteArray& text);

inline double numberIn(const QJsonValue& value) {
    return value.toDouble(missingNumber);
}

/// The larger of two errors. Unlike std::max, it keeps a NaN.
inline double worseOf(double a, double b) {
    return std::isnan(a) || a > b ? a : b;
}

/// The text of the exception that `action` throws, or nothing.
template <class Error, class Action>
QString errorOf(const Action& action) {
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

#define CHECK_CONTAINS(text, part)                                                                           \
    QVERIFY2(!QString(part).isEmpty() && QString(text).contains(part), qPrintable(QString(text)))
