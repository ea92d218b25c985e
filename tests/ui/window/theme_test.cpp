#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "ui/style/theme.h"

#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMenuBar>
#include <QSettings>
#include <QTemporaryDir>

#include <algorithm>
#include <cmath>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

double contrastOf(const QColor& a, const QColor& b) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double level) {
            return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

QImage pictureOf(QWidget& widget) {
    return widget.grab().toImage();
}

int meanLightness(QWidget& widget) {
    return pictureOf(widget)
        .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .pixelColor(0, 0)
        .lightness();
}

void clickDarkColours(User& user) {
    QMenuBar& bar = *user.window().menuBar();
    QAction* title = bar.actions().at(2);
    user.clickInWindow(bar.mapTo(&user.window(), bar.actionGeometry(title).center()));
    QMenu& menu = *title->menu();
    QVERIFY(menu.isVisible());
    QAction* item = menu.actions().back();
    QCOMPARE(item->text(), "&Dark Colours");
    QCOMPARE(item->isChecked(), user.window().session().theme().isDark());
    QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(item).center());
    user.settle();
}

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }
    void cleanup() { QSettings().clear(); }

    void textAndMarksHaveContrast() {
        for (const Theme* theme : {&lightTheme(), &darkTheme()}) {
            std::vector texts{theme->ink, theme->muted, theme->accent, theme->green, theme->alarm};
            std::vector marks{theme->ghost, theme->highlight};
            texts.insert(texts.end(), theme->pins.begin(), theme->pins.end());
            // On light paper the pale ones of the further classes rely on their outline.
            for (ClassIndex index = 0; index < (theme->isDark() ? theme->classes.size() : 2); ++index) {
                texts.push_back(theme->classText(index));
                marks.push_back(theme->classColour(index));
            }
            for (const QColor& ground : {theme->paper, theme->panel}) {
                for (const QColor& text : texts) {
                    QVERIFY2(contrastOf(text, ground) >= 4.5, qPrintable(text.name()));
                }
                for (const QColor& mark : marks) {
                    QVERIFY2(contrastOf(mark, ground) >= 3, qPrintable(mark.name()));
                }
            }
            for (const QColor& ground : {theme->well, theme->selection, theme->notice, theme->errorNotice}) {
                QVERIFY2(contrastOf(theme->muted, ground) >= 4.5, qPrintable(ground.name()));
            }
            QVERIFY(contrastOf(theme->onTip, theme->tip) >= 4.5);
        }
    }

    // So many points are drawn as sprites, and their Gram matrix as a heat map.
    void aSwitchedWindowLooksLikeOneThatBeganDark() {
        const auto showCrowd = [](User& user) {
            user.window().openExample(parseExample("moons(n=400)"));
            user.key(Qt::Key_2, Qt::ControlModifier);
            QTRY_VERIFY(user.window().session().hasSpectra());
        };
        QImage light;
        QImage switched;
        {
            User user;
            showCrowd(user);
            light = pictureOf(user.window());
            QVERIFY(meanLightness(user.window()) > 170);
            clickDarkColours(user);
            QVERIFY(meanLightness(user.window()) < 70);
            switched = pictureOf(user.window());
        }
        User later;
        showCrowd(later);
        QCOMPARE(pictureOf(later.window()), switched);
        clickDarkColours(later);
        QCOMPARE(pictureOf(later.window()), light);
    }

    void thePresenterFollowsTheWindowUntilItIsTold() {
        User user;
        clickDarkColours(user);
        user.key(Qt::Key_F5);
        QVERIFY(meanLightness(user.window()) < 70);
        user.key(Qt::Key_D);
        QVERIFY(meanLightness(user.window()) > 170);
        user.key(Qt::Key_Escape);
        QVERIFY(meanLightness(user.window()) < 70);
        user.key(Qt::Key_F5);
        QVERIFY(meanLightness(user.window()) > 170);
    }

    void helpIsDarkInADarkPresenter() {
        User user;
        for (const Qt::Key key : {Qt::Key_F5, Qt::Key_D, Qt::Key_F1}) {
            user.key(key);
        }
        QVERIFY(meanLightness(*user.window().findChild<QDialog*>()) < 70);
    }

    void aDarkWindowExportsLightUnlessAsked() {
        const QTemporaryDir folder;
        User user;
        clickDarkColours(user);
        user.key(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->image().pixelColor(1, 1), lightTheme().paper);
        for (const Theme* theme : {&lightTheme(), &darkTheme()}) {
            const QString path = folder.filePath(QString(theme->name) + ".png");
            user.willFillIn(
                {theme->isDark() ? std::pair("Colours", "Dark") : std::pair("Format", "PNG image")},
                "Export…");
            user.willPickFile(path);
            user.key(Qt::Key_E, Qt::ControlModifier);
            QCOMPARE(QImage(path).pixelColor(1, 1), theme->paper);
        }
    }
};

static const bool hasThemeTest = registerSuite<ThemeTest>();

#include "theme_test.moc"
