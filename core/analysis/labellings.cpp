#include "core/analysis/labellings.h"

#include "core/base/error.h"
#include "core/learners/separability.h"
#include "core/solver/solver.h"
#include "core/text/translation.h"

#include <algorithm>
#include <utility>

namespace kernelscope {

namespace {

Labelling widestMarginOf(const TrainingSet& set, Monitor& monitor) {
    const bool freeBias = set.rules.bias == BiasMode::Free;
    if (freeBias && std::ranges::count(set.labels, set.labels.front()) == std::ssize(set.labels)) {
        return {infinity};
    }
    const Separability found = separability(set, monitor);
    if (found == Separability::Undecided) {
        throw InputError(translated("round-off hides whether some labellings are separable. Rescale the "
                                    "points, or change the kernel."));
    }
    if (found != Separability::Separable) {
        return {};
    }
    const BoxProgram program = marginProgram(set.matrix, set.labels, infinity, freeBias);
    const Iterate best = solve(program, {}, {}, nullptr, monitor).iterate;
    LinearRule line{.b = freeBias ? equalityMultiplier(program, best) : 0};
    double squaredNorm = 0;
    double least = infinity;
    for (std::size_t i = 0; i < set.size(); ++i) {
        squaredNorm += best.coef[i] * best.scores[i];
        least = std::min(least, set.labels[i] * (best.scores[i] + line.b));
        line.w = line.w + best.coef[i] * set.points[i];
    }
    if (!(least > 0 && squaredNorm > 0)) {
        return {0.0}; // The margin is too thin for a double.
    }
    line.b -= dot(line.w, set.origin);
    return {least / std::sqrt(squaredNorm), set.isPlainLinear() ? std::optional(line) : std::nullopt};
}

} // namespace

bool Labelling::survives(double leastMargin) const {
    constexpr double equalByHand = 1e-9;
    return margin && *margin >= (1 - equalByHand) * leastMargin;
}

std::vector<Labelling> allLabellings(const Scene& scene, Monitor& monitor) {
    const std::vector<Vec2> points = scene.data.positions();
    const Rules rules{.bias = scene.rules().bias == BiasMode::None ? BiasMode::None : BiasMode::Free};
    std::vector<Labelling> all(std::size_t{1} << points.size());
    Unreported quiet(std::as_const(monitor));
    for (std::size_t k = 0; k < all.size() / 2; ++k) {
        monitor.throwIfCancelled();
        Dataset data;
        for (std::size_t i = 0; i < points.size(); ++i) {
            data.add(points[i], isPositiveIn(k, i) ? 1 : 0);
        }
        all[k] = widestMarginOf(TrainingSet(data, scene.kernel, rules), quiet);
        // Swapping the classes turns f into −f.
        Labelling& opposite = all[all.size() - 1 - k] = all[k];
        if (opposite.line) {
            opposite.line = LinearRule{-1 * opposite.line->w, -opposite.line->b};
        }
    }
    return all;
}

} // namespace kernelscope
