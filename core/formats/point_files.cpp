#include "core/formats/point_files.h"

#include "core/base/error.h"
#include "core/data/cell_values.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>

namespace kernelscope {

namespace {

std::string csvCell(std::string_view text) {
    return quotedCell(guardedText(text));
}

std::vector<std::string> columnsOfItems(const Dataset& data) {
    if (data.kind() == ItemKind::Graph) {
        throw InputError(translated("graphs do not fit into a table. Save them as a scene."));
    }
    if (data.kind() == ItemKind::String) {
        return {"text"};
    }
    if (data.kind() == ItemKind::Gaussian) {
        return {gaussianColumns.begin(), gaussianColumns.end()};
    }
    std::vector<std::string> names = data.form().features;
    for (std::size_t j = 0; data.kind() == ItemKind::GramRow && j < data.size(); ++j) {
        names.push_back("k" + std::to_string(j + 1));
    }
    return names;
}

/// A Gram row keeps its values with the items that are still there.
std::vector<double> exportedNumbers(const Dataset& data, const Point& point) {
    if (data.kind() != ItemKind::GramRow) {
        return numbersOf(*point.item);
    }
    std::vector<double> values;
    for (const Point& other : data.points()) {
        values.push_back(point.item->gramRow().values[other.item->gramRow().column.value_or(0)]);
    }
    return values;
}

std::string itemsAsCsv(const Dataset& data) {
    const bool hasTargets =
        std::ranges::any_of(data.points(), [](const Point& point) { return point.item->target.has_value(); });
    std::string text;
    for (const std::string& name : columnsOfItems(data)) {
        text += csvCell(name + (data.isStandardised() ? " (standardised)" : "")) + ",";
    }
    text += hasTargets ? "target\n" : "class\n";
    for (const Point& point : data.points()) {
        if (data.kind() == ItemKind::String) {
            text += csvCell(point.item->string()) + ",";
        } else {
            for (const double number : exportedNumbers(data, point)) {
                text += roundTripText(number) + ",";
            }
        }
        text +=
            (hasTargets ? roundTripText(data.targetOf(point)) : csvCell(data.classes()[point.classIndex])) +
            "\n";
    }
    return text;
}

/// The rest of a line after its label. A Gram row begins with its number.
std::string libsvmEntries(const Dataset& data, const Point& point) {
    if (data.kind() != ItemKind::Vector && data.kind() != ItemKind::GramRow) {
        throw InputError(translated("LIBSVM's format holds vectors, and these are %1. Save them as a scene.",
                                    pluralOf(data.kind())));
    }
    std::string text =
        data.kind() == ItemKind::GramRow ? " 0:" + std::to_string(&point - data.points().data() + 1) : "";
    std::size_t index = 0;
    for (const double number : exportedNumbers(data, point)) {
        text += " " + std::to_string(++index) + ":" + roundTripText(number);
    }
    return text + "\n";
}

} // namespace

std::string pointsAsCsv(const Dataset& data) {
    if (data.hasItems()) {
        return itemsAsCsv(data);
    }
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
        if (point.item) {
            text += libsvmEntries(data, point);
            continue;
        }
        text += " 1:" + roundTripText(point.position.x1);
        text += data.isOnLine() ? "\n" : " 2:" + roundTripText(point.position.x2) + "\n";
    }
    return text;
}

std::string targetsAsLibsvm(const Dataset& data) {
    std::string text;
    for (const Point& point : data.points()) {
        text += roundTripText(data.targetOf(point));
        text += point.item ? libsvmEntries(data, point) : " 1:" + roundTripText(point.position.x1) + "\n";
    }
    return text;
}

} // namespace kernelscope
