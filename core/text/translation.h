#pragma once

#include <array>
#include <functional>
#include <span>
#include <string>

namespace kernelscope {

// Sentences for people pass through here, as those of the window pass through tr().

/// Gives the translation of an English text, or an empty one.
using Translator = std::function<std::string(const char*)>;

/// Before any catalog is used, and before other threads start. Without one, all stays English.
void setTranslator(Translator translator);

/// The result lasts as long as the program.
const char* translated(const char* text);

/// Replaces %1 to %9 in one pass, so that a % in an argument stays as it is.
std::string filled(std::string_view pattern, std::span<const std::string> arguments);

template <class First, class... Rest>
std::string translated(const char* pattern, const First& first, const Rest&... rest) {
    return filled(translated(pattern), std::array{std::string(first), std::string(rest)...});
}

} // namespace kernelscope
