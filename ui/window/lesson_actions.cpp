#include "ui/window/lesson_actions.h"

#include "core/base/error.h"
#include "ui/export/export_actions.h"
#include "ui/lesson/handout.h"
#include "ui/lesson/lesson_file.h"
#include "ui/lesson/library.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/window/file_actions.h"

#include <QMenu>

namespace kernelscope {

LessonActions::LessonActions(LessonPlayer& player, FileActions& files, ExportActions& exports,
                             QWidget& canvas)
    : player_(player), lessons_(player.lessons()), files_(files), exports_(exports), canvas_(canvas),
      notice_(new Notice(&canvas, Qt::BottomEdge)) {
    connect(&files, &FileActions::lessonRead, this, [this](const LessonPointer& lesson, const QString& path) {
        if (open(lesson, path) && !path.isEmpty()) {
            rememberFile(path);
        }
    });
    files.shareSave([this] { return lessons_.lesson() ? (save(), true) : false; });
    connect(&lessons_, &LessonDocument::refused, notice_, &Notice::tell);
    connect(&player, &LessonPlayer::replacedEdits, this, [this](bool wasWork) {
        owesEdits_ = wasWork;
        if (wasWork && !canvas_.window()->isFullScreen()) {
            notice_->inform(tr("Your changes to the scene are in no slide."),
                            {{tr("Bring Them Back"), [this] { bringBackEdits(); }},
                             {tr("Drop Them"), [this] { owesEdits_ = false; }}});
        }
    });
}

void LessonActions::bringBackEdits() {
    owesEdits_ = false;
    notice_->hide();
    player_.bringBackEdits();
}

bool LessonActions::hasLooseEdits() const {
    return player_.isEditing() && lessons_.slide() != nullptr && player_.isImprovising() &&
           !player_.session().document().hasSceneFile() && player_.session().document().isModified();
}

bool LessonActions::updateAndSave() {
    player_.updateSlide();
    return save();
}

void LessonActions::addLibraryTo(QMenu& menu) {
    const auto add = [this](QMenu& to, std::string_view name) {
        const BuiltInLesson& lesson = findLesson(name);
        to.addAction(lesson.title, this,
                     [this, &lesson] { open(std::make_shared<const Lesson>(lesson.load()), {}); });
    };
    add(menu, "xor");
    add(menu, "xor-svm");
    for (const CoursePart& part : courseParts()) {
        QMenu* submenu = menu.addMenu(part.title);
        for (const std::string_view name : part.lessons) {
            add(*submenu, name);
        }
    }
}

void LessonActions::addFileItemsTo(QMenu& menu) {
    const QList<QAction*> actions{
        menu.addAction(tr("Save Lesson &As…"), this, &LessonActions::saveAs),
        menu.addAction(tr("Export a &Handout…"), this, [this] { exportHandout(Answers::Shown); }),
        menu.addAction(tr("Export a Handout &without Answers…"), this,
                       [this] { exportHandout(Answers::LeftOut); }),
        menu.addAction(tr("&Close Lesson"), this, &LessonActions::close)};
    QAction* bringBack =
        menu.addAction(tr("&Bring Back My Changes to the Scene"), this, &LessonActions::bringBackEdits);
    QAction* recover = menu.addAction(tr("Restore an Unsaved Lesson…"), this, &LessonActions::offerRecovery);
    connect(&menu, &QMenu::aboutToShow, this, [this, actions, bringBack, recover] {
        bringBack->setVisible(player_.hasReplacedEdits());
        recover->setVisible(autosave_ && autosave_->findOrphan());
        for (QAction* action : actions) {
            action->setVisible(lessons_.lesson() != nullptr);
        }
    });
}

bool LessonActions::open(const LessonPointer& lesson, const QString& source) {
    // Saving now may rewrite the very file that was read, which would leave `lesson` out of date.
    const bool wasModified = lessons_.isModified();
    if (!mayDiscard()) {
        return false;
    }
    if (wasModified && !lessons_.isModified() && !source.isEmpty() &&
        QFileInfo(source) == QFileInfo(lessons_.source())) {
        return true;
    }
    if (!files_.mayDiscard()) {
        return false;
    }
    Document& document = player_.session().document();
    document.history().setClean();
    lessons_.reset(lesson, source);
    return true;
}

// The scene stays, but not the last slide's way of showing it, which a reader never chose.
void LessonActions::close() {
    if (mayDiscard()) {
        lessons_.reset(nullptr);
        ViewSpec usual = ViewSpec::usual();
        usual.camera = player_.session().views().camera();
        applyViewSpec(usual, player_.session());
    }
}

bool LessonActions::mayDiscard() {
    if (owesEdits_ && !player_.session().document().isModified()) {
        bringBackEdits();
    }
    if (hasLooseEdits()) {
        const bool settled = askToSave(
            *canvas_.window(),
            tr("Your changes to the scene are in no slide. Put them into this slide, and save the lesson?"),
            [this] { return updateAndSave(); });
        if (settled) {
            player_.session().document().history().setClean();
        }
        return settled;
    }
    return !lessons_.isModified() ||
           askToSave(*canvas_.window(), tr("This lesson has changes that are not saved. Save them first?"),
                     [this] { return save(); });
}

bool LessonActions::save() {
    return lessons_.source().isEmpty() ? saveAs() : saveTo(lessons_.source());
}

QString LessonActions::nameToSuggest() const {
    return lessons_.source().isEmpty() ? lastFolder().filePath(tr("lesson")) : lessons_.source();
}

bool LessonActions::saveAs() {
    const QString path = askWhereToWrite(*canvas_.window(), tr("Save Lesson As"), nameToSuggest(), "klesson");
    return !path.isEmpty() && saveTo(path);
}

bool LessonActions::saveTo(const QString& path) {
    try {
        saveLesson(*lessons_.lesson(), path);
    } catch (const WriteError& error) {
        notice_->tell(tr("%1 Your lesson is still here: try Save Lesson As.").arg(error.what()));
        return false;
    }
    lessons_.markSaved(path);
    rememberFile(path);
    if (hasLooseEdits()) {
        notice_->inform(tr("The lesson is saved, but your changes to the scene are in no slide."),
                        {{tr("Update Slide and Save"), [this] { updateAndSave(); }}});
    } else if (!owesEdits_) {
        notice_->hide();
    }
    return true;
}

void LessonActions::exportHandout(Answers answers) {
    exports_.exportPages([this, answers]() -> std::optional<PageOrder> {
        const QString path =
            askWhereToWrite(*canvas_.window(), tr("Export a Handout"), nameToSuggest(), "pdf");
        return path.isEmpty() ? std::nullopt
                              : std::optional(handoutPages(lessons_.lesson(), allSlides(*lessons_.lesson()),
                                                           path, {1280, 720}, lightTheme(), answers));
    });
}

void LessonActions::startAutosave(const QString& folder) {
    autosave_ = std::make_unique<Autosave>(folder, "klesson", [this]() -> Autosave::Unsaved {
        if (!lessons_.isModified()) {
            return {};
        }
        return {[lesson = lessons_.lesson()](const QString& path) { saveLesson(*lesson, path); },
                {lessons_.source(), true}};
    });
    connect(&lessons_, &LessonDocument::changed, autosave_.get(), &Autosave::writeSoon);
    connect(&lessons_, &LessonDocument::fileStateChanged, autosave_.get(), &Autosave::writeSoon);
    connect(autosave_.get(), &Autosave::failed, notice_, &Notice::tell);
    offerRecovery();
}

void LessonActions::offerRecovery() {
    const std::optional<Autosave::Orphan> found = autosave_ ? autosave_->findOrphan() : std::nullopt;
    if (!found) {
        return;
    }
    const auto restore = [this, orphan = *found] {
        files_.readLesson(orphan.path, [this, orphan](const LessonPointer& lesson) {
            if (open(lesson, {})) {
                if (orphan.maySaveToOrigin()) {
                    lessons_.markSaved(orphan.origin.path);
                }
                lessons_.history().resetClean();
                autosave_->adopt(orphan);
            }
        });
    };
    const auto discard = [this, orphan = *found] {
        if (Autosave::discard(orphan)) {
            offerRecovery();
        }
    };
    notice_->inform(tr("Kernelscope ended without saving the lesson of %1.")
                        .arg(QLocale().toString(found->saved, QLocale::ShortFormat)),
                    {{tr("Restore"), restore}, {tr("Discard"), discard}});
}

} // namespace kernelscope
