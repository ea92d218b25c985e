#pragma once

#include <QCoreApplication>
#include <QThreadPool>
#include <memory>

namespace kernelscope {

/// Keeps the screen from going to sleep. It never waits for the desktop, and does nothing where none answers.
class ScreenSaverHold {
    Q_DECLARE_TR_FUNCTIONS(ScreenSaverHold)

public:
    ScreenSaverHold();
    ~ScreenSaverHold();

    void setHeld(bool held);

private:
    class Request;

    bool held_ = false;
    std::unique_ptr<Request> request_; ///< the thread's own
    QThreadPool thread_;
};

} // namespace kernelscope
