#pragma once

#include "core/learners/program_history.h"

#include <array>
#include <vector>

namespace kernelscope {

// SMO beside the log-barrier method, on the dual of an SVM with a semidefinite kernel.

inline constexpr std::size_t mostRacedPoints = 300;

/// Both solvers' ways, seen in the plane of the two α that SMO moves furthest in all.
struct SolverPaths {
    std::array<std::size_t, 2> points{};
    Vec2 caps;
    std::vector<Vec2> smo;             ///< at the start, and after each step that moved either
    std::vector<std::size_t> smoSteps; ///< the number of that step
    std::vector<Vec2> barrier;         ///< its centres
};

SolverPaths solverPaths(const ProgramHistory& history, const Monitor& monitor);

/// Each entry is (n, multiplications), for a duality gap of a thousandth of Q. A solver that does not get
/// there has no entry for that n.
struct SolverCosts {
    std::vector<Vec2> smo;
    std::vector<Vec2> barrier;
};

/// Choosing the pair takes 3n, and updating the gradient 2n.
constexpr double smoStepCost(double n) {
    return 5 * n;
}
/// Cholesky's factor takes n³/6. Two solves with it and two products with K take n² each.
constexpr double newtonStepCost(double n) {
    return n * n * n / 6 + 4 * n * n;
}

inline constexpr std::size_t leastRacedPoints = 8;

/// On nested, seeded subsets of `leastRacedPoints` to `mostRacedPoints` of the points.
SolverCosts solverCosts(const ProgramHistory& history, const Monitor& monitor);

/// The p of the best fit of work = a·nᵖ on logarithmic axes. It takes two different n.
double growthExponent(const std::vector<Vec2>& costs);

} // namespace kernelscope
