#pragma once

#include "core/data/examples.h"
#include "ui/file_actions.h"
#include "ui/state/session.h"

#include <QMainWindow>

namespace kernelscope {

class DataPanel;
class DecisionView;
class ExportActions;
class Inspector;

/// Arranges the panels and views around one session. It starts on XOR, solved.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Session& session() { return session_; }
    FileActions& files() { return files_; }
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
    void shareWidth();
    void showTitle();

    Session session_;
    FileActions files_;
    DecisionView* canvas_;
    DataPanel* dataPanel_;
    QWidget* controls_;
    Inspector* inspector_;
    std::unique_ptr<ExportActions> exports_;
};

} // namespace kernelscope
