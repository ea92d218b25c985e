#include "core/data/arrays.h"

#include "core/base/error.h"
#include "core/data/cell_values.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <set>

namespace kernelscope {
namespace {

using ArrayList = std::vector<const NamedArray*>;

bool isMatrix(const NamedArray& array) {
    return array.rows > 1 && array.columns > 1;
}

std::size_t lengthOf(const NamedArray& array) {
    return array.rows * array.columns;
}

// The name without a structure's, so that data.X is an X.
std::string_view ownName(const NamedArray& array) {
    return std::string_view(array.name).substr(array.name.find_last_of("./") + 1);
}

enum class Split { Unnamed, Training, Validation, Test };

/// A name such as X_train, taken apart into "x" and the split that it belongs to.
struct NameParts {
    std::string stem;
    Split split = Split::Unnamed;
};

NameParts partsOf(const NamedArray& array) {
    using enum Split;
    std::string name(ownName(array));
    std::ranges::transform(name, name.begin(), lowered);
    std::erase_if(name, [](char c) { return c == '_' || c == '-' || c == ' '; });
    for (const auto& [word, split] : {std::pair<std::string_view, Split>("training", Training),
                                      {"train", Training},
                                      {"trn", Training},
                                      {"testing", Test},
                                      {"test", Test},
                                      {"tst", Test},
                                      {"validation", Validation},
                                      {"valid", Validation}}) {
        if (const std::size_t at = name.find(word); at != std::string::npos) {
            return {name.erase(at, word.size()), split};
        }
    }
    // These letters also occur inside other words, so they count only after an X or a y.
    for (const auto& [ending, split] :
         {std::pair("tr", Training), {"te", Test}, {"val", Validation}, {"cv", Validation}}) {
        if ((name.starts_with('x') || name.starts_with('y')) && name.substr(1) == ending) {
            return {name.substr(0, 1), split};
        }
    }
    return {name};
}

// An array whose name gives no split is for training.
Split splitOf(const NamedArray& array) {
    const Split split = partsOf(array).split;
    return split == Split::Unnamed ? Split::Training : split;
}

bool namesFeatures(const NamedArray* array) {
    constexpr std::array<std::string_view, 4> stems{"x", "x1", "data", "features"};
    return std::ranges::count(stems, partsOf(*array).stem) > 0;
}

// How well a vector's name suits the labels of this matrix. X1 goes with y1, and data.X with data.y.
int labelMerit(const NamedArray& vector, const NamedArray& matrix) {
    std::string partner = matrix.name;
    if (const std::size_t x = partner.find_last_of("xX"); x != std::string::npos) {
        partner[x] = 'y';
    }
    if (equalIgnoringCase(vector.name, partner)) {
        return 2;
    }
    const NameParts parts = partsOf(vector);
    return hintsAtClass(parts.stem) || equalIgnoringCase(parts.stem, "t") ? 1 : 0;
}

/// The ways to make a table: from each matrix, and from vectors of one length and split that go with no
/// matrix.
std::vector<ArrayList> possibleTables(const std::vector<NamedArray>& arrays) {
    std::vector<ArrayList> tables;
    std::set<std::size_t> matrixSides;
    for (const NamedArray& array : arrays) {
        if (isMatrix(array)) {
            tables.push_back({&array});
            matrixSides.insert({array.rows, array.columns});
        }
    }
    const bool hasMatrix = !tables.empty();
    std::map<std::pair<Split, std::size_t>, ArrayList> groups;
    for (const NamedArray& array : arrays) {
        if (!isMatrix(array) && lengthOf(array) > 0 && !matrixSides.contains(lengthOf(array))) {
            groups[{splitOf(array), lengthOf(array)}].push_back(&array);
        }
    }
    for (auto& [key, group] : groups) {
        if (!hasMatrix || (group.size() > 1 && key.second > 1)) {
            group.resize(std::min(group.size(), Cells::mostColumns));
            tables.push_back(std::move(group));
        }
    }
    return tables;
}

std::size_t usualTable(const std::vector<ArrayList>& tables, Split wanted) {
    const auto merit = [wanted](const ArrayList& table) {
        const NamedArray& first = *table.front();
        const std::size_t values = table.size() * lengthOf(first);
        return std::tuple(lengthOf(first) > 1 && (isMatrix(first) || table.size() > 1),
                          std::ranges::any_of(table, namesFeatures), splitOf(first) == wanted,
                          partsOf(first).split == wanted, values);
    };
    return static_cast<std::size_t>(std::ranges::max_element(tables, {}, merit) - tables.begin());
}

void checkReadable(const NamedArray& array) {
    if (!array.at) {
        throw InputError(array.name.empty()
                             ? array.problem
                             : translated("array %1: %2", inQuotes(array.name), array.problem));
    }
}

std::string vectorElement(const NamedArray& vector, std::size_t k) {
    return vector.rows == 1 ? vector.at(0, k) : vector.at(k, 0);
}

Cells cellsOfVectors(const ArrayList& used) {
    Cells table;
    for (const NamedArray* array : used) {
        checkReadable(*array);
        table.names.push_back(array->name);
    }
    for (std::size_t row = 0; row < lengthOf(*used.front()); ++row) {
        table.beginRow(row + 1);
        for (std::size_t column = 0; column < used.size(); ++column) {
            table.add(column, vectorElement(*used[column], row));
        }
    }
    return table;
}

const NamedArray* labelsFor(const NamedArray& matrix, const std::vector<NamedArray>& arrays) {
    const NamedArray* best = nullptr;
    for (const NamedArray& array : arrays) {
        if (isMatrix(array) || splitOf(array) != splitOf(matrix)) {
            continue;
        }
        const int merit = labelMerit(array, matrix);
        // A short vector without such a name, as long as the matrix is wide, names or weighs its features.
        const bool fits = lengthOf(array) == matrix.rows ||
                          (lengthOf(array) == matrix.columns && (merit > 0 || matrix.columns > matrix.rows));
        if (merit == 2 && !fits) {
            checkReadable(array);
            throw InputError(translated("%1 has %2 values, but %3 has %4 rows.", inQuotes(array.name),
                                        countText(lengthOf(array)), inQuotes(matrix.name),
                                        countText(matrix.rows)));
        }
        if (fits && (best == nullptr || merit > labelMerit(*best, matrix))) {
            best = &array;
        }
    }
    return best;
}

Cells cellsOfMatrix(const NamedArray& matrix, const NamedArray* labels) {
    const bool transposed = labels != nullptr ? lengthOf(*labels) != matrix.rows
                                              : matrix.rows <= 3 && matrix.columns > 2 * matrix.rows;
    const std::size_t features = transposed ? matrix.rows : matrix.columns;
    if (features >= Cells::mostColumns) {
        throw InputError(translated("there are %1 columns, past the limit of %2.", countText(features),
                                    countText(Cells::mostColumns)));
    }
    Cells table;
    table.lastIsLabel = labels != nullptr;
    table.names.resize(features);
    if (labels != nullptr) {
        table.names.push_back(labels->name);
    }
    for (std::size_t row = 0; row < lengthOf(matrix) / features; ++row) {
        table.beginRow(row + 1);
        for (std::size_t feature = 0; feature < features; ++feature) {
            table.add(feature, transposed ? matrix.at(feature, row) : matrix.at(row, feature));
        }
        if (labels != nullptr) {
            table.add(Cells::mostColumns, vectorElement(*labels, row));
        }
    }
    if (transposed) {
        table.notes.push_back(translated("Each column of the matrix was read as a point."));
    }
    return table;
}

} // namespace

void checkArraySize(double values) {
    checkUnpackedSize(values * sizeof(double));
}

std::string floatText(float value) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr};
}

Cells cellsOfArrays(const std::vector<NamedArray>& arrays, const TableLayout& layout) {
    if (std::ranges::none_of(arrays, [](const NamedArray& array) { return lengthOf(array) > 0; })) {
        throw InputError(arrays.empty() || arrays.front().at
                             ? translated("there is no array of numbers in it.")
                             : arrays.front().problem);
    }
    const std::vector<ArrayList> tables = possibleTables(arrays);
    std::vector<std::string> names(tables.size());
    std::ranges::transform(tables, names.begin(), [](const ArrayList& table) { return table.front()->name; });
    const std::size_t chosen = layout.sheet.empty()
                                   ? usualTable(tables, layout.isForTesting ? Split::Test : Split::Training)
                                   : findSheet(names, layout.sheet);
    ArrayList used = tables[chosen];
    Cells table;
    if (const NamedArray& matrix = *used.front(); isMatrix(matrix)) {
        checkReadable(matrix);
        const NamedArray* labels = labelsFor(matrix, arrays);
        if (labels != nullptr) {
            checkReadable(*labels);
            used.push_back(labels);
        }
        table = cellsOfMatrix(matrix, labels);
    } else {
        table = cellsOfVectors(used);
    }
    table.sheet = chosen;
    if (used.size() < arrays.size() && layout.sheet.empty()) {
        std::string read = inQuotes(used[0]->name);
        if (used.size() > 1) {
            read = translated("%1 and %2", read,
                              used.size() == 2 ? inQuotes(used[1]->name)
                                               : translated("%1 more", countText(used.size() - 1)));
        }
        table.notes.push_back(translated(
            "Of the file's %1 arrays, the points come from %2.%3", countText(arrays.size()), read,
            names.size() > 1 && !layout.isForTesting ? translated(" Others can be chosen, as with --sheet.")
                                                     : ""));
    }
    table.sheets = std::move(names);
    table.commaSeparates = true;
    return table;
}

} // namespace kernelscope
