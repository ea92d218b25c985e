#include "core/analysis/linear_rule.h"

namespace kernelscope {

std::optional<LinearRule> linearRuleOf(const Run& run, const Monitor& monitor) {
    if (!run.hasModel()) {
        return std::nullopt;
    }
    const Snapshot last = lastSnapshot(run, monitor);
    const std::vector<double> w = weightVector(last);
    if (last.model->isConstant() || w.size() < 2 || (w[0] == 0 && w[1] == 0)) {
        return std::nullopt;
    }
    return LinearRule{{w[0], w[1]}, last.weights->expansion.bias()};
}

} // namespace kernelscope
