#pragma once

#include <QCoreApplication>

class QMainWindow;

namespace kernelscope {

class DecisionView;
class ExportActions;
class FileActions;
class Session;

/// The menu bar, and with it every key that works throughout the window.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMainWindow& window, Session& session, FileActions& files, ExportActions& exports,
          DecisionView& canvas);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addEditMenu(FileActions& files, ExportActions& exports);
    void addViewMenu();
    void addRunMenu();
    void addHelpMenu();

    QMainWindow& window_;
    Session& session_;
    DecisionView& canvas_;
};

} // namespace kernelscope
