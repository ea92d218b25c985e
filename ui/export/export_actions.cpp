#include "ui/export/export_actions.h"

#include "core/analysis/hand_solution.h"
#include "core/formats/latex.h"
#include "core/formats/python.h"
#include "core/io/files.h"
#include "ui/export/export_dialog.h"
#include "ui/export/solution_pages.h"
#include "ui/panes/view_catalog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/notice.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>

namespace kernelscope {

namespace {

/// There is a run, and `attempt` does not refuse it.
bool isAccepted(const RunPointer& run, void (*attempt)(const Run&)) {
    try {
        if (run) {
            attempt(*run);
        }
        return run != nullptr;
    } catch (const InputError&) {
        return false;
    }
}

bool hasScript(const RunPointer& shown) {
    return isAccepted(shown, [](const Run& run) { scikitScript(run); });
}

UiCall uiCallOf(LatestJobRunner::Job& job) {
    return std::bind_front(&LatestJobRunner::Job::await, &job);
}

} // namespace

ExportActions::ExportActions(Session& session, QWidget& panes)
    : session_(session), panes_(panes), notice_(new Notice(&panes, Qt::BottomEdge)) {}

void ExportActions::addToFileMenu(QMenu& menu) {
    menu.addAction(tr("&Export a Picture or the Run…"), Qt::CTRL | Qt::Key_E, this,
                   &ExportActions::exportPicture);
    QMenu* more = menu.addMenu(tr("E&xport As"));
    for (const auto& [title, format] : {std::pair(tr("&LaTeX: Matrices, Steps and Formula…"), Format::Latex),
                                        {tr("Points as &CSV…"), Format::Csv},
                                        {tr("Points for LIB&SVM…"), Format::Libsvm},
                                        {tr("scikit-learn Scri&pt…"), Format::Python}}) {
        QAction* item = more->addAction(title, this, [this, chosen = format] { exportText(chosen); });
        if (format == Format::Python) {
            listOnlyIf(*more, item, [this] { return hasScript(session_.model().shownRun()); });
        }
    }
    more->addSeparator();
    for (const auto& [title, format] : {std::pair(tr("The Solution as La&TeX…"), Format::Latex),
                                        {tr("The Solution as PD&F…"), Format::Pdf}}) {
        listOnlyIf(
            *more, more->addAction(title, this, [this, chosen = format] { exportSolution(chosen); }), [this] {
                return isAccepted(session_.model().shownRun(), [](const Run& run) { handAnswer(run); });
            });
    }
}

void ExportActions::addToEditMenu(QMenu& menu) {
    menu.addAction(tr("&Copy the Canvas"), QKeySequence::Copy, this, [this] { copyPicture(canvasView()); });
    menu.addAction(tr("Copy the Open &View"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this, [this] {
        const ViewType* open = session_.views().tab();
        open != nullptr ? copyPicture(*open) : copyText(Format::Csv);
    });
    menu.addAction(tr("Copy as &LaTeX"), this, [this] { copyText(Format::Latex); });
    QAction* code =
        menu.addAction(tr("Copy as &scikit-learn Code"), this, [this] { copyText(Format::Python); });
    listOnlyIf(menu, code, [this] { return hasScript(session_.model().shownRun()); });
}

bool ExportActions::isReady() {
    if (!isIdle()) {
        announceWork(tr("Another export must wait until this one is done."));
        return false;
    }
    if (!session_.frame() || !session_.isTrained()) {
        notice_->tell(tr("Training has not finished, so there is nothing final to export yet."));
        return false;
    }
    return true;
}

std::vector<RunPointer> ExportActions::shownRuns() const {
    std::vector<RunPointer> runs(session_.document().paneCount());
    for (std::size_t pane = 0; pane < runs.size(); ++pane) {
        runs[pane] = session_.model(pane).shownRun();
    }
    return runs;
}

std::vector<RunPointer> ExportActions::runsFor(Format format) const {
    return format == Format::Latex ? shownRuns() : std::vector{session_.model().shownRun()};
}

Figures ExportActions::shownFigures(const ViewType& type, const Theme& theme) const {
    Setup setup = captureSetup(session_);
    setup.camera = session_.views().camera();
    Figures figures = figuresOf(setup, shownRuns(), session_.pins().all(), theme);
    for (Figure& figure : figures) {
        figure.probe = type.needsProbe ? session_.views().probe() : session_.shownProbe();
        if (!type.isCanvas()) {
            figure.view = session_.views().chosen(type);
            figure.fillsPane = false;
        }
    }
    return figures;
}

void ExportActions::exportPicture() {
    exportPages([this]() -> std::optional<PageOrder> {
        if (dialog_ == nullptr) {
            dialog_ = new ExportDialog(std::bind_front(&ExportActions::shownFigures, this), panes_.window());
        }
        const QString path = dialog_->exec() == QDialog::Accepted
                                 ? askWhereToWrite(*panes_.window(), tr("Export"),
                                                   session_.document().source(), endingOf(dialog_->format()))
                                 : QString();
        if (path.isEmpty()) {
            return std::nullopt;
        }
        return runPages(dialog_->figures(), path, dialog_->look(), dialog_->wholeRun());
    });
}

void ExportActions::exportPages(const std::function<std::optional<PageOrder>()>& ask) {
    try {
        if (const std::optional<PageOrder> order = isReady() ? ask() : std::nullopt) {
            write(*order);
        }
    } catch (const std::runtime_error& error) {
        fail(error.what());
    }
}

void ExportActions::write(const PageOrder& order) {
    announceWork(tr("Exporting."));
    inBackground([this, order](LatestJobRunner::Job& job) {
        const auto onProgress = [&](std::size_t done) {
            job.post([this, done, total = order.total()] { showProgress(done, total); });
        };
        writePages(order, painter_, job, onProgress, uiCallOf(job));
        const QString name = QDir::toNativeSeparators(order.path);
        const QString thinning = order.thinning.isEmpty() ? "" : ", " + order.thinning;
        const QString news =
            order.total() == 1
                ? tr("Wrote %1.").arg(name)
                : tr("Wrote %1 pictures as %2.").arg(QString::number(order.total()), name + thinning);
        return [this, news] { notice_->flash(news); };
    });
}

void ExportActions::announceWork(const QString& sentence) {
    announcement_ = sentence;
    notice_->inform(sentence, {{tr("Cancel"), [this] { cancel(); }}});
}

// A notice that was dismissed stays away.
void ExportActions::showProgress(std::size_t done, std::size_t total) {
    if (!notice_->isHidden()) {
        notice_->inform(tr("%1 Pictures done: %2 of %3.").arg(announcement_).arg(done).arg(total),
                        {{tr("Cancel"), [this] { cancel(); }}});
    }
}

bool ExportActions::mayAbandon() {
    return isIdle() || QMessageBox::question(panes_.window(), tr("Export"),
                                             tr("An export is still under way. Quit without it?"),
                                             QMessageBox::Discard | QMessageBox::Cancel,
                                             QMessageBox::Cancel) == QMessageBox::Discard;
}

void ExportActions::cancel() {
    runner_.cancel();
    notice_->flash(tr("The export was cancelled."));
}

void ExportActions::exportText(Format format) {
    const QString path = isReady() ? askWhereToWrite(*panes_.window(), tr("Export"),
                                                     session_.document().source(), endingOf(format))
                                   : QString();
    if (path.isEmpty()) {
        return;
    }
    inBackground([this, format, path, runs = runsFor(format), step = session_.playback().step()](Monitor&) {
        writeFile(path, QByteArray::fromStdString(exportedText(format, runs, step)));
        return [this, path] { notice_->flash(tr("Wrote %1.").arg(QDir::toNativeSeparators(path))); };
    });
}

void ExportActions::exportSolution(Format format) {
    exportPages([this, format]() -> std::optional<PageOrder> {
        const RunPointer run = session_.model().shownRun();
        handAnswer(*run); // refuses before a name is asked for
        const QString path =
            askWhereToWrite(*panes_.window(), tr("Export"), session_.document().source(), endingOf(format));
        if (path.isEmpty()) {
            return std::nullopt;
        }
        if (format == Format::Pdf) {
            const Figures figures = shownFigures(parseView("solution").type(), lightTheme());
            return solutionPages({figures[session_.document().activePane()]}, path, {});
        }
        inBackground([this, path, run](Monitor&) {
            writeFile(path, QByteArray::fromStdString(latexSolution({run})));
            return [this, path] { notice_->flash(tr("Wrote %1.").arg(QDir::toNativeSeparators(path))); };
        });
        return std::nullopt;
    });
}

void ExportActions::copyText(Format format) {
    if (isReady()) {
        inBackground([this, format, runs = runsFor(format), step = session_.playback().step()](Monitor&) {
            return [this, text = toQString(exportedText(format, runs, step))] {
                QGuiApplication::clipboard()->setText(text);
                notice_->flash(tr("Copied to the clipboard."));
            };
        });
    }
}

void ExportActions::copyPicture(const ViewType& type) {
    if (isReady()) {
        inBackground(
            [this, figures = shownFigures(type, lightTheme()),
             size = type.isCanvas() ? 2 * panes_.size() : QSize(1920, 1080)](LatestJobRunner::Job& job) {
                const PreparedPanes prepared(figures, size, Page::Medium::Pixels, nullptr, job);
                return [this, image = painter_.image(prepared, uiCallOf(job))] {
                    QGuiApplication::clipboard()->setImage(image);
                    notice_->flash(tr("The picture was copied to the clipboard."));
                };
            });
    }
}

void ExportActions::inBackground(const std::function<std::function<void()>(LatestJobRunner::Job&)>& work) {
    runner_.submit([work](LatestJobRunner::Job& job) { job.post(work(job)); },
                   LatestJobRunner::Urgency::Wait);
}

void ExportActions::fail(const QString& sentence) {
    notice_->tell(tr("Nothing was exported: %1").arg(sentence));
}

} // namespace kernelscope
