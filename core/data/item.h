#pragma once

#include "core/data/gaussian.h"
#include "core/data/graph.h"

#include <memory>
#include <optional>
#include <variant>

namespace kernelscope {

/// What a scene's data are. Each kind but the first is an alternative of `Item::Content`, in this order.
enum class ItemKind { Point, Vector, String, Graph, Gaussian, GramRow };

/// An item that is known only by its kernel values: a row of a given Gram matrix.
struct GramRow {
    std::vector<double> values;
    /// Where the other rows hold their value with this one. A row from a file of test items has none.
    std::optional<std::size_t> column;

    auto operator<=>(const GramRow&) const = default;
};

/// A datum that is more than a place in the plane. It never changes, so scenes and threads share it.
struct Item {
    /// A string is UTF-8 in Unicode's composed form.
    using Content = std::variant<std::vector<double>, std::string, Graph, Gaussian, GramRow>;

    ItemKind kind() const { return static_cast<ItemKind>(content.index() + 1); }
    const std::vector<double>& vector() const { return std::get<std::vector<double>>(content); }
    const std::string& string() const { return std::get<std::string>(content); }
    const Graph& graph() const { return std::get<Graph>(content); }
    const Gaussian& gaussian() const { return std::get<Gaussian>(content); }
    const GramRow& gramRow() const { return std::get<GramRow>(content); }

    bool operator==(const Item&) const = default;

    Content content;
    std::optional<double> target; ///< for a regression, which otherwise fits the class
};

using ItemPointer = std::shared_ptr<const Item>;

/// Throws InputError for an item that is past a limit, or impossible.
ItemPointer makeItem(Item::Content content, std::optional<double> target = std::nullopt);

/// "strings", "graphs" and so on.
const char* pluralOf(ItemKind kind);

/// One line for people, of about this many letters at most. A graph and a Gram row are only described.
std::string itemText(const Item& item, std::size_t most);
/// Whether `editableText` and `parseItem` work for this kind.
inline bool isTypable(ItemKind kind) {
    return kind == ItemKind::Vector || kind == ItemKind::String || kind == ItemKind::Gaussian;
}
/// A string itself, or all numbers with commas between them.
std::string editableText(const Item& item);
/// The reverse. A vector has `features` numbers. Throws InputError.
Item::Content parseItem(ItemKind kind, std::size_t features, std::string_view text);

/// The numbers of a vector, a Gaussian or a Gram row, as a table lists them.
std::vector<double> numbersOf(const Item& item);
/// The reverse, for a vector or a Gaussian.
Item::Content contentOfNumbers(ItemKind kind, std::vector<double> numbers);

} // namespace kernelscope
