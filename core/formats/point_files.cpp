#include "core/formats/point_files.h"

#include "core/data/cell_values.h"
#include "core/text/number_text.h"

#include <algorithm>

namespace kernelscope {

namespace {

std::string csvCell(std::string_view text) {
    std::string cell = guardedText(text);
    if (cell.find_first_of(",;\"\t\r\n|#%/") == std::string::npos) {
        return cell;
    }
    std::string quoted = "\"";
    for (const char c : cell) {
        quoted.append(c == '"' ? 2 : 1, c);
    }
    return quoted + "\"";
}

} // namespace

std::string pointsAsCsv(const Dataset& data) {
    std::string text;
    for (std::size_t axis = 0; axis < (data.isOnLine() ? 1U : 2U); ++axis) {
        const std::string& name = data.axisNames()[axis];
        text += axis == 0 ? "" : ",";
        text += csvCell((name.empty() ? "x" + std::to_string(axis + 1) : name) +
                        (data.scaling() ? " (standardised)" : ""));
    }
    text += data.hasLabels() ? ",class\n" : "\n";
    for (const Point& point : data.points()) {
        text += roundTripText(point.position.x1);
        text += data.isOnLine() ? "" : "," + roundTripText(point.position.x2);
        text += data.hasLabels() ? "," + csvCell(data.classes()[point.classIndex]) + "\n" : "\n";
    }
    return text;
}

std::string pointsAsLibsvm(const Dataset& data) {
    const bool numbered = std::ranges::all_of(
        data.classes(), [](const std::string& name) { return parseNumber(name).has_value(); });
    std::string text;
    for (const Point& point : data.points()) {
        text += roundTripText(numbered ? parseNumber(data.classes()[point.classIndex]).value_or(0)
                                       : point.classIndex + 1);
        text += " 1:" + roundTripText(point.position.x1);
        text += data.isOnLine() ? "\n" : " 2:" + roundTripText(point.position.x2) + "\n";
    }
    return text;
}

std::string targetsAsLibsvm(const Dataset& data) {
    std::string text;
    for (const Point& point : data.points()) {
        text += roundTripText(point.position.x2) + " 1:" + roundTripText(point.position.x1) + "\n";
    }
    return text;
}

} // namespace kernelscope
