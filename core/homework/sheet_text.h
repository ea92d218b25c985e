#pragma once

#include "core/data/dataset.h"
#include "core/kernels/kernel.h"
#include "core/text/formula.h"

#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

namespace kernelscope {

/// A value in the text of a worksheet. Its numbers are exact, whatever the switch for decimals says.
struct SheetValue {
    SheetValue(double number);
    SheetValue(Vec2 point);
    SheetValue(const std::vector<double>& vector);
    SheetValue(Formula given) : formula(std::move(given)) {}

    Formula formula;
};

/// One paragraph in the LaTeX of lessons, where #1 to #9 stand for the values. It is not translated, since a
/// worksheet is the same everywhere. Throws std::logic_error for LaTeX that cannot be read.
Formula sheetLine(std::string_view latex, std::initializer_list<SheetValue> values = {});

/// In brackets if it is negative.
Formula exactFactor(double number);
/// Appends ± |number| to a sum.
void appendExact(Formula& sum, double number);
/// A square matrix from its entries, row by row.
Formula exactMatrix(std::span<const double> entries);

/// "The points are x₁ = (1, 2), …"
Formula pointsLine(const Dataset& data);
/// "Their classes are y₁ = +1, …"
Formula classesLine(const Dataset& data);
/// "k(x, z) = …"
Formula kernelEquation(const Kernel& kernel);

} // namespace kernelscope
