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

ScoreBound ScoreBound::of(std::span<const double> coef, const KernelMatrix& matrix) {
    ScoreBound scoreBound;
    for (std::size_t i = 0; i < coef.size(); ++i) {
        if (coef[i] != 0) {
            scoreBound.change(0, coef[i], matrix.sizes()[i]);
        }
    }
    return scoreBound;
}

ScoreBound ScoreBound::of(const Iterate& iterate, const KernelMatrix& matrix) {
    return iterate.exact ? ScoreBound{iterate.exact->magnitude, 1} : of(iterate.coef, matrix);
}

void ScoreBound::change(double from, double to, double size) {
    total += (std::abs(to) - std::abs(from)) * size;
    reach = to == 0 ? reach : std::max(reach, size);
}

namespace {

// The variables that trade weight with each other: all of them, or those of one sign.
bool isInGroup(const BoxProgram& program, std::size_t variable, bool positive) {
    return !program.fixesL1Norm || program.isPositive(variable) == positive;
}

double levelOf(const BoxProgram& program, const Iterate& iterate, bool positive) {
    // Targets and scores are kept apart to the end, so that scores far below 1 are not rounded away.
    const auto exceeds = [&](std::size_t i, std::size_t j) {
        return program.target[i] - program.target[j] > iterate.scores[i] - iterate.scores[j];
    };
    std::vector<std::size_t> averaged;
    std::optional<std::size_t> highest;
    std::optional<std::size_t> lowest;
    for (std::size_t i = 0; i < program.size(); ++i) {
        const bool mayRise = isInGroup(program, i, positive) && iterate.coef[i] < program.upper[i];
        const bool mayFall = isInGroup(program, i, positive) && iterate.coef[i] > program.lower[i];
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

double violationOf(const BoxProgram& program, const Iterate& iterate, bool positive) {
    double highest = -infinity;
    double lowest = infinity;
    for (std::size_t i = 0; i < program.size(); ++i) {
        const double residual = program.target[i] - iterate.scores[i];
        if (isInGroup(program, i, positive)) {
            highest = iterate.coef[i] < program.upper[i] ? std::max(highest, residual) : highest;
            lowest = iterate.coef[i] > program.lower[i] ? std::min(lowest, residual) : lowest;
        }
    }
    return std::max(0.0, program.fixesSum ? highest - lowest : std::max(highest, -lowest));
}

} // namespace

double equalityMultiplier(const BoxProgram& program, const Iterate& iterate) {
    const double level = levelOf(program, iterate, true);
    return program.fixesL1Norm ? (level + levelOf(program, iterate, false)) / 2 : level;
}

bool fixesMultipliers(const BoxProgram& program, const Iterate& iterate) {
    const auto hasFreeVariable = [&](bool positive) {
        for (std::size_t i = 0; i < program.size(); ++i) {
            if (isInGroup(program, i, positive) && iterate.coef[i] > program.lower[i] &&
                iterate.coef[i] < program.upper[i]) {
                return true;
            }
        }
        return false;
    };
    return !program.fixesSum || (hasFreeVariable(true) && hasFreeVariable(false));
}

double normMultiplier(const BoxProgram& program, const Iterate& iterate) {
    return (levelOf(program, iterate, false) - levelOf(program, iterate, true)) / 2;
}

double scoreUnit(const BoxProgram& program, const Iterate& iterate) {
    if (const double largest = largestAbsolute(program.target); largest > 0) {
        return largest;
    }
    return std::abs(program.fixesL1Norm ? normMultiplier(program, iterate)
                                        : equalityMultiplier(program, iterate));
}

std::vector<double> pulls(const BoxProgram& program, const Iterate& iterate) {
    const std::array levels{levelOf(program, iterate, false), levelOf(program, iterate, true)};
    std::vector<double> all(program.size());
    for (std::size_t i = 0; i < program.size(); ++i) {
        all[i] = program.target[i] - iterate.scores[i] -
                 (program.fixesSum ? levels[program.isPositive(i) ? 1 : 0] : 0);
    }
    return all;
}

// Each variable adds what it would gain by going to the bound that its residual points at.
double dualityGap(const BoxProgram& program, const Iterate& iterate) {
    const std::vector<double> pull = pulls(program, iterate);
    double gap = 0;
    for (std::size_t i = 0; i < program.size(); ++i) {
        gap += pull[i] * ((pull[i] > 0 ? program.upper : program.lower)[i] - iterate.coef[i]);
    }
    return gap;
}

double kktViolation(const BoxProgram& program, const Iterate& iterate) {
    return std::max(violationOf(program, iterate, true),
                    program.fixesL1Norm ? violationOf(program, iterate, false) : 0);
}

} // namespace kernelscope
