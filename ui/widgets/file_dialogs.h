#pragma once

#include <QDir>
#include <QStringList>

#include <functional>

class QWidget;

namespace kernelscope {

QStringList recentFiles();
void rememberFile(const QString& path);

QDir lastFolder();

/// False if the user cancels, or `save` fails.
bool askToSave(QWidget& window, const QString& sentence, const std::function<bool()>& save);

// These return an empty path if the user cancels.

QString askWhatToOpen(QWidget& window, const QString& title);
/// Suggests a name after `source`, which may be empty, but never `source` itself unless it is a scene or a
/// lesson.
QString askWhereToWrite(QWidget& window, const QString& title, const QString& source, const QString& ending);

} // namespace kernelscope
