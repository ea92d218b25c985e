#include "core/homework/feature_marking.h"

#include "core/homework/tolerance.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <numeric>
#include <vector>

namespace kernelscope::typing {

namespace {

/// φ(x)·φ(z) = Σ (cₐ·c_b) a(x) b(z) over pairs of monomials, where cₐ holds a's coefficient in each feature.
/// So a map is right if the cₐ are orthogonal, and each has the length √weight.
struct MonomialColumn {
    std::vector<double> coefficients;
    double weight = 0;
    bool isConstant = false;

    double dot(const MonomialColumn& other) const {
        return std::inner_product(coefficients.begin(), coefficients.end(), other.coefficients.begin(), 0.0);
    }
    double length() const { return std::sqrt(dot(*this)); }
    bool hasLength(double right, double tolerances = 1) const {
        return isWithinTolerance(length(), right, tolerances);
    }
    bool isRight(double tolerances = 1) const { return hasLength(std::sqrt(weight), tolerances); }
};

std::vector<MonomialColumn> monomialColumns(std::span<const Terms> given, std::span<const Feature> right) {
    std::map<std::pair<int, int>, MonomialColumn> byPowers;
    const auto columnOf = [&](std::pair<int, int> powers) -> MonomialColumn& {
        MonomialColumn& column = byPowers[powers];
        column.coefficients.resize(given.size());
        column.isConstant = powers == std::pair(0, 0);
        return column;
    };
    for (const Feature& feature : right) {
        columnOf({feature.monomial.power1, feature.monomial.power2}).weight += feature.weight;
    }
    for (std::size_t k = 0; k < given.size(); ++k) {
        for (const auto& [powers, coefficient] : given[k]) {
            columnOf(powers).coefficients[k] = coefficient;
        }
    }
    std::vector<MonomialColumn> columns;
    columns.reserve(byPowers.size());
    for (auto& entry : byPowers) {
        columns.push_back(std::move(entry.second));
    }
    return columns;
}

bool areOrthogonal(std::span<const MonomialColumn> columns, double tolerances) {
    for (std::size_t a = 0; a < columns.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const double scale = std::sqrt(columns[a].weight * columns[b].weight);
            if (scale > 0 &&
                !(std::abs(columns[a].dot(columns[b])) <= tolerances * answerTolerance * scale)) {
                return false;
            }
        }
    }
    return true;
}

std::string featureSlip(std::span<const MonomialColumn> columns) {
    std::vector<MonomialColumn> wrong;
    std::ranges::copy_if(columns, std::back_inserter(wrong),
                         [](const MonomialColumn& c) { return !c.isRight(); });
    const auto each = [&wrong](auto holds) { return std::ranges::all_of(wrong, holds); };
    if (areOrthogonal(columns, nearMiss) &&
        each([](const MonomialColumn& c) { return c.isRight(nearMiss); })) {
        return nearMissComment();
    }
    if (std::ranges::any_of(wrong, [](const MonomialColumn& c) { return c.weight == 0; })) {
        return translated(
            "Your map has a monomial that the kernel does not have. Multiply the kernel out again.");
    }
    if (!areOrthogonal(columns, nearMiss)) {
        return translated("Your φ(x)·φ(z) has mixed terms that the kernel lacks, since one feature adds up "
                          "different monomials.");
    }
    if (each([](const MonomialColumn& c) { return c.isConstant && c.hasLength(0); })) {
        return translated("The constant feature is missing: the kernel has a term without x and z.");
    }
    if (std::ranges::any_of(wrong, [](const MonomialColumn& c) { return c.hasLength(0); })) {
        return translated("Some of the kernel's terms have no feature. Multiply the kernel out, and account "
                          "for each term.");
    }
    if (each([](const MonomialColumn& c) { return c.hasLength(c.weight); })) {
        return translated("Square roots are left out. A feature's factor comes twice in φ(x)·φ(z), once from "
                          "x and once from z.");
    }
    return wrong.size() == 1 ? translated("The monomials are right, but one has the wrong factor. Work out "
                                          "φ(x)·φ(z), and compare it with the kernel.")
                             : translated("The monomials are right, but %1 have the wrong factor. Work out "
                                          "φ(x)·φ(z), and compare it with the kernel.",
                                          countText(wrong.size()));
}

} // namespace

Marking markFeatures(std::span<const Terms> given, std::span<const Feature> right) {
    const std::vector<MonomialColumn> columns = monomialColumns(given, right);
    if (areOrthogonal(columns, 1) &&
        std::ranges::all_of(columns, [](const MonomialColumn& c) { return c.isRight(); })) {
        return {Marking::Result::Right, {}};
    }
    return {Marking::Result::Wrong, featureSlip(columns)};
}

} // namespace kernelscope::typing
