#pragma once

#include <QObject>
#include <QStringList>

namespace kernelscope {

class MainWindow;

/// Opens the files that macOS hands over. It sends an event where other systems start the program with the
/// file's name.
class FileOpenEvents final : public QObject {
public:
    /// macOS also sends an event for each argument of the command line, and those have been dealt with.
    FileOpenEvents(MainWindow& window, const QStringList& arguments);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    MainWindow& window_;
    QStringList expected_;
};

} // namespace kernelscope
