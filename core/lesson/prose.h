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

/// Reads the text of a slide: a paragraph a line, with `$formulas$` and `{placeholders}`. Nothing else has a
/// meaning, and what cannot be read stays as it was written, with a sentence in `problems`.
Prose readProse(std::string_view text, const Filler& fill);

} // namespace kernelscope
