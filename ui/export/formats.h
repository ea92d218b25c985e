#pragma once

#include "core/learners/run.h"

#include <QString>

namespace kernelscope {

enum class Format { Png, Svg, Pdf, Gif, Latex, Csv, Libsvm, Python };

/// By the ending of the name. Throws InputError.
Format formatOf(const QString& path);
/// Without the dot.
QString endingOf(Format format);
inline bool isPicture(Format format) {
    return format <= Format::Gif;
}

/// What a format that is no picture holds. LaTeX has every run, and a script the first. Throws InputError.
std::string exportedText(Format format, const std::vector<RunPointer>& runs, std::size_t step);

} // namespace kernelscope
