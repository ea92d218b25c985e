#pragma once

#include "ui/lesson/lesson_player.h"
#include "ui/style/theme.h"

#include <QElapsedTimer>
#include <QWidget>

#include <map>
#include <optional>

namespace kernelscope {

class Footer;
class InkSheet;
class LecturerConsole;
class MouseRest;
class Projector;
class ScreenSaverHold;
class Notice;
class PaneArea;
class ContentView;
class WordsView;

/// What the hall sees: the panes, the chosen view and the slide's words, large. It borrows the window's
/// panes, and while it is on show it takes a clicker's keys before any other widget.
class Presenter : public QWidget {
    Q_OBJECT

public:
    static constexpr std::array textScales{0.85, 1.0, 1.17, 1.34};

    Presenter(LessonPlayer& player, PaneArea& panes);
    ~Presenter() override;

    /// Fills the projector's screen with the window that it is in.
    void begin();
    /// The panes are then free to be put back.
    void end();

    // These two are kept between sessions.
    bool isDark() const { return dark_.value_or(session_.theme().isDark()); }
    void setDark(bool dark);
    /// A place in `textScales`.
    std::size_t textSize() const { return textSize_; }
    void setTextSize(std::size_t size);

    /// As `setDark`, but the choice is not kept.
    void showTheme(bool dark);

    Projector& projector() { return *projector_; }
    /// Where to show what is meant for the lecturer: the console while there is one, and otherwise the
    /// window.
    QWidget& lecturersWindow();

    bool isIdle() const;

signals:
    void wantsToEnd();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    bool isActive() const;
    bool hasContent() const;
    bool hasConsole() const;

    // These are in presenter_keys.cpp.
    std::function<void()> actionOf(int key);
    std::function<void()> lockedActionOf(const QKeyEvent& event, const QWidget& receiver);
    bool takeKey(QKeyEvent& event, const QWidget& receiver);
    void setBlank(bool blank);

    void toggleView();
    void arrange();
    void pausePainting();
    void resumePainting();
    void placeConsole();
    void showHints();

    LessonPlayer& player_;
    Session& session_;
    PaneArea& panes_;
    WordsView* words_;
    QWidget* viewArea_;
    InkSheet* ink_;
    Footer* footer_;
    QWidget* blank_;
    MouseRest* mouse_;
    Projector* projector_;
    std::unique_ptr<ScreenSaverHold> screenSaver_;
    std::unique_ptr<LecturerConsole> console_;      ///< made on first use
    std::map<const ViewType*, ContentView*> views_; ///< each made on first use
    const ViewType* hiddenView_ = nullptr;
    std::size_t textSize_ = 1;
    std::vector<Notice*> waitingNotices_;
    std::optional<bool> dark_; ///< until it is chosen, the window's theme is used
    const Theme* windowTheme_ = &lightTheme();
    QTimer resumeTimer_;
    QElapsedTimer sinceBegun_;
    QElapsedTimer sinceEnded_;
    QTimer hintTimer_; ///< runs while the way back to the script is news
    bool offScript_ = false;
};

} // namespace kernelscope
