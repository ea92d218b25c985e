#pragma once

#include "core/homework/answer_value.h"
#include "core/homework/worksheet.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kernelscope::typing {

// These read what a student has typed, and throw an InputError with the reason if they cannot. They are told
// how many entries are wanted, and never see the right answer.

/// A matrix comes row by row.
std::vector<double> readNumbers(std::string_view typed, AnswerForm form, std::size_t count);

/// Any number of features may be given. `usualCount` only settles whether spaces separate them.
std::vector<Terms> readFeatures(std::string_view typed, std::size_t usualCount);

/// The index of each word among `choices`.
std::vector<double> readWords(std::string_view typed, std::span<const AnswerWord> choices, std::size_t count);

/// For each place in the answer, the entry that belongs there, going by the digits of the entries' labels.
std::vector<std::size_t> orderOfLabels(std::span<const std::string> indices, AnswerForm form);

/// Of a square matrix.
std::size_t sideOf(std::size_t entries);

} // namespace kernelscope::typing
