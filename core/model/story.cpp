#include "core/model/story.h"

#include "core/base/overloaded.h"
#include "core/text/number_text.h"

namespace kernelscope {

std::string valueText(const ReportValue& value, const ValueStyle& style) {
    const auto listed = [&style](const auto& items, auto write) {
        std::string text;
        for (std::size_t k = 0; k < std::min(items.size(), style.mostItems + 1); ++k) {
            text += k == 0 ? "" : ", ";
            text += k < style.mostItems ? write(items[k]) : std::string(style.ellipsis);
        }
        return text;
    };
    return std::visit(
        Overloaded{
            [&](double number) { return style.number(number); },
            [](std::size_t count) { return countText(count); },
            [](bool yes) { return std::string(yes ? "yes" : "no"); },
            [&](const std::vector<double>& numbers) { return listed(numbers, style.number); },
            [&](Vec2 pair) { return "(" + style.number(pair.x1) + ", " + style.number(pair.x2) + ")"; },
            [&](const PointList& points) {
                return listed(points.indices, [](std::size_t i) { return std::to_string(i + 1); });
            },
            [](std::string_view remark) { return std::string(remark); }},
        value);
}

} // namespace kernelscope
