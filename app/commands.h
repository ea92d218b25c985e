#pragma once

#include "app/command_line.h"
#include "core/io/open_file.h"
#include "core/io/scene_file.h"

// Each of these throws InputError or WriteError.
namespace kernelscope {

struct Source : OpenedFile {
    LessonPointer slides; ///< if it is a lesson. The scene is then that of `slide`
    std::size_t slide = 0;
    ViewSpec spec = ViewSpec::usual();
};

/// What the arguments name, before any option overrides it.
Source loadSource(const Invocation& invocation);
/// Applies the options to it.
Setup setupOf(const Invocation& invocation, const Source& source);

/// `train` and `render`. Returns what goes to standard output.
std::string runTraining(const Invocation& invocation);
std::string listCatalog(const QString& what);

} // namespace kernelscope
