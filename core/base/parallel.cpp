#include "core/base/parallel.h"

#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>

namespace kernelscope {
namespace {

/// One call of `onAllCores`.
struct SharedWork {
    void takeTurns() {
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                work(index);
            }
        } catch (...) {
            next = count;
            if (!hasFailed.exchange(true)) {
                failure = std::current_exception();
            }
        }
    }

    const std::function<void(std::size_t)>& work;
    std::size_t count;
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> hasFailed = false;
    std::exception_ptr failure;
    std::size_t helpers = 0; ///< that are at it now
};

/// Threads that sleep until there is work. A new thread would not do, since it often waits on its parent's
/// core until a frame's work is over.
class Helpers {
public:
    Helpers() {
        for (std::size_t core = 1; core < std::thread::hardware_concurrency(); ++core) {
            std::thread([this] { help(); }).detach();
        }
    }

    void share(SharedWork& shared, std::size_t wanted) {
        std::unique_lock lock(turn_);
        offers_.insert(offers_.end(), wanted, &shared);
        lock.unlock();
        for (std::size_t k = 0; k < wanted; ++k) {
            offered_.notify_one();
        }
        shared.takeTurns();
        lock.lock();
        std::erase(offers_, &shared);
        finished_.wait(lock, [&shared] { return shared.helpers == 0; });
    }

private:
    [[noreturn]] void help() {
        for (std::unique_lock lock(turn_);;) {
            offered_.wait(lock, [this] { return !offers_.empty(); });
            SharedWork& shared = *offers_.back();
            offers_.pop_back();
            ++shared.helpers;
            lock.unlock();
            shared.takeTurns();
            lock.lock();
            --shared.helpers;
            finished_.notify_all();
        }
    }

    std::mutex turn_;
    std::condition_variable offered_;
    std::condition_variable finished_;
    std::vector<SharedWork*> offers_; ///< one for each helper that is wanted
};

} // namespace

std::atomic<std::size_t>& usableCores() {
    static std::atomic<std::size_t> cores = std::thread::hardware_concurrency();
    return cores;
}

void onAllCores(std::size_t count, const std::function<void(std::size_t)>& work) {
    SharedWork shared{work, count};
    if (const std::size_t threads = std::min(usableCores().load(), count); threads > 1) {
        // Never destroyed, since its threads sleep in it until the program ends.
        static auto* const helpers = new Helpers;
        helpers->share(shared, threads - 1);
    } else {
        shared.takeTurns();
    }
    if (shared.failure) {
        std::rethrow_exception(shared.failure);
    }
}

} // namespace kernelscope
