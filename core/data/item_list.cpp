#include "core/data/item_list.h"

#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <set>

namespace kernelscope {

Table tableOf(const ItemList& list, const TableOptions& options) {
    const std::vector<std::size_t> kept =
        fixedSample(list.items.size(), options.sample.value_or(list.items.size()));
    checkItemCount({list.kind}, kept.size());
    std::vector<std::string> names = list.classes;
    bool areNumbers = true;
    for (std::string& name : names) {
        const std::optional<double> number = parseNumber(name);
        name = number ? roundTripText(*number) : name;
        areNumbers = areNumbers && number;
    }
    const bool hasTargets = options.purpose == Purpose::Targets && areNumbers;
    std::set<std::string> distinct(names.begin(), names.end());
    if (hasTargets || (distinct.size() > limits::classes && options.purpose != Purpose::Classes)) {
        distinct = {""};
    }
    if (distinct.size() > limits::classes) {
        throw InputError(translated("the items have %1 different classes, such as %2, and the limit is %3.",
                                    countText(distinct.size()), inQuotes(names.front()),
                                    countText(limits::classes)));
    }
    if (distinct.size() > 1 && distinct.contains("")) {
        throw InputError(translated("item %1 has no class, though others have.",
                                    std::to_string(std::ranges::find(names, "") - names.begin() + 1)));
    }
    Table table{Dataset({distinct.begin(), distinct.end()}), {}, list.notes};
    table.data.setForm({list.kind});
    for (const std::size_t i : kept) {
        table.data.addItem(hasTargets ? makeItem(list.items[i]->content, parseNumber(names[i]))
                                      : list.items[i],
                           table.data.classCalled(names[i]).value_or(0));
    }
    if (kept.size() < list.items.size()) {
        table.notes.push_back(translated("A sample of %1 of the %2 %3 was kept.", countText(kept.size()),
                                         countText(list.items.size()), pluralOf(list.kind)));
    }
    return table;
}

} // namespace kernelscope
