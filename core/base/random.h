#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <random>
#include <utility>
#include <vector>

namespace kernelscope {

/// Seeded draws. The standard fixes the engine but not its distributions or shuffle, so those are ours.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// In [0, 1).
    double uniform() { return static_cast<double>(engine_() >> 11U) * 0x1p-53; }
    double uniform(double low, double high) { return low + (high - low) * uniform(); }
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(engine_() % count); }

    /// Standard normal, by Box and Muller.
    double normal() {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

    /// `count` of the numbers below `total`, in order (Knuth's Algorithm S).
    std::vector<std::size_t> subset(std::size_t total, std::size_t count) {
        std::vector<std::size_t> chosen;
        for (std::size_t k = 0; chosen.size() < count; ++k) {
            if (below(total - k) < count - chosen.size()) {
                chosen.push_back(k);
            }
        }
        return chosen;
    }

    template <class T>
    void shuffle(std::vector<T>& items) {
        for (std::size_t count = items.size(); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

private:
    std::mt19937_64 engine_;
};

/// Up to `most` of the numbers below `total`, always the same ones. Every k-th would lose a class from points
/// whose classes alternate.
inline std::vector<std::size_t> fixedSample(std::size_t total, std::size_t most) {
    return Random(1).subset(total, std::min(total, most));
}

} // namespace kernelscope
