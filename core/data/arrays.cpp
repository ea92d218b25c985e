#include "core/data/arrays.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/data/cell_values.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <array>
#include <charconv>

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

bool namesFeatures(std::string_view name) {
    return equalIgnoringCase(name, "x") || equalIgnoringCase(name, "data") ||
           equalIgnoringCase(name, "features");
}

// How well a vector's name suits the labels of this matrix. Xval goes with yval, and train_X with train_y.
int labelMerit(const NamedArray& vector, const NamedArray& matrix) {
    std::string partner = matrix.name;
    if (const std::size_t x = partner.find_last_of("xX"); x != std::string::npos) {
        partner[x] = 'y';
    }
    if (equalIgnoringCase(vector.name, partner)) {
        return 2;
    }
    return hintsAtClass(ownName(vector)) || equalIgnoringCase(ownName(vector), "t") ? 1 : 0;
}

const NamedArray& usualMatrix(const ArrayList& matrices) {
    const auto merit = [](const NamedArray* array) {
        const bool forTraining = array->name.find("rain") != std::string::npos;
        return std::tuple(namesFeatures(ownName(*array)), forTraining, lengthOf(*array));
    };
    return **std::ranges::max_element(matrices, {}, merit);
}

const NamedArray& readable(const NamedArray& array) {
    if (!array.at) {
        throw InputError(array.name.empty()
                             ? array.problem
                             : translated("array %1: %2", inQuotes(array.name), array.problem));
    }
    return array;
}

std::string vectorElement(const NamedArray& vector, std::size_t k) {
    return vector.rows == 1 ? vector.at(0, k) : vector.at(k, 0);
}

Cells cellsOfVectors(const std::vector<NamedArray>& arrays, ArrayList& used) {
    const NamedArray& longest = readable(*std::ranges::max_element(arrays, {}, lengthOf));
    Cells table;
    for (const NamedArray& array : arrays) {
        if (lengthOf(array) == lengthOf(longest) && used.size() < Cells::mostColumns) {
            used.push_back(&readable(array));
            table.names.push_back(array.name);
        }
    }
    for (std::size_t row = 0; row < lengthOf(longest); ++row) {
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
        if (isMatrix(array) || &array == &matrix) {
            continue;
        }
        const int merit = labelMerit(array, matrix);
        // A short vector without such a name, as long as the matrix is wide, names or weighs its features.
        const bool fits = lengthOf(array) == matrix.rows ||
                          (lengthOf(array) == matrix.columns && (merit > 0 || matrix.columns > matrix.rows));
        if (merit == 2 && !fits) {
            throw InputError(translated("%1 has %2 values, but %3 has %4 rows.",
                                        inQuotes(readable(array).name), countText(lengthOf(array)),
                                        inQuotes(matrix.name), countText(matrix.rows)));
        }
        if (fits && (best == nullptr || merit > labelMerit(*best, matrix))) {
            best = &array;
        }
    }
    return best;
}

Cells cellsOfMatrix(const NamedArray& matrix, const NamedArray* labels) {
    const bool transposed = labels != nullptr ? lengthOf(readable(*labels)) != matrix.rows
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
    if (values * sizeof(double) > static_cast<double>(limits::fileBytes)) {
        throw InputError(translated("unpacked, its numbers are larger than the limit of %1 MB.",
                                    std::to_string(limits::fileBytes >> 20U)));
    }
}

std::string floatText(float value) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr};
}

Cells cellsOfArrays(const std::vector<NamedArray>& arrays, const std::string& wanted) {
    if (std::ranges::none_of(arrays, [](const NamedArray& array) { return lengthOf(array) > 0; })) {
        throw InputError(arrays.empty() || arrays.front().at
                             ? translated("there is no array of numbers in it.")
                             : arrays.front().problem);
    }
    ArrayList matrices;
    std::vector<std::string> names;
    for (const NamedArray& array : arrays) {
        if (isMatrix(array)) {
            matrices.push_back(&array);
            names.push_back(array.name);
        }
    }
    ArrayList used;
    Cells table;
    if (matrices.empty() && wanted.empty()) {
        table = cellsOfVectors(arrays, used);
    } else {
        const NamedArray& matrix =
            readable(wanted.empty() ? usualMatrix(matrices) : *matrices[findSheet(names, wanted)]);
        used = {&matrix, labelsFor(matrix, arrays)};
        table = cellsOfMatrix(matrix, used.back());
        table.sheet = static_cast<std::size_t>(std::ranges::find(matrices, &matrix) - matrices.begin());
        std::erase(used, nullptr);
    }
    if (used.size() < arrays.size() && wanted.empty()) {
        const std::string read =
            used.size() == 2 ? translated("%1 and %2", inQuotes(used[0]->name), inQuotes(used[1]->name))
                             : inQuotes(used[0]->name) + (used.size() > 2 ? "…" : "");
        table.notes.push_back(translated(
            "Of the file's %1 arrays, the points come from %2.%3", countText(arrays.size()), read,
            names.size() > 1 ? translated(" Another matrix can be chosen, as with --sheet.") : ""));
    }
    table.sheets = std::move(names);
    table.commaSeparates = true;
    return table;
}

} // namespace kernelscope
