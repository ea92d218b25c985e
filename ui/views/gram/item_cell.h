#pragma once

#include "ui/views/common/item_painting.h"
#include <QCoreApplication>

namespace kernelscope {

/// One cell of the Gram matrix of items: the two items with what they share lit, and the sum worked out.
class ItemCell {
    Q_DECLARE_TR_FUNCTIONS(ItemCell)

public:
    /// The run's set must have items, with their kernel values.
    explicit ItemCell(RunPointer run);

    /// `value` is the line that gives the cell's number. With a `matrix`, that and the items fill the room.
    void paint(ViewPainter& out, std::array<std::size_t, 2> cell, const Formula& value,
               const ViewPainter::Part& matrix = {}) const;

private:
    std::vector<Formula> sumOf(const std::vector<ItemFeatures::Term>& terms) const;

    RunPointer run_;
    std::optional<ItemFeatures> features_; ///< of strings and graphs
};

} // namespace kernelscope
