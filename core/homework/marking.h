#pragma once

#include "core/homework/worksheet.h"

#include <string>
#include <string_view>

namespace kernelscope {

struct Marking {
    enum class Result { Right, Wrong, Unreadable };

    Result result = Result::Unreadable; ///< text that is unreadable costs no attempt
    std::string comment;                ///< it never gives the answer
};

/// Judges text as a student has typed it. It does not throw.
Marking markAnswer(const Question& question, std::string_view typed);

/// The right answer as a student would type it: "(1/4, 0, 1/4)".
std::string answerText(const Question& question);

/// How to type an answer of this form, by an example that has nothing to do with the right one.
std::string typingAdvice(const Question& question);

} // namespace kernelscope
