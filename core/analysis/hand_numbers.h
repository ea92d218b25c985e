#pragma once

#include "core/kernels/feature_map.h"
#include "core/learners/run.h"

#include <optional>
#include <vector>

namespace kernelscope {

inline constexpr std::size_t mostHandPoints = 12;

/// The numbers of a small SVM's optimum, from the scene's own coordinates and kernel.
struct HandNumbers {
    /// Throws InputError, with the reason and the remedy, unless the run is such an optimum.
    HandNumbers(const Run& run, const Monitor& monitor);

    std::size_t size() const { return y.size(); }
    double coef(std::size_t i) const { return alpha[i] * y[i]; }
    double cap(std::size_t i) const { return caps.of(y[i]); }
    bool isHard() const { return caps.positive == infinity; }
    bool isCapped(std::size_t i) const { return alpha[i] >= cap(i); }
    bool isFree(std::size_t i) const { return alpha[i] > 0 && !isCapped(i); }
    /// The kernel's value in the dual, where an absorbed bias adds 1.
    double trained(std::size_t i, std::size_t j) const {
        return k[i][j] + (bias == BiasMode::Absorbed ? 1 : 0);
    }

    BiasMode bias = BiasMode::Free;
    Caps caps;
    bool isSemidefinite = true;
    std::vector<std::vector<double>> k;
    std::vector<double> y;
    std::vector<double> alpha;
    std::vector<double> scores;  ///< w·φ(xᵢ)
    std::vector<double> margins; ///< y·f, which is exactly 1 for a point on its margin
    double b = 0;
    double squaredNorm = 0;
    /// φ(xᵢ) and w. Both are empty unless the feature map is short.
    std::vector<std::vector<double>> images;
    std::vector<double> w;
    std::vector<Feature> features; ///< empty where φ(x) is x itself
    Formula model;                 ///< "f(x) = …"
};

/// Other α that are as good, if there are any.
std::optional<std::vector<double>> otherOptimum(const HandNumbers& numbers, const Monitor& monitor);

/// A sum whose terms cancel is 0, and not what round-off leaves of it.
double sumByHand(const std::vector<double>& terms);

} // namespace kernelscope
