#include "core/io/json_text.h"

#include "core/text/number_text.h"

#include <cmath>

namespace kernelscope::json {

std::string value(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string result = "\"";
    for (const char c : text) {
        const auto code = static_cast<unsigned char>(c);
        if (code < ' ') {
            result += {'\\', 'u', '0', '0', hex[code / 16U], hex[code % 16U]};
        } else if (c == '"' || c == '\\') {
            result += {'\\', c};
        } else {
            result += c;
        }
    }
    return result + "\"";
}

std::string value(double number) {
    return std::isfinite(number) ? roundTripText(number) : "null";
}

void Object::add(std::string_view key, std::string_view json) {
    if (!fields_.empty()) {
        fields_ += shape_ == Shape::OneLine ? ", " : ",\n  ";
    }
    fields_ += value(key) + ": ";
    fields_ += json;
}

void Object::addNumber(std::string_view key, std::optional<double> number) {
    if (number && std::isfinite(*number)) {
        add(key, value(*number));
    }
}

std::string Object::text() const {
    return shape_ == Shape::OneLine ? "{" + fields_ + "}" : "{\n  " + fields_ + "\n}\n";
}

} // namespace kernelscope::json
