#include "core/analysis/pair_step.h"

namespace kernelscope {

// The first variable's coef rises by t and the second's falls, which gains slope·t − ½·curvature·t².
PairStep pairStep(const ProgramHistory& history, std::size_t step, const Monitor& monitor) {
    const BoxProgram& program = history.program;
    const Step taken = history.steps.step(step);
    const std::size_t i = taken.points.front();
    const std::size_t j = taken.points.back();
    const Iterate start = history.iterateAfter(step - 1, monitor);
    const auto alphas = [i, j](const std::vector<double>& coef) {
        return Vec2{std::abs(coef[i]), std::abs(coef[j])};
    };
    PairStep pair{.variables = {i, j},
                  .caps = {program.upper[i] - program.lower[i], program.upper[j] - program.lower[j]},
                  .before = alphas(start.coef),
                  .after = alphas(history.steps.coefAfter(step)),
                  .direction = {program.isPositive(i) ? 1.0 : -1.0, program.isPositive(j) ? -1.0 : 1.0},
                  .isClipped = taken.clipped};
    const KernelMatrix& matrix = *history.matrix;
    const double slope = (program.target[i] - start.scores[i]) - (program.target[j] - start.scores[j]);
    const double curvature =
        snapToZero(matrix.at(i, i) + matrix.at(j, j) - 2 * matrix.at(i, j), std::abs(matrix.at(i, i)));
    if (!pair.isClipped) {
        pair.unclipped = pair.after;
    } else if (curvature > 0) {
        pair.unclipped = pair.before + (slope / curvature) * pair.direction;
    }
    return pair;
}

} // namespace kernelscope
