#include "core/kernels/kernel_function.h"

namespace kernelscope {

void KernelFunction::addOnGrid(const Expansion& terms, double weight, const Grid& grid,
                               std::span<double> values, const Monitor& monitor) const {
    std::vector<Vec2> nodes(grid.columns);
    std::vector<double> kernelValues(grid.stride());
    const double* source = kernelValues.data();
    for (std::size_t r = 0; r < grid.rows; ++r) {
        monitor.throwIfCancelled();
        for (std::size_t c = 0; c < grid.columns; ++c) {
            nodes[c] = grid.node(c, r);
        }
        const PointColumns line(nodes);
        for (std::size_t i = 0; i < terms.centres.size(); ++i) {
            row(terms.centres[i], line, Precision::Double, kernelValues);
            const double coef = weight * terms.coef[i];
            simd::addRows({&source, 1}, &coef, values.subspan(r * grid.stride(), grid.stride()));
        }
    }
}

} // namespace kernelscope
