#pragma once

#include "ui/state/document.h"
#include "ui/state/job_lane.h"

class QMenu;
class QWidget;

namespace kernelscope {

/// New, Open, Save and the recent files. Whatever fails, the open scene stays as it was.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Document& document, QWidget& window);

    void addTo(QMenu& menu);
    /// Reads off the UI thread, and asks about unsaved work only once the file has proved good.
    void open(const QString& path);
    void remember(const QString& path);
    /// Asks, if there is unsaved work. False if the user cancels, or the save fails.
    bool mayDiscard();
    bool isIdle() const { return reader_.isIdle(); }

signals:
    void failed(const QString& sentence);
    void saved();
    /// A value that is still being typed must be entered now.
    void aboutToUseScene();

private:
    void startNew();
    void chooseAndOpen();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void fillRecentMenu(QMenu& menu);

    Document& document_;
    QWidget& window_;
    JobLane reader_;
};

} // namespace kernelscope
