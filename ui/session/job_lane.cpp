#include "ui/session/job_lane.h"

namespace kernelscope {

void JobLane::Job::post(std::function<void()> delivery) {
    QMetaObject::invokeMethod(
        &lane_,
        [job = shared_from_this(), deliver = std::move(delivery)] {
            if (!job->cancelled()) {
                deliver();
            }
        },
        Qt::QueuedConnection);
}

JobLane::JobLane(QThread::Priority priority) {
    thread_.setThreadPriority(priority);
    thread_.setMaxThreadCount(1);
    thread_.setExpiryTimeout(-1);
}

JobLane::~JobLane() {
    cancel();
    thread_.waitForDone();
}

void JobLane::submit(Work work, Urgency urgency) {
    constexpr int staleAfterMs = 600;
    waiting_ = std::move(work);
    if (!running_) {
        startWaiting();
    } else if (urgency == Urgency::Replace ||
               (urgency == Urgency::Follow && running_->age_.hasExpired(staleAfterMs))) {
        running_->cancelled_ = true;
    }
}

void JobLane::cancel() {
    waiting_ = nullptr;
    if (running_) {
        running_->cancelled_ = true;
    }
}

void JobLane::startWaiting() {
    running_ = waiting_ ? std::make_shared<Job>(*this) : nullptr;
    if (!running_) {
        return;
    }
    thread_.start([this, job = running_, work = std::exchange(waiting_, nullptr)] {
        try {
            work(*job);
        } catch (const Cancelled&) { // NOLINT(bugprone-empty-catch): it has nothing to deliver
        }
        QMetaObject::invokeMethod(this, [this] { startWaiting(); }, Qt::QueuedConnection);
    });
}

} // namespace kernelscope
