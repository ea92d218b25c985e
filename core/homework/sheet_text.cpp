#include "core/homework/sheet_text.h"

#include "core/homework/answer_reader.h"
#include "core/lesson/prose.h"
#include "core/text/number_text.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace kernelscope {

namespace {

Formula exactNumber(double number) {
    const std::string size = fractionOrRootText(std::abs(number)).value_or(decimalText(std::abs(number)));
    const Formula sign = math::text(number < 0 ? "−" : "");
    const std::size_t slash = size.find('/');
    const auto part = [](std::string_view text) {
        const std::size_t root = std::min(text.find("√"), text.size());
        const Formula before = math::text(text.substr(0, root));
        return root == text.size()
                   ? before
                   : before + math::root(math::text(text.substr(root + std::string_view("√").size())));
    };
    if (slash == std::string::npos) {
        return sign + part(size);
    }
    return sign + math::fraction(part(size.substr(0, slash)), part(size.substr(slash + 1)));
}

/// Plain text has no lowered letters, so there a space shows where an index ends: "α_i y_i".
Formula withIndicesSetOff(const Formula& line) {
    Formula result;
    for (const Atom& atom : line.atoms) {
        const bool isSymbol = atom.kind == Atom::Kind::Variable || atom.kind == Atom::Kind::Vector;
        if (isSymbol && !result.empty() &&
            plainText(result.atoms.back().subscript).find_first_not_of("0123456789") != std::string::npos) {
            result += math::compound(Atom::Kind::Space, {}, " ");
        }
        result.atoms.push_back(atom);
    }
    return result;
}

/// "a, b and c", as words with formulas among them.
Formula listOf(const std::vector<Formula>& entries) {
    Formula list;
    for (const Formula& entry : entries) {
        if (!list.empty()) {
            list += math::words(&entry == &entries.back() ? " and " : ", ");
        }
        // A group is never broken across lines.
        list += math::compound(Atom::Kind::Group, {entry});
    }
    return list;
}

} // namespace

SheetValue::SheetValue(double number) : formula(exactNumber(number)) {}

SheetValue::SheetValue(Vec2 point) : SheetValue(std::vector{point.x1, point.x2}) {}

SheetValue::SheetValue(const std::vector<double>& vector) {
    Formula entries;
    for (const double entry : vector) {
        entries += math::text(entries.empty() ? "" : ", ") + exactNumber(entry);
    }
    formula = math::fenced("(", entries, ")");
}

Formula sheetLine(std::string_view latex, std::initializer_list<SheetValue> values) {
    std::string source;
    for (std::size_t k = 0; k < latex.size(); ++k) {
        if (latex[k] == '#') {
            source.append("\\live{value ").append(latex.substr(++k, 1)).append("}");
        } else {
            source += latex[k];
        }
    }
    const std::vector<SheetValue> given(values);
    const Prose prose = readLatexProse(
        source, [&given](const Placeholder& place) { return given.at(place.numbers.at(0) - 1).formula; });
    if (!prose.problems.empty() || prose.paragraphs.size() != 1) {
        throw std::logic_error(source);
    }
    return withIndicesSetOff(prose.paragraphs.front());
}

Formula exactFactor(double number) {
    return number < 0 ? math::fenced("(", exactNumber(number), ")") : exactNumber(number);
}

void appendExact(Formula& sum, double number) {
    sum +=
        sum.empty() ? exactNumber(number) : math::op(number < 0 ? "−" : "+") + exactNumber(std::abs(number));
}

Formula exactMatrix(std::span<const double> entries) {
    const std::size_t side = typing::sideOf(entries.size());
    std::vector<Formula> rows(side);
    for (std::size_t k = 0; k < entries.size(); ++k) {
        rows[k / side] += math::compound(Atom::Kind::Group, {exactNumber(entries[k])});
    }
    return math::fenced("[", math::compound(Atom::Kind::Matrix, std::move(rows)), "]");
}

Formula pointsLine(const Dataset& data) {
    std::vector<Formula> points(data.size());
    for (std::size_t i = 0; i < data.size(); ++i) {
        points[i] = math::vec("x").sub(math::pointNumber(i)) + math::op("=") +
                    SheetValue(data.points()[i].position).formula;
    }
    return sheetLine("The points are #1.", {listOf(points)});
}

Formula classesLine(const Dataset& data) {
    std::vector<Formula> classes(data.size());
    for (std::size_t i = 0; i < data.size(); ++i) {
        classes[i] = math::var("y").sub(math::pointNumber(i)) + math::op("=") +
                     math::text(data.label(i) > 0 ? "+1" : "−1");
    }
    return sheetLine("Their classes are #1.", {listOf(classes)});
}

Formula kernelEquation(const Kernel& kernel) {
    Formula formula = math::withFixedNumbers(kernel.formula());
    // Beside vectors, a × would look like a cross product.
    std::ranges::replace_if(
        formula.atoms, [](const Atom& atom) { return atom.text == "×"; }, math::space(0.25).atoms.front());
    return sheetLine(R"($k(\mathbf{x}, \mathbf{z}) = #1$)", {formula});
}

} // namespace kernelscope
