#include "ui/window/file_open_events.h"

#include "ui/window/main_window.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QTimer>
#include <chrono>

namespace kernelscope {

FileOpenEvents::FileOpenEvents(MainWindow& window, const QStringList& arguments) : window_(window) {
    for (const QString& argument : arguments) {
        expected_ << QFileInfo(argument).absoluteFilePath();
    }
    QTimer::singleShot(std::chrono::seconds(2), this,
                       [this] { expected_.clear(); }); // They come at the start, or never.
    QCoreApplication::instance()->installEventFilter(this);
}

bool FileOpenEvents::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen) {
        return false;
    }
    const QString path = QFileInfo(static_cast<QFileOpenEvent*>(event)->file()).absoluteFilePath();
    if (!expected_.removeOne(path)) {
        window_.setPractising(false);
        window_.files().open(path);
    }
    return true;
}

} // namespace kernelscope
