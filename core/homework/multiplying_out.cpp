#include "core/homework/multiplying_out.h"

#include "core/homework/sheet_text.h"

#include <cmath>

namespace kernelscope {

WorkingStep multiplyingOut(const Kernel& kernel) {
    const KernelPointer function = kernel.function();
    const std::vector<double>& coefficients = function->traits().dotPolynomial;
    const Formula product = math::brackets(math::vec("x") + math::op("·") + math::vec("z"));
    Formula sum;
    for (std::size_t power = coefficients.size(); power-- > 0;) {
        const Formula term = power > 1 ? product.sup(math::text(std::to_string(power))) : product;
        math::appendTerm(sum, coefficients[power], power == 0 ? Formula() : term);
    }
    return {{"Multiply out",
             {kernelEquation(kernel) + math::op("=") + sum,
              sheetLine(
                  R"($(\mathbf{x} \cdot \mathbf{z})^2 = x_1^2 z_1^2 + x_2^2 z_2^2 + 2 x_1 x_2 z_1 z_2$)")}}};
}

Formula featureMapLine(const std::vector<Feature>& features) {
    Formula entries;
    for (const Feature& feature : features) {
        const Formula monomial = feature.monomial.formula();
        entries += math::text(entries.empty() ? "" : ", ");
        entries += feature.weight == 1 && !monomial.empty()
                       ? monomial
                       : SheetValue(std::sqrt(feature.weight)).formula + monomial;
    }
    return sheetLine(R"($\varphi(\mathbf{x}) = (#1)$)", {entries});
}

} // namespace kernelscope
