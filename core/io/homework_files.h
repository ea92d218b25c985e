#pragma once

#include "core/base/monitor.h"
#include "core/homework/roster.h"

#include <QByteArray>
#include <QString>
#include <QStringList>

#include <functional>

namespace kernelscope {

/// Of `layout`, the sheet and the header count. Throws InputError, naming the file.
Roster readRoster(const QString& path, const TableLayout& layout = {});

/// The text of key.csv and moodle.xml. It is given one sheet at a time, so that each is drawn only once.
class KeyAndQuiz {
public:
    /// The key keeps this order. The quiz is grouped by exercise.
    void add(const Student& student, const Worksheet& sheet);

    QByteArray keyCsv() const;
    QByteArray moodleXml() const;
    /// Sentences for the lecturer, about the questions that Moodle cannot mark.
    std::vector<std::string> notes() const;

private:
    struct Category {
        const Exercise* exercise = nullptr;
        QByteArray questions;
        std::vector<std::string> leftToPaper; ///< the ids of questions
    };

    QByteArray keyRows_;
    std::vector<Category> categories_;
};

struct GradedFile {
    QByteArray marksCsv;
    std::string summary;            ///< one sentence: how many students, answers and right ones
    std::vector<std::string> notes; ///< unknown students, missing answers and the like, in sentences
};

/// Marks the table of answers at `path`, and writes nothing. With no students in the assignment, they are
/// those of the table. Throws InputError, naming the file.
GradedFile gradeFile(const QString& path, const Assignment& assignment, const TableLayout& layout = {},
                     const Monitor& monitor = {},
                     const std::function<void(std::size_t done, std::size_t total)>& onProgress = {});

/// Throws InputError if `output` is one of these files, by whatever name.
void checkIsNoInput(const QString& output, const QStringList& inputs);

} // namespace kernelscope
