#pragma once

#include <optional>
#include <string>
#include <string_view>

// JSON is written here, not by QJsonDocument, which sorts the keys and puts every number on a line of its
// own.
namespace kernelscope::json {

std::string value(std::string_view text);
/// Round-trips exactly.
std::string value(double number);

template <class Range, class ToJson>
std::string list(const Range& items, ToJson toJson, std::string_view between = ", ") {
    std::string text;
    for (const auto& item : items) {
        text += text.empty() ? "" : between;
        text += toJson(item);
    }
    return "[" + text + "]";
}

template <class Range>
std::string list(const Range& items) {
    return list(items, [](const auto& item) { return value(item); });
}

/// Keeps its fields in the order they were added.
class Object {
public:
    enum class Shape { OneLine, LineEach };

    explicit Object(Shape shape) : shape_(shape) {}
    void add(std::string_view key, std::string_view json);
    /// Leaves out a number that is absent or not finite.
    void addNumber(std::string_view key, std::optional<double> number);
    std::string text() const;

private:
    Shape shape_;
    std::string fields_;
};

} // namespace kernelscope::json
