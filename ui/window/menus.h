#pragma once

#include <QCoreApplication>

class QMainWindow;
class QMenu;

namespace kernelscope {

class ExportActions;
class FileActions;
class LessonActions;
class LessonPlayer;
class PaneArea;
class Presenter;
class Session;
class TableActions;

/// The menu bar, and with it every key that works throughout the window.
class Menus : public QObject {
    Q_OBJECT

public:
    /// What the items act on.
    struct Targets {
        FileActions& files;
        ExportActions& exports;
        LessonActions& lessons;
        LessonPlayer& player;
        Presenter& presenter;
        PaneArea& panes;
    };

    Menus(QMainWindow& window, Session& session, const Targets& targets);

signals:
    void wantsToPresent();
    void wantsToPractise();
    void wantsSlide();
    void wantsTab();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addEditMenu(FileActions& files, ExportActions& exports);
    void addAxisItems(QMenu& menu, TableActions& table);
    void addViewMenu();
    void addRunMenu(LessonPlayer& player);
    void addLessonMenu(LessonActions& lessons, Presenter& presenter);
    void addHelpMenu(Presenter& presenter);

    QMainWindow& window_;
    Session& session_;
    PaneArea& panes_;
};

} // namespace kernelscope
