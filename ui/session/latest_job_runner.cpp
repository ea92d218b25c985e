#include "ui/session/latest_job_runner.h"

#include <QCoreApplication>
#include <future>

namespace kernelscope {

void LatestJobRunner::Job::post(std::function<void()> delivery) {
    runner_.send([job = shared_from_this(), deliver = std::move(delivery)] {
        if (!job->cancelled()) {
            deliver();
        }
    });
}

// Only the UI thread cancels, so a task that has not ended by then will never begin.
void LatestJobRunner::Job::await(const std::function<void()>& task) {
    const auto packaged = std::make_shared<std::packaged_task<void()>>(task);
    std::future<void> done = packaged->get_future();
    post([packaged] { (*packaged)(); });
    while (done.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        if (cancelled()) {
            return;
        }
    }
    done.get();
}

LatestJobRunner::LatestJobRunner(FailureHandler onFailure, QThread::Priority priority)
    : onFailure_(std::move(onFailure)) {
    thread_.setThreadPriority(priority);
    thread_.setMaxThreadCount(1);
    thread_.setExpiryTimeout(-1);
}

LatestJobRunner::~LatestJobRunner() {
    cancel();
    thread_.waitForDone();
    const std::scoped_lock lock(handover_);
    deliveries_.clear();
}

void LatestJobRunner::submit(Work work, Urgency urgency) {
    constexpr int staleAfterMs = 600;
    waiting_ = std::move(work);
    if (!running_) {
        startWaiting();
    } else if (urgency == Urgency::Replace ||
               (urgency == Urgency::Follow && running_->age_.hasExpired(staleAfterMs))) {
        running_->cancelled_ = true;
    }
}

void LatestJobRunner::cancel() {
    waiting_ = nullptr;
    if (running_) {
        running_->cancelled_ = true;
    }
}

void LatestJobRunner::startWaiting() {
    running_ = waiting_ ? std::make_shared<Job>(*this) : nullptr;
    if (running_) {
        const std::scoped_lock lock(handover_);
        handed_ = {running_, std::exchange(waiting_, nullptr)};
        thread_.start([this] { runHandedWork(); });
    }
}

void LatestJobRunner::runHandedWork() {
    std::unique_lock lock(handover_);
    const std::shared_ptr<Job> job = std::move(handed_.first);
    Work work = std::exchange(handed_.second, nullptr);
    lock.unlock();
    const auto fail = [&](const QString& cause) { job->post([this, cause] { onFailure_(cause); }); };
    try {
        work(*job);
    } catch (const Cancelled&) { // NOLINT(bugprone-empty-catch): it has nothing to deliver
    } catch (const std::bad_alloc&) {
        fail(QCoreApplication::translate("Jobs", "there is not enough memory."));
    } catch (const std::exception& error) {
        fail(error.what());
    } catch (...) {
        fail(QCoreApplication::translate("Jobs", "the cause is not known."));
    }
    work = nullptr;
    send([this] { startWaiting(); });
}

void LatestJobRunner::send(std::function<void()> delivery) {
    const std::scoped_lock lock(handover_);
    deliveries_.push_back(std::move(delivery));
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

// There is one event for each delivery.
void LatestJobRunner::customEvent(QEvent* /*event*/) {
    std::unique_lock lock(handover_);
    const std::function<void()> delivery = std::move(deliveries_.front());
    deliveries_.pop_front();
    lock.unlock();
    delivery();
}

} // namespace kernelscope
