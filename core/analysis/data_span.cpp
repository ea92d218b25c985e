#include "core/analysis/data_span.h"

#include "core/base/error.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>

namespace kernelscope {

namespace {

struct GramSolution {
    std::vector<double> coef;
    std::size_t rank = 0;
};

// K·coef = values, by Gauss and Jordan with the largest diagonal as pivot. Dependent points get 0.
GramSolution solveGram(const Run& run, const std::vector<double>& values) {
    const std::vector<Vec2> points = run.scene.data.positions();
    const std::size_t n = points.size();
    if (run.set->definiteness() == Definiteness::Unknown) {
        throw InputError(translated("this kernel may have no feature space. Choose Poly or Gauss."));
    }
    if (n > mostSpanPoints) {
        throw InputError(translated("this is worked out for at most %1.",
                                    countText(mostSpanPoints, translated("point"), translated("points"))));
    }
    std::vector<std::vector<double>> rows(n);
    for (std::size_t i = 0; i < n; ++i) {
        for (const Vec2 z : points) {
            rows[i].push_back((*run.set->kernel)(points[i], z));
        }
        rows[i].push_back(values[i]);
    }
    // A pivot below this share of the first is what round-off leaves of a dependent row.
    constexpr double leastPivot = 1e-11;
    std::vector<bool> used(n);
    GramSolution solution{std::vector<double>(n)};
    for (double first = 0; solution.rank < n; ++solution.rank) {
        std::size_t pivot = n;
        for (std::size_t i = 0; i < n; ++i) {
            pivot = !used[i] && (pivot == n || rows[i][i] > rows[pivot][pivot]) ? i : pivot;
        }
        first = std::max(first, rows[pivot][pivot]);
        if (!(rows[pivot][pivot] > leastPivot * first)) {
            break;
        }
        used[pivot] = true;
        for (std::size_t i = 0; i < n; ++i) {
            const double multiple = i == pivot ? 0 : rows[i][pivot] / rows[pivot][pivot];
            std::ranges::transform(rows[i], rows[pivot], rows[i].begin(),
                                   [multiple](double own, double other) { return own - multiple * other; });
        }
    }
    for (std::size_t i = 0; i < n; ++i) {
        solution.coef[i] = used[i] ? rows[i][n] / rows[i][i] : 0;
    }
    return solution;
}

double quadraticForm(const KernelFunction& kernel, std::span<const Vec2> centres,
                     std::span<const double> coef) {
    AccurateSum sum;
    for (std::size_t i = 0; i < centres.size(); ++i) {
        for (std::size_t j = 0; j < centres.size(); ++j) {
            sum.add(coef[i] * coef[j], kernel(centres[i], centres[j]));
        }
    }
    return sum.snapped();
}

} // namespace

// K̃ = YKY for Y = diag(y), so K̃⁻¹1 = YK⁻¹y.
std::vector<double> invertedDual(const Run& run) {
    GramSolution solution = solveGram(run, run.set->labels);
    std::ranges::transform(solution.coef, run.set->labels, solution.coef.begin(), std::multiplies());
    return solution.rank == run.set->size() ? solution.coef : std::vector<double>();
}

std::optional<Perturbed> perturb(const Run& run, const Snapshot& snapshot, double amount) {
    snapshot.weights->requireSum();
    const KernelFunction& kernel = *run.set->kernel;
    std::vector<Vec2> centres = run.scene.data.positions();
    const Box box = boundingBox(centres);
    const std::array ends{box.centre + Vec2{box.half.x1, 0}, box.centre + Vec2{0, box.half.x2}};
    std::vector<double> values(centres.size());
    std::ranges::transform(centres, values.begin(),
                           [&](Vec2 x) { return kernel(ends[1], x) - kernel(ends[0], x); });
    std::vector<double> part = solveGram(run, values).coef;
    part.insert(part.end(), {1.0, -1.0});
    centres.insert(centres.end(), ends.begin(), ends.end());
    const double partNorm = quadraticForm(kernel, centres, part);
    // A part with less than this share of its ends' squared norms has lost too many digits to show.
    constexpr double leastPart = 1e-6;
    if (!(partNorm > leastPart * (kernel(ends[0], ends[0]) + kernel(ends[1], ends[1])))) {
        return std::nullopt;
    }
    std::vector<double> sum = snapshot.weights->coef;
    sum.resize(part.size());
    std::ranges::transform(sum, part, sum.begin(),
                           [amount](double own, double added) { return own + amount * added; });
    return Perturbed{{run.set->kernel, centres, part, 0},
                     {run.set->kernel, centres, sum, snapshot.weights->expansion.bias()},
                     partNorm,
                     quadraticForm(kernel, centres, sum)};
}

} // namespace kernelscope
