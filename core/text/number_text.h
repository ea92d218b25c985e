#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// Numbers to and from text. Nothing here depends on the locale.
namespace kernelscope {

/// The shortest ASCII text that reads back as the same double.
std::string roundTripText(double value);

/// The whole of `text` as a finite number. A leading "+" or "−" is accepted.
std::optional<double> parseNumber(std::string_view text);
/// As `parseNumber`, for two numbers with a slash between them.
std::optional<double> parseFraction(std::string_view text);

/// The double that `value` would be typed as with this many significant digits.
double roundedToDigits(double value, int digits);

/// Four significant digits for people: 0.1235, 12346, 2.5×10⁻⁷, ∞. Never "−0".
std::string decimalText(double value);

/// "3", "1/8", "√2" or "−1/√2", where the value is that to 1e-9.
std::optional<std::string> exactText(double value);
/// As `exactText`, whatever the switch for decimals says.
std::optional<std::string> fractionOrRootText(double value);

/// As `exactText`, but `decimalText` for tenths and hundredths, and where there is no exact text.
std::string handText(double value);

/// While this is on, `exactText` finds nothing, so that every number is a decimal. It holds for all threads.
void setWritesDecimals(bool on);
bool writesDecimals();

/// 12,345
std::string countText(std::size_t count);

/// "1 point", "2 points".
std::string countText(std::size_t count, const char* one, const char* many);

std::string subscriptText(std::string_view digits);
std::string superscriptText(std::string_view digits);

} // namespace kernelscope
