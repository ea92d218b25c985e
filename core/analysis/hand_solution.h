#pragma once

#include "core/learners/run.h"
#include "core/model/story.h"

#include <vector>

namespace kernelscope {

/// One part of an SVM's solution on paper.
struct SolutionPart {
    enum class Subject { Kernel, Dual, Constraint, Alpha, Weights, Bias, Check, Margin };

    Subject subject = Subject::Dual;
    Card card;
    std::vector<std::size_t> points; ///< those that it is about, if it is not about all
};

/// The finished run of a small SVM, worked as it is on paper and in that order. Throws InputError, with the
/// reason, for any other run.
std::vector<SolutionPart> handSolution(const Run& run, const Monitor& monitor = {});
/// Only what that comes to: α, w, b and the margin. It throws likewise.
Card handAnswer(const Run& run, const Monitor& monitor = {});

} // namespace kernelscope
