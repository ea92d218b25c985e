#pragma once

#include "core/base/monitor.h"
#include "core/homework/roster.h"

#include <QString>
#include <QStringList>
#include <functional>
#include <string>
#include <vector>

namespace kernelscope {

/// sheets.pdf, solutions.pdf, key.csv and moodle.xml.
QStringList homeworkFileNames();

/// Throws InputError, or WriteError if it is plain already that the folder will not do.
void checkHomework(const Assignment& assignment, const QString& folder);

/// Writes those files into a folder, on any thread of a QApplication that has the theme applied. `onProgress`
/// hears of each sheet. After an error or a cancellation the folder is as it was. Returns sentences for the
/// lecturer.
std::vector<std::string>
writeHomework(const Assignment& assignment, const QString& folder,
              const std::function<void(std::size_t done, std::size_t total)>& onProgress = {},
              const Monitor& monitor = {});

} // namespace kernelscope
