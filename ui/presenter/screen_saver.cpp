#include "ui/presenter/screen_saver.h"

#if defined(Q_OS_WIN)
#include <qt_windows.h>
#elif defined(Q_OS_MACOS)
#include <IOKit/pwr_mgt/IOPMLib.h>
#elif defined(QT_DBUS_LIB)
#include <QDBusConnection>
#include <QDBusMessage>
#include <QUuid>
#endif

namespace kernelscope {

#if defined(Q_OS_WIN)

class ScreenSaverHold::Request {
public:
    Request(const QString& /*bus*/, const QString& /*reason*/) {
        SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
    }
    ~Request() { SetThreadExecutionState(ES_CONTINUOUS); }
};

#elif defined(Q_OS_MACOS)

class ScreenSaverHold::Request {
public:
    Request(const QString& /*bus*/, const QString& reason) {
        const CFStringRef name = reason.toCFString();
        IOPMAssertionCreateWithName(kIOPMAssertionTypePreventUserIdleDisplaySleep, kIOPMAssertionLevelOn,
                                    name, &assertion_);
        CFRelease(name);
    }
    ~Request() { IOPMAssertionRelease(assertion_); }

private:
    IOPMAssertionID assertion_ = kIOPMNullAssertionID;
};

#elif defined(QT_DBUS_LIB)

// The connection is its own, so that the hold ends with it even if the desktop's answer never came.
class ScreenSaverHold::Request {
public:
    Request(const QString& bus, const QString& reason) : name_(QUuid::createUuid().toString()) {
        if (!bus.isEmpty()) {
            QDBusConnection::connectToBus(bus, name_);
            cookie_ = call("Inhibit", {QString("Kernelscope"), reason});
        }
    }
    ~Request() {
        if (!cookie_.isEmpty()) {
            call("UnInhibit", cookie_);
        }
        QDBusConnection::disconnectFromBus(name_);
    }

private:
    QVariantList call(const QString& method, const QVariantList& arguments) const {
        const QString service = "org.freedesktop.ScreenSaver";
        QDBusMessage message =
            QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver", service, method);
        message.setArguments(arguments);
        const QDBusMessage reply = QDBusConnection(name_).call(message, QDBus::Block, 2000);
        return reply.type() == QDBusMessage::ReplyMessage ? reply.arguments() : QVariantList();
    }

    QString name_;
    QVariantList cookie_;
};

#else

class ScreenSaverHold::Request {
public:
    Request(const QString& /*bus*/, const QString& /*reason*/) {}
};

#endif

// One lasting thread keeps the requests in order, and Windows ties the hold to it.
ScreenSaverHold::ScreenSaverHold() {
    thread_.setMaxThreadCount(1);
    thread_.setExpiryTimeout(-1);
}

ScreenSaverHold::~ScreenSaverHold() {
    thread_.clear();
    setHeld(false);
    thread_.waitForDone();
}

void ScreenSaverHold::setHeld(bool held) {
    if (std::exchange(held_, held) != held) {
        thread_.start(
            [this, held, bus = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS"), reason = tr("Presenting")] {
                request_ = held ? std::make_unique<Request>(bus, reason) : nullptr;
            });
    }
}

} // namespace kernelscope
