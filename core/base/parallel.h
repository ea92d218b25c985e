#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace kernelscope {

/// How many threads `onAllCores` may use. The benchmark lowers it, to measure one thread.
inline std::atomic<std::size_t>& usableCores() {
    static std::atomic<std::size_t> cores = std::thread::hardware_concurrency();
    return cores;
}

/// The thread is doing a part of `onAllCores`, so the other cores are busy already.
inline bool& isSharingWork() {
    thread_local bool isSharing = false;
    return isSharing;
}

/// Calls `work` with each number below `count`, on all cores. An exception is thrown again once all have
/// ended.
template <class Work>
void onAllCores(std::size_t count, const Work& work) {
    const std::size_t threads = isSharingWork() ? 1 : std::min(usableCores().load(), count);
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&] {
        const auto restore = [before = isSharingWork()](bool* flag) { *flag = before; };
        const std::unique_ptr<bool, decltype(restore)> isSharing(&isSharingWork(), restore);
        *isSharing = *isSharing || threads > 1;
        for (std::size_t index = next++; index < count; index = next++) {
            work(index);
        }
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < threads) {
        helpers.push_back(std::async(std::launch::async, takeTurns));
    }
    takeTurns();
    std::ranges::for_each(helpers, &std::future<void>::get);
}

/// The sum of `count` terms, each a vector of this length. `add(first, end, sum)` adds some of them to a sum.
/// How they are grouped depends on `work`, in kernel values or the like, and not on the cores, so every
/// machine rounds alike.
template <class Add>
std::vector<double> sumOnAllCores(std::size_t count, std::size_t length, std::size_t work, const Add& add) {
    // Less than this is done before a thread has started.
    constexpr std::size_t leastWork = 100'000;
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
