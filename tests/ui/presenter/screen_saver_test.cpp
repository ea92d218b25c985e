#include "tests/ui/presenter/hall.h"

#include <QDBusConnection>
#include <QFile>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace kernelscope;
using namespace kernelscope::testing;

class MockScreenSaver : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    QStringList calls;

    // NOLINTBEGIN(readability-identifier-naming): the interface gives the names.
public slots:
    uint Inhibit(const QString& application, const QString& /*reason*/) {
        calls << QString("hold %1 for %2").arg(++cookie_).arg(application);
        return cookie_;
    }
    void UnInhibit(uint cookie) { calls << QString("release %1").arg(cookie); }
    // NOLINTEND(readability-identifier-naming)

private:
    uint cookie_ = 40;
};

class ScreenSaverTest : public QObject {
    Q_OBJECT

private slots:
    void itIsHeldOffWhilePresenting() {
        if (QStandardPaths::findExecutable("dbus-daemon").isEmpty()) {
            QSKIP("dbus-daemon is not installed");
        }
        const QTemporaryDir folder("/tmp/kernelscope-XXXXXX"); // a socket's name must be short and plain
        QFile rules(folder.filePath("bus.conf"));
        QVERIFY(rules.open(QIODevice::WriteOnly));
        rules.write(QString(R"(<busconfig><listen>unix:path=%1</listen><policy context="default">)"
                            R"(<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>)"
                            R"(</policy></busconfig>)")
                        .arg(folder.filePath("bus"))
                        .toUtf8());
        rules.close();
        QProcess daemon;
        daemon.start("dbus-daemon", {"--nofork", "--print-address", "--config-file", rules.fileName()});
        const auto cleanUp = qScopeGuard([&daemon, usual = qgetenv("DBUS_SESSION_BUS_ADDRESS")] {
            qputenv("DBUS_SESSION_BUS_ADDRESS", usual);
            QDBusConnection::disconnectFromBus("mock");
            daemon.terminate();
            daemon.waitForFinished();
        });
        QVERIFY(daemon.waitForReadyRead());
        const QByteArray address = daemon.readLine().trimmed();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);

        // The mock answers on this thread, so a window that waited for it would never get its cookie.
        MockScreenSaver saver;
        QDBusConnection bus = QDBusConnection::connectToBus(QString(address), "mock");
        QVERIFY(bus.registerObject("/org/freedesktop/ScreenSaver", &saver, QDBusConnection::ExportAllSlots));
        QVERIFY(bus.registerService("org.freedesktop.ScreenSaver"));
        User user;
        QVERIFY(saver.calls.isEmpty());
        user.key(Qt::Key_F5);
        QTRY_COMPARE(saver.calls, QStringList{"hold 41 for Kernelscope"});
        user.key(Qt::Key_Escape);
        QTRY_COMPARE(saver.calls.value(1), "release 41");
        for (const Qt::Key key : {Qt::Key_F5, Qt::Key_Escape}) {
            QTest::keyClick(user.window().windowHandle(), key);
        }
        QTRY_COMPARE(saver.calls.mid(2), (QStringList{"hold 42 for Kernelscope", "release 42"}));
    }
};

static const bool hasScreenSaverTest = registerSuite<ScreenSaverTest>();

#include "screen_saver_test.moc"
