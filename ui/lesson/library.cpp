#include "ui/lesson/library.h"

#include "core/io/files.h"
#include "core/io/json_fields.h"
#include "core/text/translation.h"
#include "ui/lesson/lesson_file.h"
#include "ui/style/resources.h"

#include <QCoreApplication>
#include <QDir>

namespace kernelscope {

Lesson BuiltInLesson::load() const {
    return lessonFromJson(readFile(path));
}

// A file is called 03-xor-svm.klesson.
const std::vector<BuiltInLesson>& builtInLessons() {
    static const std::vector<BuiltInLesson> lessons = [] {
        loadResources();
        std::vector<BuiltInLesson> found;
        for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
            found.push_back({file.baseName().section('-', 1).toStdString(),
                             parseJsonObject(readFile(file.filePath())).value("title").toString(),
                             file.filePath()});
        }
        return found;
    }();
    return lessons;
}

const BuiltInLesson& findLesson(std::string_view name) {
    std::vector<std::string_view> names;
    for (const BuiltInLesson& lesson : builtInLessons()) {
        names.emplace_back(lesson.name);
        if (equalIgnoringCase(name, lesson.name) || name == std::to_string(names.size())) {
            return lesson;
        }
    }
    throw InputError(translated("there is no lesson called %1. %2", inQuotes(name), suggestion(name, names)));
}

std::vector<CoursePart> courseParts() {
    return {
        {QCoreApplication::translate("Course", "Lines and Margins"),
         {"perceptron", "margin", "dual", "soft-margin", "losses", "solvers"}},
        {QCoreApplication::translate("Course", "Kernels"),
         {"xor", "kernel-trick", "xor-svm", "gaussian", "mercer"}},
        {QCoreApplication::translate("Course", "Capacity and Practice"),
         {"cover", "capacity", "generalisation", "real-data", "network"}},
        {QCoreApplication::translate("Course", "Regression, and No Labels"),
         {"representer", "unlabelled", "cca"}},
        {QCoreApplication::translate("Course", "Beyond Vectors"), {"strings", "graphs", "distributions"}}};
}

} // namespace kernelscope
