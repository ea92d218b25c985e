#pragma once

#include "ui/lesson/lesson.h"

namespace kernelscope {

inline constexpr int lessonFormatVersion = 4;

QByteArray lessonToJson(const Lesson& lesson);
/// Throws InputError, naming the slide at fault.
Lesson lessonFromJson(const QByteArray& bytes);
/// Throws InputError for what `lessonFromJson` would refuse as too large.
void checkLessonLimits(const Lesson& lesson);
/// Throws WriteError.
void saveLesson(const Lesson& lesson, const QString& path);

} // namespace kernelscope
