#pragma once

#include "ui/export/exporter.h"
#include "ui/session/session.h"

class QMenu;

namespace kernelscope {

class ExportDialog;
class Notice;

/// Exporting and copying from the window. The work is done in the background, and the lecture can go on.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(Session& session, QWidget& panes);

    void addToFileMenu(QMenu& menu);
    void addToEditMenu(QMenu& menu);
    /// Asks for the order, unless an export is under way, and carries it out.
    void exportPages(const std::function<std::optional<PageOrder>()>& ask);
    /// As LaTeX or as a PDF.
    void exportSolution(Format format);
    /// Asks, if an export is under way. False if the user wants to wait for it.
    bool mayAbandon();
    bool isIdle() const { return runner_.isIdle(); }

private:
    bool isReady();
    std::vector<RunPointer> shownRuns() const;
    /// The canvas stands for the panes as they are. Any other view takes the place of each.
    Figures shownFigures(const ViewType& type, const Theme& theme) const;
    std::vector<RunPointer> runsFor(Format format) const;
    void exportPicture();
    void exportText(Format format);
    void copyPicture(const ViewType& type);
    void copyText(Format format);
    void write(const PageOrder& order);
    void announceWork(const QString& sentence);
    void showProgress(std::size_t done, std::size_t total);
    void cancel();
    /// Runs `work` off the UI thread, and then what it returns on it. A failure is told.
    void inBackground(const std::function<std::function<void()>(LatestJobRunner::Job&)>& work);
    void fail(const QString& sentence);

    Session& session_;
    QWidget& panes_;
    Notice* notice_;
    QString announcement_; ///< what stands before the progress
    ExportDialog* dialog_ = nullptr;
    FigurePainter painter_; ///< only the worker paints with it

    LatestJobRunner runner_{[this](const QString& cause) { fail(cause); }};
};

} // namespace kernelscope
