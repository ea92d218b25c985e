#include "core/data/item.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/utf8.h"
#include "core/text/words.h"

namespace kernelscope {

namespace {

std::string numberList(const std::vector<double>& numbers, std::string (*write)(double), std::size_t most) {
    std::string list;
    for (std::size_t k = 0; k < numbers.size() && list.size() <= most; ++k) {
        list += (k == 0 ? "" : ", ") + write(numbers[k]);
    }
    return list;
}

} // namespace

ItemPointer makeItem(Item::Content content, std::optional<double> target) {
    auto item = std::make_shared<const Item>(Item{std::move(content), target});
    if (item->kind() == ItemKind::String && codePointCount(item->string()) > limits::letters) {
        throw InputError(translated("a string has %1 letters, past the limit of %2.",
                                    countText(codePointCount(item->string())), countText(limits::letters)));
    }
    if (item->kind() == ItemKind::Graph) {
        checkNodeCount(item->graph().size());
    } else if (item->kind() == ItemKind::Gaussian) {
        item->gaussian().check();
    }
    return item;
}

const char* pluralOf(ItemKind kind) {
    switch (kind) {
    case ItemKind::Point:
        return translated("points");
    case ItemKind::Vector:
        return translated("vectors");
    case ItemKind::String:
        return translated("strings");
    case ItemKind::Graph:
        return translated("graphs");
    case ItemKind::Gaussian:
        return translated("distributions");
    case ItemKind::GramRow:
        break;
    }
    return translated("rows of a Gram matrix");
}

std::string itemText(const Item& item, std::size_t most) {
    if (item.kind() == ItemKind::String) {
        return abridged(item.string(), most);
    }
    if (item.kind() == ItemKind::Graph) {
        return countText(item.graph().size(), translated("node"), translated("nodes")) + ", " +
               countText(item.graph().edges.size(), translated("edge"), translated("edges"));
    }
    if (item.kind() == ItemKind::GramRow) {
        const std::optional<std::size_t> column = item.gramRow().column;
        return column ? translated("row %1", std::to_string(*column + 1)) : translated("a test row");
    }
    return "(" + abridged(numberList(numbersOf(item), decimalText, 4 * most), most) + ")";
}

std::string editableText(const Item& item) {
    return item.kind() == ItemKind::String ? item.string()
                                           : numberList(numbersOf(item), roundTripText, SIZE_MAX);
}

Item::Content parseItem(ItemKind kind, std::size_t features, std::string_view text) {
    if (!isTypable(kind)) {
        throw InputError(
            translated("%1 cannot be typed. Give them as test items in a file.", pluralOf(kind)));
    }
    if (kind == ItemKind::String) {
        return std::string(text);
    }
    std::vector<double> numbers;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t comma = std::min(text.find(',', start), text.size());
        const std::string_view part = trimmed(text.substr(start, comma - start));
        const std::optional<double> number = parseNumber(part);
        if (!number) {
            throw InputError(translated(
                "%1 is not a number. Write numbers like -1.5, with commas between them.", inQuotes(part)));
        }
        numbers.push_back(*number);
        start = comma + 1;
    }
    if (kind == ItemKind::Gaussian && numbers.size() != gaussianColumns.size()) {
        throw InputError(translated("a distribution is five numbers: mean1, mean2, var1, var2, cov."));
    }
    if (kind == ItemKind::Vector && numbers.size() != features) {
        throw InputError(translated("expected %1 numbers, one for each feature, but found %2.",
                                    countText(features), countText(numbers.size())));
    }
    return contentOfNumbers(kind, std::move(numbers));
}

std::vector<double> numbersOf(const Item& item) {
    if (item.kind() == ItemKind::Gaussian) {
        const Gaussian& own = item.gaussian();
        return {own.mean.x1, own.mean.x2, own.var1, own.var2, own.cov};
    }
    return item.kind() == ItemKind::Vector ? item.vector() : item.gramRow().values;
}

Item::Content contentOfNumbers(ItemKind kind, std::vector<double> numbers) {
    if (kind == ItemKind::Gaussian) {
        return Gaussian{{numbers[0], numbers[1]}, numbers[2], numbers[3], numbers[4]};
    }
    return numbers;
}

} // namespace kernelscope
