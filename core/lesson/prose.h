#pragma once

#include "core/text/formula.h"

#include <functional>
#include <optional>

namespace kernelscope {

/// `{alpha 3}`: a name, and the numbers after it.
struct Placeholder {
    std::string name;
    std::vector<std::size_t> numbers;
};

/// Gives a placeholder's value. Throws InputError for one that it does not know.
using Filler = std::function<Formula(const Placeholder&)>;

struct Prose {
    std::vector<Formula> paragraphs;
    std::vector<std::string> problems;
};

/// From what stands between its braces. Throws InputError.
Placeholder placeholderOf(std::string_view inside);
/// All bytes of the first code point.
std::string_view firstCharacter(std::string_view text);

// These two read the text of a slide, a paragraph a line. What cannot be read stays as it was written, with a
// sentence in `problems`.

/// The notation of lesson formats 1 to 3: `$formulas$` typed in Unicode, and `{placeholders}`.
Prose readProse(std::string_view text, const Filler& fill);
/// A subset of LaTeX, with `\live{placeholders}`.
Prose readLatexProse(std::string_view text, const Filler& fill);

} // namespace kernelscope
