#include "core/data/column_sentence.h"

#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>

namespace kernelscope {
namespace {

std::string columnInSentence(const Cells& cells, std::size_t column) {
    if (!cells.names[column].empty()) {
        return inQuotes(columnTitle(cells, column));
    }
    const std::string number = std::to_string(column + 1);
    return cells.lastIsLabel ? translated("feature %1", number) : translated("column %1", number);
}

std::string unusedClause(const Cells& cells, const std::vector<std::size_t>& unused) {
    if (unused.size() == 1) {
        return translated("; %1 is not used", columnInSentence(cells, unused.front()));
    }
    const std::size_t named = unused.size() > 4 ? 3 : unused.size() - 1;
    std::string list;
    for (std::size_t k = 0; k < named; ++k) {
        list += k == 0 ? "" : ", ";
        list += columnInSentence(cells, unused[k]);
    }
    const std::size_t left = unused.size() - named;
    return translated("; %1 and %2 are not used", list,
                      left == 1 ? columnInSentence(cells, unused.back())
                                : translated("%1 more", countText(left)));
}

} // namespace

std::string columnSentence(const Cells& cells, const ColumnChoice& choice,
                           const std::vector<std::size_t>& unused, std::optional<std::size_t> rival) {
    const auto called = [&cells](std::size_t column) { return columnInSentence(cells, column); };
    std::string sentence = choice.x2
                               ? translated("The axes are %1 and %2", called(choice.x1), called(*choice.x2))
                               : translated("The only feature is %1", called(choice.x1));
    if (choice.kind == ItemKind::String) {
        sentence = translated("The strings are %1", called(choice.itemColumns.front()));
    } else if (choice.kind != ItemKind::Point) {
        sentence =
            translated("Each item is read from %1",
                       countText(choice.itemColumns.size(), translated("column"), translated("columns")));
    }
    sentence += choice.target ? translated(", the target is %1", called(*choice.target)) : "";
    sentence += choice.label ? translated(", and the class is %1", called(*choice.label))
                             : translated(", and there is no class");
    if (rival) {
        sentence += translated(", though it could be %1", called(*rival));
    }
    return sentence + (unused.empty() ? "" : unusedClause(cells, unused)) + ".";
}

} // namespace kernelscope
