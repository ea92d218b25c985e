#include "app/item_flags.h"

#include "core/io/json_fields.h"
#include "core/io/text_files.h"
#include "core/text/number_text.h"
#include "core/text/words.h"

namespace kernelscope {

std::optional<ItemKind> wantedKind(const Invocation& invocation) {
    const ColumnWishes& wishes = invocation.table.columns;
    const bool namesAxes = !wishes.x1.empty() || !wishes.x2.empty();
    const ItemKind unnamed = wishes.text.empty() ? ItemKind::Point : ItemKind::String;
    const ItemKind kind = invocation.kernel ? invocation.kernel->itemKind() : unnamed;
    if (!wishes.text.empty() && kind != ItemKind::String) {
        throw InputError("--text names a column of strings, which need the kernel " +
                         kernelNamesFor(ItemKind::String) + ".");
    }
    if (kind != ItemKind::Point && (namesAxes || !wishes.features.empty())) {
        throw InputError("--x1, --x2 and --features name columns of numbers, which need the kernel " +
                         kernelNamesFor(ItemKind::Vector) + ".");
    }
    if (!wishes.features.empty()) {
        if (namesAxes) {
            throw InputError("give --features, or --x1 and --x2, but not both. With --features, --class "
                             "names a regression's target.");
        }
        return ItemKind::Vector;
    }
    const bool isOpen =
        invocation.command == Command::Window && !invocation.kernel && !namesAxes && wishes.text.empty();
    return isOpen ? std::nullopt : std::optional(kind);
}

std::vector<Point> probesOf(const Invocation& invocation, const ItemForm& form) {
    std::vector<Point> probes;
    for (const QString& value : invocation.probes) {
        if (form.kind != ItemKind::Point) {
            const ItemPointer item = inContext("--probe", [&] {
                return makeItem(parseItem(form.kind, form.features.size(), composedText(value)));
            });
            probes.push_back(
                {.position = form.kind == ItemKind::Gaussian ? item->gaussian().mean : Vec2{}, .item = item});
            continue;
        }
        const auto x1 = parseNumber(value.section(',', 0, 0).trimmed().toStdString());
        const auto x2 = parseNumber(value.section(',', 1).trimmed().toStdString());
        if (!x1 || !x2) {
            throw InputError("--probe: expected two numbers, as in 0.5,-1, not " +
                             inQuotes(value.toStdString()) + ".");
        }
        probes.push_back({{*x1, *x2}});
    }
    return probes;
}

} // namespace kernelscope
