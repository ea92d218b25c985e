#pragma once

#include <QStringList>

class QWidget;

namespace kernelscope {

QStringList recentFiles();
void rememberFile(const QString& path);

// These return an empty path if the user cancels.

QString askWhatToOpen(QWidget& window, const QString& title);
/// Suggests a name after `source`, which may be empty, but never `source` itself unless it is a scene.
QString askWhereToWrite(QWidget& window, const QString& title, const QString& source, const QString& ending);

} // namespace kernelscope
