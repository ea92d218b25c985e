#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QStringList>

namespace kernelscope::testing {

struct Result {
    int status;
    QString out;
    QString error;

    /// Throws unless the program succeeded and printed a JSON object.
    QJsonObject json() const;
};

/// Without a display. The status is -1 if it did not exit by itself.
Result runProgram(const QString& program, const QStringList& arguments);

/// Whether /usr/bin/python3 has it. A Windows program under Wine sees that Python, but cannot use it.
bool hasScikitLearn();

inline Result kernelscopeRun(const QStringList& arguments) {
    return runProgram(PROGRAM_PATH, arguments);
}

} // namespace kernelscope::testing
