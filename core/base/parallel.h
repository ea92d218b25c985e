#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace kernelscope {

/// Calls `work` with each number below `count`, on all cores. An exception is thrown again once all have
/// ended.
template <class Work>
void onAllCores(std::size_t count, const Work& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index);
        }
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(std::thread::hardware_concurrency(), count)) {
        helpers.push_back(std::async(std::launch::async, takeTurns));
    }
    takeTurns();
    std::ranges::for_each(helpers, &std::future<void>::get);
}

} // namespace kernelscope
