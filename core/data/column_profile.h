#pragma once

#include "core/data/cells.h"

namespace kernelscope {

/// What a sample of the rows shows of one column.
struct ColumnProfile {
    std::size_t filled = 0;   ///< the sampled cells that are not missing
    std::size_t distinct = 0; ///< the different values among them
    bool empty = true;        ///< it has neither cells nor a name
    bool mostlyMissing = false;
    bool numeric = false; ///< mostly: a stray word in it is an error, and no reason to pass it over
    bool hasFractions = false;
    double smallest = 0; ///< in absolute value
    bool countsRows = false;
    /// It holds long whole numbers that hardly repeat and are not round, as customers' numbers are.
    bool holdsSerialNumbers = false;

    bool isConstant() const { return distinct < 2 && filled > 1; }
    bool hasFewValues() const;
    /// It holds a few values, more than one, and each about twice or more.
    bool holdsClasses() const;
    /// Nothing speaks against classes, though the table may be too short for them to repeat.
    bool mayHoldClasses() const { return holdsClasses() || (hasFewValues() && !hasFractions); }
    bool isMeasured() const { return numeric && !mayHoldClasses(); }
};

ColumnProfile profileOf(const Cells& cells, std::size_t column);

} // namespace kernelscope
