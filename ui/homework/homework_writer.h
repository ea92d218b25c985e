#pragma once

#include "core/base/monitor.h"
#include "core/homework/roster.h"

#include <QString>
#include <QStringList>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace kernelscope {

/// sheets.pdf, solutions.pdf, key.csv and moodle.xml.
QStringList homeworkFileNames();

/// Writes those files into a folder, a sheet at a time. Until the last `work` nothing is on the disk, so
/// giving up leaves nothing behind. The window and the command differ only in which thread does the working.
class HomeworkWriter {
public:
    /// On the UI thread. Throws InputError, or WriteError if it is plain already that the folder will not do.
    HomeworkWriter(Assignment assignment, QString folder);
    ~HomeworkWriter();

    // These count sheets: one for each student and exercise.
    std::size_t total() const;
    std::size_t painted() const;

    /// On any thread: draws the next sheet. False once the files are written. After a WriteError the folder
    /// is as it was.
    bool work(Monitor& monitor);
    /// On the UI thread, after each `work` that returned true.
    void paint();
    /// Sentences for the lecturer, once the files are written.
    std::vector<std::string> notes() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// All of it on the UI thread, which needs a QApplication with the theme applied. `onProgress` hears of each
/// sheet.
/// Returns the notes.
std::vector<std::string>
writeHomework(const Assignment& assignment, const QString& folder,
              const std::function<void(std::size_t done, std::size_t total)>& onProgress = {});

} // namespace kernelscope
