#include "tests/ui/presenter/hall.h"

#include <qpa/qwindowsysteminterface.h>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

// X11's codes for the places of an American keyboard.
constexpr quint32 placeOfB = 56;
constexpr quint32 placeOfFullStop = 60;
constexpr quint32 placeOfL = 46;

void pressAt(User& user, quint32 place, int key, Qt::KeyboardModifiers modifiers = {}) {
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QWindowSystemInterface::handleExtendedKeyEvent(user.window().windowHandle(), type, key, modifiers,
                                                       place, 0, 0);
    }
    user.settle();
}

} // namespace

class ClickerTest : public QObject {
    Q_OBJECT

private slots:
    void theBlankKeyIsKnownByItsPlace_data() {
        QTest::addColumn<quint32>("place");
        QTest::addColumn<int>("key");
        QTest::newRow("French full stop") << placeOfFullStop << int{':'};
        QTest::newRow("Russian full stop") << placeOfFullStop << int{u'Ю'};
        QTest::newRow("Russian B") << placeOfB << int{u'И'};
        QTest::newRow("Dvorak full stop") << placeOfFullStop << int{'V'};
        QTest::newRow("Dvorak B") << placeOfB << int{'X'};
        QTest::newRow("Dvorak's own B") << quint32{57} << int{'B'};
    }

    void theBlankKeyIsKnownByItsPlace() {
        QFETCH(quint32, place);
        QFETCH(int, key);
        User user;
        user.key(Qt::Key_F5);
        user.key(Qt::Key_N);
        const Scene before = user.scene();
        pressAt(user, place, key);
        QCOMPARE(cornerOf(user), QColor(Qt::black));
        pressAt(user, place, key);
        QVERIFY(cornerOf(user) != QColor(Qt::black));
        QVERIFY(user.scene() == before && user.window().session().views().tab() != nullptr);
    }

    void lettersWorkInOtherLayouts() {
        User user;
        user.key(Qt::Key_F5);
        pressAt(user, placeOfFullStop, Qt::Key_V, Qt::ShiftModifier);
        QVERIFY(user.window().session().views().tab() == nullptr && cornerOf(user) != QColor(Qt::black));
        pressAt(user, placeOfL, u'Д');
        QVERIFY(user.find<QAbstractButton>("Lock").isChecked());
    }

    void forwardAndBackTurnTheSlides() {
        User user;
        openShortLesson(user);
        user.key(Qt::Key_F5);
        for (const auto& [key, slide] : {std::pair(Qt::Key_Forward, 1U),
                                         {Qt::Key_MediaNext, 2U},
                                         {Qt::Key_Back, 1U},
                                         {Qt::Key_MediaPrevious, 0U}}) {
            pressAt(user, 0, key);
            QCOMPARE(slideIndex(user), slide);
        }
    }
};

static const bool hasClickerTest = registerSuite<ClickerTest>();

#include "clicker_test.moc"
