#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <vector>

namespace kernelscope {

/// How many threads `onAllCores` may use. The benchmark lowers it, to measure one thread.
std::atomic<std::size_t>& usableCores();

/// Calls `work` with each number below `count`, on this thread and on every core that no other such call is
/// using. An exception is thrown again once all have ended.
void onAllCores(std::size_t count, const std::function<void(std::size_t)>& work);

/// The sum of `count` terms, each a vector of this length. `add(first, end, sum)` adds some of them to a sum.
/// How they are grouped depends on `work`, in kernel values or the like, and not on the cores, so every
/// machine rounds alike.
template <class Add>
std::vector<double> sumOnAllCores(std::size_t count, std::size_t length, std::size_t work, const Add& add) {
    // Less than this is done before another core has woken.
    constexpr std::size_t leastWork = 50'000;
    const std::size_t groups = std::clamp<std::size_t>(work / leastWork, 1, 8);
    std::vector<std::vector<double>> sums(groups);
    onAllCores(groups, [&](std::size_t group) {
        sums[group].resize(length);
        add(count * group / groups, count * (group + 1) / groups, sums[group]);
    });
    for (std::size_t group = 1; group < groups; ++group) {
        std::ranges::transform(sums.front(), sums[group], sums.front().begin(), std::plus());
    }
    return std::move(sums.front());
}

} // namespace kernelscope
