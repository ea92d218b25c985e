#pragma once

#include "core/data/examples.h"
#include "ui/session/session.h"
#include "ui/window/file_actions.h"

#include <QMainWindow>

class QStackedWidget;
class QVBoxLayout;

namespace kernelscope {

class DataPanel;

class ExportActions;
class Inspector;
class LessonActions;
class LessonPlayer;
class PaneArea;
class PracticePage;
class Presenter;

/// Arranges the panels and views around one session. It starts on XOR, solved.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Session& session() { return session_; }
    FileActions& files() { return files_; }
    LessonActions& lessons() { return *lessons_; }
    LessonPlayer& player() { return *player_; }
    Presenter& presenter() { return *presenter_; }
    bool isPresenting() const;
    /// Enlarges the view beside the canvas, if a small window with two panes has put it away.
    void revealTab();
    /// Full screen, with only what the hall should see.
    void setPresenting(bool presenting);
    /// Practice takes the whole window. The scene waits behind it, out of reach of menus, keys and drops.
    void setPractising(bool practising);
    void startAutosave(const QString& folder);
    void openExample(const Example& example);
    /// Says which example the points came from.
    void nameExample(const Example& example);
    /// No file is being read, and the canvas and the open view show the document as it is.
    bool isIdle() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeControls();
    QWidget* makeWorkspace(QWidget* lessonPanel);
    void connectCalculation();
    void shareWidth();
    void showTitle();

    Session session_;
    FileActions files_;
    PaneArea* panes_;
    DataPanel* dataPanel_;
    QWidget* controls_;
    Inspector* inspector_;
    std::unique_ptr<LessonPlayer> player_;
    std::unique_ptr<ExportActions> exports_;
    std::unique_ptr<LessonActions> lessons_;
    Presenter* presenter_;
    QStackedWidget* pages_;
    PracticePage* practice_ = nullptr;    ///< made when it is first wanted
    QVBoxLayout* canvasColumn_ = nullptr; ///< the panes' place in the window
};

} // namespace kernelscope
