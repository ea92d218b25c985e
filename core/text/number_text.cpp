#include "core/text/number_text.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <charconv>
#include <cmath>
#include <memory>
#include <numeric>

namespace kernelscope {
namespace {

constexpr std::string_view minusSign = "−";

std::atomic<bool> onlyDecimals = false;

template <class... Format>
std::string printed(double value, Format... format) {
    std::array<char, 64> buffer{};
    const auto result = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format...);
    return {buffer.data(), result.ptr};
}

std::string withoutTrailingZeros(std::string text) {
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.back() == '.') {
            text.pop_back();
        }
    }
    return text;
}

struct Fraction {
    int numerator = 0;
    int denominator = 1;
};

// Small terms only: among large ones, some fraction is within 1e-9 of anything.
std::optional<Fraction> asFraction(double positive) {
    // An exact solver's round-off stays below this, and a number that is merely near does not.
    constexpr double sameFraction = 1e-9;
    for (int denominator = 1; denominator <= 128; ++denominator) {
        const double numerator = std::round(positive * denominator);
        if (numerator > 999) {
            break;
        }
        if (std::abs(positive - numerator / denominator) <= sameFraction * std::min(1.0, positive)) {
            return Fraction{static_cast<int>(numerator), denominator};
        }
    }
    return std::nullopt;
}

// The square root of a fraction that is no perfect square, as a√r/c or a/√r.
std::string rootText(Fraction square) {
    int radicand = square.numerator * square.denominator;
    int factor = 1;
    for (int k = 2; k * k <= radicand; ++k) {
        while (radicand % (k * k) == 0) {
            radicand /= k * k;
            factor *= k;
        }
    }
    const int common = std::gcd(factor, square.denominator);
    const int above = factor / common;
    const int below = square.denominator / common;
    const std::string root = "√" + std::to_string(radicand);
    if (below == radicand) {
        return std::to_string(above) + "/" + root;
    }
    return (above == 1 ? "" : std::to_string(above)) + root + (below == 1 ? "" : "/" + std::to_string(below));
}

std::string mapDigits(std::string_view text, const std::array<std::string_view, 11>& glyphs) {
    std::string result;
    for (const char c : text) {
        if (c >= '0' && c <= '9') {
            result += glyphs[static_cast<std::size_t>(c - '0')];
        } else if (c == '-') {
            result += glyphs[10];
        } else {
            result += c;
        }
    }
    return result;
}

} // namespace

std::string roundTripText(double value) {
    if (value == 0) {
        return "0";
    }
    const bool plainWhole = std::abs(value) < 1e15 && value == std::trunc(value);
    return plainWhole ? printed(value, std::chars_format::fixed) : printed(value);
}

std::optional<double> parseNumber(std::string_view text) {
    double sign = 1;
    if (text.starts_with(minusSign)) {
        sign = -1;
        text.remove_prefix(minusSign.size());
    } else if (text.starts_with('-') || text.starts_with('+')) {
        sign = text.front() == '-' ? -1 : 1;
        text.remove_prefix(1);
    }
    double value = 0;
    const char* end = text.data() + text.size();
    // Apple's standard library has no from_chars for double.
    const auto result = fast_float::from_chars(std::to_address(text.begin()), end, value);
    const bool underflows = value == 0 && text.find_first_of("123456789") < text.find_first_of("eE");
    if (text.starts_with('-') || result.ec != std::errc() || result.ptr != end || !std::isfinite(value) ||
        underflows) {
        return std::nullopt;
    }
    return value == 0 ? 0.0 : sign * value;
}

std::optional<double> parseFraction(std::string_view text) {
    const std::size_t slash = text.find('/');
    const std::optional<double> above = parseNumber(text.substr(0, slash));
    const std::optional<double> below =
        slash == std::string_view::npos ? std::nullopt : parseNumber(text.substr(slash + 1));
    return above && below && *below != 0 && std::isfinite(*above / *below)
               ? std::optional(*above / *below + 0.0)
               : std::nullopt;
}

double roundedToDigits(double value, int digits) {
    return parseNumber(printed(value, std::chars_format::scientific, digits - 1)).value_or(value);
}

std::string decimalText(double value) {
    if (std::isnan(value)) {
        return "undefined";
    }
    if (value == 0) {
        return "0";
    }
    const std::string sign(value < 0 ? minusSign : "");
    const double size = std::abs(value);
    if (std::isinf(size)) {
        return sign + "∞";
    }
    const std::string scientific = printed(size, std::chars_format::scientific, 3);
    const std::size_t e = scientific.find('e');
    const int exponent = std::stoi(scientific.substr(e + 1));
    if (exponent >= -4 && exponent < 7) {
        return sign +
               withoutTrailingZeros(printed(size, std::chars_format::fixed, std::max(0, 3 - exponent)));
    }
    return sign + withoutTrailingZeros(scientific.substr(0, e)) + "×10" +
           superscriptText(std::to_string(exponent));
}

void setWritesDecimals(bool on) {
    onlyDecimals = on;
}

bool writesDecimals() {
    return onlyDecimals;
}

std::optional<std::string> exactText(double value) {
    return onlyDecimals ? std::nullopt : fractionOrRootText(value);
}

std::optional<std::string> fractionOrRootText(double value) {
    const double size = std::abs(value);
    // Outside this range no fraction or root is simpler than its decimals.
    constexpr double largestSimple = 1e3;
    if (!(size > 1 / largestSimple && size < largestSimple)) {
        return std::nullopt;
    }
    const std::string sign(value < 0 ? minusSign : "");
    if (const auto fraction = asFraction(size)) {
        const int below = fraction->denominator;
        return sign + std::to_string(fraction->numerator) + (below == 1 ? "" : "/" + std::to_string(below));
    }
    const auto square = asFraction(size * size);
    return square ? std::optional(sign + rootText(*square)) : std::nullopt;
}

std::string handText(double value) {
    // Tenths and hundredths are written 0.4 and 0.05 by hand too.
    const auto fraction = std::abs(value) < 100 ? asFraction(std::abs(value)) : std::nullopt;
    const bool isDecimal = fraction && fraction->denominator % 5 == 0 && 100 % fraction->denominator == 0;
    const std::optional<std::string> exact = isDecimal ? std::nullopt : exactText(value);
    return exact ? *exact : decimalText(value);
}

std::string countText(std::size_t count) {
    std::string text = std::to_string(count);
    for (std::size_t end = text.size(); end > 3; end -= 3) {
        text.insert(end - 3, ",");
    }
    return text;
}

std::string countText(std::size_t count, const char* one, const char* many) {
    return countText(count).append(" ").append(count == 1 ? one : many);
}

std::string subscriptText(std::string_view digits) {
    return mapDigits(digits, {"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉", "₋"});
}

std::string superscriptText(std::string_view digits) {
    return mapDigits(digits, {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "⁻"});
}

} // namespace kernelscope
