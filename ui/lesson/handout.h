#pragma once

#include "ui/export/exporter.h"
#include "ui/lesson/lesson.h"
#include "ui/style/theme.h"

namespace kernelscope {

/// A page for each of these slides, by index: at its last step, with the answer shown. Throws InputError if
/// there is none.
PageOrder handoutPages(const LessonPointer& lesson, const std::vector<std::size_t>& slides,
                       const QString& path, QSize size, const Theme& theme = lightTheme());
std::vector<std::size_t> allSlides(const Lesson& lesson);

/// "XOR by SVM · 3/10"
QString slidePlace(const Lesson& lesson, std::size_t index);

} // namespace kernelscope
