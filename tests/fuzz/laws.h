#pragma once

#include "core/base/error.h"

#include <cstdlib>
#include <optional>
#include <string_view>

// What must hold of any input: it is refused with an InputError, or what is read can be written and read
// again. The fuzzers search for a breach, and the tests run these on all that they have found.

namespace kernelscope::testing {

bool tableLawsHold(std::string_view bytes);
bool itemLawsHold(std::string_view bytes);
bool sceneLawsHold(std::string_view bytes);
bool expressionLawsHold(std::string_view text);
/// Any text can be read in both notations, and no pause is lost.
bool formulaLawsHold(std::string_view text);
/// Any text gets a mark in every form of answer, with a reason unless it is right. Whether it can be read
/// does not depend on the right answer, and the numbers that are read can be typed again.
bool answerLawsHold(std::string_view text);
/// A lesson file if it begins with a brace, or else the words of a slide, which are laid out too. Needs a
/// QGuiApplication, for the fonts.
bool lessonLawsHold(std::string_view bytes);

/// An InputError from `law` is a breach, and is not caught.
template <class Read, class Law>
bool ifReadable(Read read, Law law) {
    std::optional<decltype(read())> value;
    try {
        value.emplace(read());
    } catch (const InputError& error) {
        return !std::string_view(error.what()).empty();
    }
    return law(*value);
}

inline int abortUnless(bool held) {
    if (!held) {
        std::abort();
    }
    return 0;
}

} // namespace kernelscope::testing
