#include "core/data/given_gram.h"

#include "core/base/error.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <cmath>

namespace kernelscope {

namespace {

void checkSquare(const std::vector<GramRow>& rows, const CellNamer& nameOf) {
    const std::size_t n = rows.size();
    std::vector<bool> taken(n);
    for (std::size_t i = 0; i < n; ++i) {
        const std::size_t width = rows[i].values.size();
        if (width > n) {
            throw InputError(
                translated("the Gram matrix is not square: it has %1, and the value at %2 is one too many.",
                           countText(n, translated("row"), translated("rows")), nameOf(i, n)));
        }
        if (width < n) {
            throw InputError(
                translated("the Gram matrix is not square: it has %1, and there is no value at %2.",
                           countText(n, translated("row"), translated("rows")), nameOf(i, width)));
        }
        const std::size_t column = rows[i].column.value_or(n);
        if (column >= n || taken[column]) {
            throw InputError(translated("the rows of the Gram matrix need the numbers from 1 to %1, each "
                                        "once. That fails in the row of %2.",
                                        countText(n), nameOf(i, 0)));
        }
        taken[column] = true;
    }
}

} // namespace

std::string cellByNumbers(std::size_t row, std::size_t column) {
    return translated("row %1, column %2", std::to_string(row + 1), std::to_string(column + 1));
}

void checkGivenGram(std::vector<GramRow>& rows, const CellNamer& nameOf) {
    // Another program may well have summed k(x, z) and k(z, x) in different orders.
    constexpr double sameValue = 1e-9;
    checkSquare(rows, nameOf);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::size_t own = rows[i].column.value_or(0);
        for (std::size_t j = 0; j <= i; ++j) {
            const std::size_t other = rows[j].column.value_or(0);
            double& above = rows[j].values[own];
            double& below = rows[i].values[other];
            if (!std::isfinite(above) || !std::isfinite(below)) {
                throw InputError(translated("the value at %1 is not finite.",
                                            std::isfinite(above) ? nameOf(i, other) : nameOf(j, own)));
            }
            const double diagonal =
                std::sqrt(std::abs(rows[i].values[own])) * std::sqrt(std::abs(rows[j].values[other]));
            if (std::abs(above - below) > sameValue * std::max(std::abs(above), diagonal)) {
                throw InputError(translated("the Gram matrix is not symmetric: %1 holds %2, but %3 holds %4.",
                                            nameOf(j, own), roundTripText(above), nameOf(i, other),
                                            roundTripText(below)));
            }
            below = above;
        }
    }
}

} // namespace kernelscope
