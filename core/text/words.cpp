#include "core/text/words.h"

#include "core/text/translation.h"

#include <algorithm>
#include <numeric>

namespace kernelscope {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (lowered(letter) == lowered(b[j - 1]) ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

char lowered(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool equalIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lowered, lowered);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? std::string_view()
                                           : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string inQuotes(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 40);
    while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) {
        ++length; // Do not cut a UTF-8 character in two.
    }
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(shown, [](unsigned char c) { return c < ' '; }, '?');
    return "\"" + shown + (length < text.size() ? "…\"" : "\"");
}

std::string alternativesText(const std::vector<std::string_view>& names) {
    std::string text;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0) {
            text += i + 1 == names.size() ? translated(" or ") : ", ";
        }
        text += names[i];
    }
    return text;
}

std::string suggestion(std::string_view unknown, const std::vector<std::string_view>& known) {
    std::string_view nearest;
    std::size_t least = std::min(unknown.size(), 2 + unknown.size() / 4);
    for (const std::string_view name : known) {
        const std::size_t shared = std::min(name.size(), unknown.size());
        const bool prefix =
            shared >= 3 && equalIgnoringCase(name.substr(0, shared), unknown.substr(0, shared));
        const std::size_t distance = prefix ? 1 : editDistance(unknown, name);
        const auto lengthOff = [unknown](std::string_view other) {
            return std::abs(std::ssize(other) - std::ssize(unknown));
        };
        if (distance < least ||
            (distance == least && !nearest.empty() && lengthOff(name) < lengthOff(nearest))) {
            least = distance;
            nearest = name;
        }
    }
    return nearest.empty() ? translated("Use %1.", alternativesText(known))
                           : translated("Did you mean %1?", inQuotes(nearest));
}

} // namespace kernelscope
