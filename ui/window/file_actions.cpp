#include "ui/window/file_actions.h"

#include "core/base/limits.h"
#include "core/io/files.h"
#include "core/io/open_file.h"
#include "core/io/scene_file.h"
#include "core/learners/data_scale.h"
#include "ui/export/caption.h"
#include "ui/lesson/lesson_file.h"
#include "ui/panels/own_calculation.h"
#include "ui/panes/setup_json.h"
#include "ui/panes/view_catalog.h"
#include "ui/style/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/window/import_dialog.h"

#include <QMenu>
#include <QMimeData>
#include <QUrl>

namespace kernelscope {
namespace {

// Says whether another choice of columns, of rows or of a sheet could mend a table that was refused.
bool offersChoice(const Cells* cells) {
    return cells != nullptr &&
           (cells->columns() > 3 || cells->rows() > limits::points || cells->sheets.size() > 1);
}

// Nothing where the user has to choose. Throws InputError where there is nothing to choose from.
std::optional<OpenedFile> openUnlessInDoubt(const FileContents& contents, const TableOptions& options) {
    try {
        OpenedFile opened = contents.open(options);
        return opened.reading && opened.reading->isDoubtful ? std::nullopt : std::optional(std::move(opened));
    } catch (const TooManyClasses&) {
        return std::nullopt;
    } catch (const InputError&) {
        if (!offersChoice(contents.cells())) {
            throw;
        }
        // This throws if no choice of columns could help.
        if (options.kind != ItemKind::Point) {
            throw;
        }
        if (contents.cells()->sheets.size() < 2) {
            chooseColumns(*contents.cells(), {}, options.purpose);
        }
        return std::nullopt;
    }
}

} // namespace

FileActions::FileActions(Session& session, QWidget& window)
    : session_(session), document_(session.document()), window_(window), table_(session, window) {
    connect(&table_, &TableActions::failed, this, &FileActions::failed);
    connect(&table_, &TableActions::informed, this, &FileActions::informed);
}

void FileActions::addTo(QMenu& menu) {
    menu.addAction(tr("&New"), QKeySequence::New, this, &FileActions::startNew);
    menu.addAction(tr("Chec&k My Calculation"), Qt::CTRL | Qt::Key_K, this, &FileActions::startCalculation);
    menu.addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        if (const QString path = askWhatToOpen(window_, tr("Open")); !path.isEmpty()) {
            open(path);
        }
    });
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    QAction* recover = menu.addAction(tr("Restore Unsaved &Work…"), this, &FileActions::offerRecovery);
    connect(&menu, &QMenu::aboutToShow, this,
            [this, recover] { recover->setVisible(autosave_ && autosave_->findOrphan()); });
    menu.addSeparator();
    menu.addAction(tr("&Save"), QKeySequence::Save, this, [this] {
        if (!saveLesson_ || !saveLesson_() || document_.hasSceneFile()) {
            save();
        }
    });
    menu.addAction(tr("Save Scene &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, &FileActions::saveAs);
}

void FileActions::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles()) {
        menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this, [this, path] { open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("No recent files"))->setEnabled(false);
    }
}

bool FileActions::mayDiscard() {
    emit aboutToUseScene();
    return !document_.isModified() ||
           askToSave(window_, tr("This scene has changes that are not saved. Save them first?"),
                     [this] { return save(); });
}

// The kernel and learner stay, since the lecturer is about to try them on new points.
void FileActions::startNew() {
    if (!mayDiscard()) {
        return;
    }
    Comparison next = *document_.comparison();
    next.scene.data = {};
    document_.resetComparison(std::move(next));
    if (const Scene& scene = document_.scene(); scene != textbookModel().on(scene.data)) {
        const auto useTextbookModel = [this] {
            document_.edit(tr("Change Model"), [](Scene& own) { own = textbookModel().on(own.data); });
        };
        emit informed(tr("The model stays as it was: %1").arg(captionOf(scene.kernel, scene.learner)),
                      {{tr("Use Linear, Hard Margin"), useTextbookModel}});
    }
}

// A student's own points are kept, and only the Solution comes back.
void FileActions::startCalculation() {
    emit aboutToUseScene();
    QString news;
    if (!holdsOwnCalculation(document_)) {
        news = emptyForCalculation(session_);
        table_.forget();
    }
    ViewState& views = session_.views();
    views.setPair(std::nullopt);
    views.fillPane(0, views.canvas());
    views.set(views.canvas(), "bare", 0);
    emit pointsReplaced();
    emit calculationStarted();
    if (!news.isEmpty()) {
        emit informed(news, {});
    }
}

void FileActions::read(const QString& name, const std::function<FileContents()>& source, Purpose purpose,
                       const Receiver& receive) {
    const auto optionsFor = [purpose](const FileContents& contents) {
        return TableOptions{.purpose = purpose, .kind = contents.apparentKind()};
    };
    const auto ask = [this, name, optionsFor, receive](const FileContents& contents) {
        ImportDialog dialog({contents, optionsFor(contents)}, std::nullopt, QFileInfo(name).fileName(),
                            &window_);
        if (const bool accepted = dialog.exec() == QDialog::Accepted; accepted) {
            receive(dialog.opened().value_or(OpenedFile()));
        }
    };
    const auto work = [this, name, source, optionsFor, receive, ask](LatestJobRunner::Job& job) {
        try {
            const FileContents contents = source();
            const std::optional<OpenedFile> opened = openUnlessInDoubt(contents, optionsFor(contents));
            if (!opened) {
                job.post([ask, contents] { ask(contents); });
            } else if (!opened->lesson.isEmpty()) {
                job.post(
                    [this, name, lesson = std::make_shared<const Lesson>(lessonFromJson(opened->lesson))] {
                        emit lessonRead(lesson, QFileInfo::exists(name) ? name : QString());
                    });
            } else {
                viewSpecOf(*opened); // so that a damaged scene is refused before anything changes
                job.post([receive, file = *opened] { receive(file); });
            }
        } catch (const InputError& error) {
            job.post([this, sentence = name + ": " + error.what()] { emit failed(sentence); });
        }
    };
    reader_.submit(work, LatestJobRunner::Urgency::Replace);
}

void FileActions::show(const OpenedFile& opened, const QString& source, bool isSceneFile) {
    Comparison comparison = opened;
    if (opened.reading) {
        comparison.scene.kernel = tableKernel(comparison.scene.data.kind());
    }
    document_.resetComparison(std::move(comparison), source, isSceneFile);
    if (const std::optional<ViewSpec> spec = viewSpecOf(opened)) {
        applyViewSpec(*spec, session_);
    } else {
        session_.views().fillPane(0, canvasView());
    }
}

void FileActions::open(const QString& path) {
    read(
        path, [path] { return readContentsAsTheyLook(path); }, Purpose::Classes,
        [this, path](const OpenedFile& opened) {
            // Saving now may rewrite the very file that was read, which would leave `opened` out of date.
            const bool wasModified = document_.isModified();
            if (!mayDiscard()) {
                return;
            }
            if (!wasModified || document_.isModified() || QFileInfo(document_.source()) != QFileInfo(path)) {
                show(opened, path, !opened.reading);
            }
            rememberFile(path);
            table_.adopt(opened, QFileInfo(path).fileName());
        });
}

void FileActions::readLesson(const QString& path, const std::function<void(const LessonPointer&)>& receive) {
    const auto work = [this, path, receive](LatestJobRunner::Job& job) {
        try {
            job.post([receive, lesson = std::make_shared<const Lesson>(lessonFromJson(readFile(path)))] {
                receive(lesson);
            });
        } catch (const InputError& error) {
            job.post([this, sentence = path + ": " + error.what()] { emit failed(sentence); });
        }
    };
    reader_.submit(work, LatestJobRunner::Urgency::Replace);
}

bool FileActions::canTake(const QMimeData& offered) {
    return offered.urls().value(0).isLocalFile() || (offered.hasText() && !offered.hasUrls());
}

void FileActions::take(const QMimeData& offered) {
    if (!canTake(offered)) {
        emit failed(tr("There is no table to paste. Copy some cells in a spreadsheet first."));
    } else if (offered.hasUrls()) {
        open(offered.urls().front().toLocalFile());
    } else {
        read(
            tr("The pasted text"), [text = offered.text().toUtf8()] { return FileContents::asItLooks(text); },
            purposeOf(document_.scene().rules()),
            [this](const OpenedFile& opened) {
                if (opened.scene.data.size() == 0) {
                    emit failed(tr("The pasted text has no rows of numbers."));
                    return;
                }
                document_.editComparison(tr("Paste Points"), [&opened](Comparison& comparison) {
                    comparison.scene.data = opened.scene.data;
                    if (opened.reading) {
                        suitWidth(comparison.scene);
                    } else {
                        comparison = opened;
                    }
                });
                emit pointsReplaced();
                if (const std::optional<ViewSpec> spec = viewSpecOf(opened)) {
                    applyViewSpec(*spec, session_);
                }
                table_.adopt(opened, tr("the pasted text"));
            });
    }
}

void FileActions::startAutosave(const QString& folder) {
    autosave_ = std::make_unique<Autosave>(folder, "kscope", [this]() -> Autosave::Unsaved {
        if (!document_.isModified()) {
            return {};
        }
        return {[setup = captureSetup(session_)](const QString& path) { saveScene(setup, path); },
                {document_.source(), document_.hasSceneFile()}};
    });
    connect(&document_, &Document::changed, autosave_.get(), &Autosave::writeSoon);
    connect(&document_, &Document::fileStateChanged, autosave_.get(), &Autosave::writeSoon);
    connect(&session_.views(), &ViewState::changed, autosave_.get(), &Autosave::writeSoon);
    connect(&session_.views(), &ViewState::cameraMoved, autosave_.get(), &Autosave::writeSoon);
    connect(&session_.pins(), &Pins::changed, autosave_.get(), &Autosave::writeSoon);
    connect(autosave_.get(), &Autosave::failed, this, &FileActions::failed);
    offerRecovery();
}

void FileActions::offerRecovery() {
    const std::optional<Autosave::Orphan> found = autosave_ ? autosave_->findOrphan() : std::nullopt;
    if (!found) {
        return;
    }
    const auto restore = [this, orphan = *found] {
        read(
            orphan.path, [path = orphan.path] { return readContents(path); }, Purpose::Classes,
            [this, orphan](const OpenedFile& opened) {
                if (mayDiscard()) {
                    show(opened, orphan.origin.path, orphan.maySaveToOrigin());
                    document_.markUnsaved();
                    autosave_->adopt(orphan);
                }
            });
    };
    const auto discard = [this, orphan = *found] {
        if (Autosave::discard(orphan)) {
            offerRecovery();
        }
    };
    const QString when = QLocale().toString(found->saved, QLocale::ShortFormat);
    const QString name = QFileInfo(found->origin.path).fileName();
    emit informed(name.isEmpty()
                      ? tr("Kernelscope ended without saving the work of %1.").arg(when)
                      : tr("Kernelscope ended without saving the changes of %1 to %2.").arg(when, name),
                  {{tr("Restore"), restore}, {tr("Discard"), discard}});
}

bool FileActions::save() {
    emit aboutToUseScene();
    return document_.hasSceneFile() ? saveTo(document_.source()) : saveAs();
}

bool FileActions::saveAs() {
    emit aboutToUseScene();
    const QString path = askWhereToWrite(window_, tr("Save As"), document_.source(), "kscope");
    return !path.isEmpty() && saveTo(path);
}

bool FileActions::saveTo(const QString& path) {
    try {
        saveScene(captureSetup(session_), path);
    } catch (const WriteError& error) {
        emit failed(tr("%1 Your work is still here: try Save As.").arg(error.what()));
        return false;
    }
    document_.markSaved(path);
    rememberFile(path);
    emit saved();
    return true;
}

} // namespace kernelscope
