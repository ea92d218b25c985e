#include "core/text/utf8.h"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>

namespace kernelscope {

std::u32string codePoints(std::string_view text) {
    return boost::locale::conv::utf_to_utf<char32_t>(text.data(), text.data() + text.size());
}

std::size_t codePointCount(std::string_view text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](unsigned char c) { return (c & 0xC0U) != 0x80U; }));
}

std::string utf8Of(std::u32string_view codes) {
    return boost::locale::conv::utf_to_utf<char>(codes.data(), codes.data() + codes.size());
}

std::string abridged(std::string_view text, std::size_t most) {
    constexpr std::size_t longestCode = 4;
    std::u32string codes = codePoints(text.substr(0, longestCode * (most + 1)));
    std::ranges::replace_if(codes, [](char32_t code) { return code < U' '; }, U' ');
    return codes.size() > most ? utf8Of(codes.substr(0, most)) + "…" : utf8Of(codes);
}

} // namespace kernelscope
