#include "tests/support/program.h"

#include "tests/support/suite.h"

#include <QFileInfo>
#include <QProcess>
#include <QSysInfo>

#include <stdexcept>

namespace kernelscope::testing {

QJsonObject Result::json() const {
    QJsonObject object = status == 0 ? parsedJson(out.toUtf8()).object() : QJsonObject();
    if (object.isEmpty()) {
        throw std::runtime_error("no report, with the status " + std::to_string(status) + ": " +
                                 error.toStdString());
    }
    return object;
}

Result runProgram(const QString& program, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    const bool exited = process.waitForFinished(60'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

bool hasScikitLearn() {
    return QSysInfo::kernelType() == "linux" && QFileInfo::exists("/usr/lib/python3/dist-packages/sklearn");
}

} // namespace kernelscope::testing
