#pragma once

#include "ui/lesson/lesson.h"

namespace kernelscope {

/// A lesson that comes with the program, in resources/lessons.
struct BuiltInLesson {
    std::string name;
    QString title;
    QString path;

    Lesson load() const;
};

/// By their numbers, which never change. Needs no application object.
const std::vector<BuiltInLesson>& builtInLessons();
/// By name, or by number from 1. Throws InputError.
const BuiltInLesson& findLesson(std::string_view name);

/// Lessons that belong together, by name.
struct CoursePart {
    QString title;
    std::vector<std::string_view> lessons;
};

/// Every built-in lesson, in the order in which each builds on those before.
std::vector<CoursePart> courseParts();

} // namespace kernelscope
