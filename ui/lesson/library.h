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

/// In the order of a course. Needs no application object.
const std::vector<BuiltInLesson>& builtInLessons();
/// By name, or by number from 1. Throws InputError.
const BuiltInLesson& findLesson(std::string_view name);

} // namespace kernelscope
