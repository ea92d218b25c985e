#pragma once

#include <string>
#include <string_view>

namespace kernelscope {

/// The code points of UTF-8 text.
std::u32string codePoints(std::string_view text);
std::size_t codePointCount(std::string_view text);
std::string utf8Of(std::u32string_view codes);
/// On one line, and cut short with … after this many code points.
std::string abridged(std::string_view text, std::size_t most);

} // namespace kernelscope
