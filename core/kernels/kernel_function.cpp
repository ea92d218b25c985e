#include "core/kernels/kernel_function.h"

namespace kernelscope {

std::vector<Term> Expansion::terms(double weight) const {
    std::vector<Term> weighted(centres.size());
    for (std::size_t i = 0; i < weighted.size(); ++i) {
        weighted[i] = {centres[i], weight * coef[i]};
    }
    return weighted;
}

void KernelFunction::addTerms(std::span<const Term> terms, const PointColumns& points, Precision precision,
                              simd::Row out) const {
    simd::Array<double> values(out.size());
    const double* source = values.data();
    for (const Term& term : terms) {
        row(term.centre, points, precision, values);
        simd::addRows({&source, 1}, &term.coef, out);
    }
}

void KernelFunction::addOnGrid(const Expansion& terms, double weight, const Grid& grid,
                               std::span<double> values, const Monitor& monitor) const {
    const std::vector<Term> weighted = terms.terms(weight);
    std::vector<Vec2> nodes(grid.columns);
    for (std::size_t r = 0; r < grid.rows; ++r) {
        monitor.throwIfCancelled();
        for (std::size_t c = 0; c < grid.columns; ++c) {
            nodes[c] = grid.node(c, r);
        }
        addTerms(weighted, PointColumns(nodes), Precision::Double,
                 values.subspan(r * grid.stride(), grid.stride()));
    }
}

void KernelFunction::applyProfile(std::span<double> values) const {
    for (double& value : values) {
        value = traits_.radial ? (*this)({std::sqrt(value), 0}, {}) : (*this)({value, 0}, {1, 0});
    }
}

} // namespace kernelscope
