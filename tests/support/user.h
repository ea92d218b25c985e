#pragma once

#include "ui/views/canvas/decision_view.h"
#include "ui/views/common/content_view.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QMessageBox>
#include <QPushButton>
#include <QTest>

namespace kernelscope::testing {

/// Someone at the window, with a mouse and a keyboard. Every action waits until the window has caught up,
/// and throws if it cannot be done.
class User {
public:
    explicit User(QSize size = {1440, 900});

    MainWindow& window() { return window_; }
    /// The canvas of the first pane.
    DecisionView& canvas() { return find<DecisionView>("Canvas"); }
    const Scene& scene() { return window_.session().document().scene(); }
    const Frame& frame() { return *window_.session().frame(); }
    std::size_t step() { return frame().request.step; }

    /// The visible widget with this text or accessible name. Throws if there is none.
    template <class Widget>
    Widget& find(const QString& name) {
        for (Widget* widget : window_.findChildren<Widget*>()) {
            if (widget->isVisible() &&
                (widget->accessibleName() == name || widget->property("text") == name)) {
                return *widget;
            }
        }
        throw std::runtime_error("nothing in the window is called " + name.toStdString());
    }

    void press(const QString& button);
    /// Presses a button that has a menu, and clicks an item of it.
    void choose(QAbstractButton& button, const QString& item);
    /// Chooses an item under a panel's "More…".
    template <class Panel>
    void pickMore(const QString& item) {
        const QList<QPushButton*> buttons =
            window().findChild<Panel*>()->template findChildren<QPushButton*>();
        choose(**std::ranges::find(buttons, QString("More…"), &QPushButton::text), item);
    }
    void openView(const QString& title) { choose(find<QPushButton>("More views…"), title); }
    /// Chooses an item of the menu bar.
    void pick(const QString& item);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& field, const QString& text);
    void click(Vec2 at, Qt::MouseButton button = Qt::LeftButton);
    void doubleClick(Vec2 at);
    void hover(Vec2 at);
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {});
    void dragInWindow(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    QPoint inWindow(Vec2 at);

    /// These say what to do with the next dialog, before the action that opens it. That action throws if
    /// the dialog does not open, or lacks what is asked for.
    void willAnswer(QMessageBox::StandardButton button);
    void willPickFile(const QString& path);
    /// Picks an item in each of the named lists, and presses the button once it allows that.
    void willFillIn(const std::map<QString, QString>& choices, const QString& button);

    /// Everything written on the canvas, and on the step cards.
    QString canvasText();
    QString cardText();
    QString noticeText();
    QString slideText() { return find<QWidget>("Text of the slide").accessibleDescription(); }
    /// The view in the open tab, and what is written on it.
    ContentView& view();
    QString viewText() { return view().record().text.join('\n'); }
    /// A place in one of its hotspots, by shares of that one's width and height.
    QPoint inHotspot(std::size_t index, double across, double down);
    void hoverInWindow(QPoint at);
    void clickInWindow(QPoint at, Qt::MouseButton button = Qt::LeftButton);
    void settle();

private:
    void whenDialogOpens(const std::function<bool(QWidget&)>& handle);

    int awaitedDialogs_ = 0;
    QString dialogFault_;
    MainWindow window_;
};

} // namespace kernelscope::testing
