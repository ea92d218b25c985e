#include "core/model/decision_function.h"

namespace kernelscope {

std::vector<double> DecisionFunction::onGrid(const Grid& grid, const Monitor& monitor) const {
    std::vector<double> values(grid.rows * grid.stride());
    for (std::size_t row = 0; row < grid.rows; ++row) {
        monitor.throwIfCancelled();
        for (std::size_t column = 0; column < grid.columns; ++column) {
            values[row * grid.stride() + column] = (*this)(grid.node(column, row));
        }
    }
    return values;
}

} // namespace kernelscope
