#include "core/solver/box_program.h"

#include <algorithm>

namespace kernelscope {

BoxProgram marginProgram(std::shared_ptr<const KernelMatrix> matrix, const std::vector<double>& labels,
                         double cost, bool freeBias) {
    BoxProgram program{std::move(matrix), labels, labels, labels, freeBias};
    for (std::size_t i = 0; i < labels.size(); ++i) {
        program.lower[i] = labels[i] > 0 ? 0 : -cost;
        program.upper[i] = labels[i] > 0 ? cost : 0;
    }
    return program;
}

Mass Mass::of(std::span<const double> coef, const KernelMatrix& matrix) {
    Mass mass;
    for (std::size_t i = 0; i < coef.size(); ++i) {
        if (coef[i] != 0) {
            mass.change(0, coef[i], matrix.sizes()[i]);
        }
    }
    return mass;
}

void Mass::change(double from, double to, double size) {
    total += (std::abs(to) - std::abs(from)) * size;
    reach = to == 0 ? reach : std::max(reach, size);
}

double equalityMultiplier(const BoxProgram& program, const Iterate& iterate) {
    // Targets and scores are kept apart to the end, so that scores far below 1 are not rounded away.
    const auto exceeds = [&](std::size_t i, std::size_t j) {
        return program.target[i] - program.target[j] > iterate.scores[i] - iterate.scores[j];
    };
    std::vector<std::size_t> averaged;
    std::optional<std::size_t> highest;
    std::optional<std::size_t> lowest;
    for (std::size_t i = 0; i < program.size(); ++i) {
        const bool mayRise = iterate.coef[i] < program.upper[i];
        const bool mayFall = iterate.coef[i] > program.lower[i];
        if (mayRise && mayFall) {
            averaged.push_back(i);
        } else if (mayRise && (!highest || exceeds(i, *highest))) {
            highest = i;
        } else if (mayFall && (!lowest || exceeds(*lowest, i))) {
            lowest = i;
        }
    }
    if (averaged.empty()) {
        for (const auto& end : {highest, lowest}) {
            if (end) {
                averaged.push_back(*end);
            }
        }
    }
    AccurateSum sum;
    for (const std::size_t i : averaged) {
        sum.add(program.target[i]);
        sum.add(-iterate.scores[i]);
    }
    return averaged.empty() ? 0 : sum.value() / static_cast<double>(averaged.size());
}

double kktViolation(const BoxProgram& program, const Iterate& iterate) {
    double highest = -infinity;
    double lowest = infinity;
    for (std::size_t i = 0; i < program.size(); ++i) {
        const double residual = program.target[i] - iterate.scores[i];
        highest = iterate.coef[i] < program.upper[i] ? std::max(highest, residual) : highest;
        lowest = iterate.coef[i] > program.lower[i] ? std::min(lowest, residual) : lowest;
    }
    return std::max(0.0, program.sumIsZero ? highest - lowest : std::max(highest, -lowest));
}

} // namespace kernelscope
