#pragma once

#include "core/learners/run.h"

namespace kernelscope {

/// Math mode, without the dollars.
std::string latexOf(const Formula& formula);
/// Any text, for text mode. A letter that pdfLaTeX has no glyph for is written as its code point.
std::string latexText(std::string_view text);

/// A whole document for pdfLaTeX. For each run it has the points, K, K̃, the table of steps up to `step`, and
/// the formula there. What is too large for a page is left out, with a sentence that says so.
std::string latexDocument(const std::vector<RunPointer>& runs, std::size_t step);
/// A whole document with each run's solution on paper. Throws InputError as `handSolution` does.
std::string latexSolution(const std::vector<RunPointer>& runs);

} // namespace kernelscope
