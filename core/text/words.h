#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kernelscope {

/// Only the letters A to Z change, whatever the locale.
char lowered(char c);
bool equalIgnoringCase(std::string_view a, std::string_view b);
std::string_view trimmed(std::string_view text);

/// The user's text in quotes for a message, shortened if long and with control characters replaced.
std::string inQuotes(std::string_view text);

/// "a, b or c"
std::string alternativesText(const std::vector<std::string_view>& names);

/// What to say after an unknown name: the nearest known one, or else all of them.
std::string suggestion(std::string_view unknown, const std::vector<std::string_view>& known);

} // namespace kernelscope
