#pragma once

#include "core/base/random.h"
#include "ui/window/main_window.h"

#include <QTimer>

namespace kernelscope::testing {

/// Uses the window at random, with real mouse and key events, and seldom waits for it to catch up. The seed
/// fixes its choices, but what they hit also depends on how far the window has come.
class Monkey {
public:
    Monkey(MainWindow& window, std::uint64_t seed);

    /// One click, drag, key or choice from a menu.
    void act();
    /// Leaves the presenter and Practice, stops playing, and gives the keyboard to the canvas.
    void returnToCanvas();
    void press(QKeyCombination key);
    /// Handles events until `isDone` holds. False if that takes longer than this.
    bool waitUntil(const std::function<bool()>& isDone, int milliseconds);

private:
    template <class Choices>
    auto oneOf(const Choices& choices) {
        return *std::next(choices.begin(), static_cast<std::ptrdiff_t>(
                                               random_.below(static_cast<std::size_t>(choices.size()))));
    }

    /// Null if none is visible and enabled.
    template <class Widget>
    Widget* any();
    QPoint placeIn(const QWidget& widget);
    void click(QPoint at, Qt::MouseButton button = Qt::LeftButton);
    void drag(QPoint from, QPoint to);
    void useCanvas();
    void pressAnyKey();
    void typeIntoField();
    void openMenu();
    template <class Widget>
    void clickOrDrag(bool mayDrag);
    void answerWhatIsOpen();

    MainWindow& window_;
    Random random_;
    QTimer answering_;
};

} // namespace kernelscope::testing
