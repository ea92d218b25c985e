#include "ui/window/menus.h"

#include "core/base/random.h"
#include "ui/export/export_actions.h"
#include "ui/homework/homework_menu.h"
#include "ui/panels/point_model.h"
#include "ui/panes/pane_area.h"
#include "ui/panes/view_catalog.h"
#include "ui/presenter/presenter.h"
#include "ui/presenter/projector.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/key_names.h"
#include "ui/window/class_menus.h"
#include "ui/window/file_actions.h"
#include "ui/window/help.h"
#include "ui/window/lesson_actions.h"
#include "ui/window/overlay_menu.h"
#include "ui/window/pane_menu.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <algorithm>

namespace kernelscope {
namespace {

constexpr auto darkKey = "window/dark";

// No number begins with an F, so there the key fits the points, as the canvas says.
bool mayBeginWithF(const QModelIndex& cell, const Dataset& data) {
    if (qobject_cast<const PointModel*>(cell.model()) == nullptr) {
        return true;
    }
    const auto begins = [](const std::string& name) {
        return name.starts_with('f') || name.starts_with('F');
    };
    return cell.column() == PointModel::Class ? std::ranges::any_of(data.classes(), begins) : data.hasItems();
}

// Someone who has tabbed to a control needs its own keys more than the window's.
bool belongsToControl(const QObject* control, const QKeyEvent& event, const Dataset& data) {
    const int key = event.key();
    if (qobject_cast<const QAbstractButton*>(control) != nullptr) {
        return key == Qt::Key_Space;
    }
    // In a table, typing begins an entry.
    const auto* table = qobject_cast<const QAbstractItemView*>(control);
    const bool types = typesText(event) && !event.text().front().isSpace();
    if (types && table != nullptr && table->currentIndex().flags().testFlag(Qt::ItemIsEditable)) {
        return key != Qt::Key_F || mayBeginWithF(table->currentIndex(), data);
    }
    const bool moves =
        key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Home || key == Qt::Key_End;
    return moves && (qobject_cast<const QAbstractSlider*>(control) != nullptr ||
                     qobject_cast<const QAbstractItemView*>(control) != nullptr);
}

} // namespace

Menus::Menus(QMainWindow& window, Session& session, const Targets& targets)
    : QObject(&window), window_(window), session_(session), panes_(targets.panes) {
    QMenu* file = window.menuBar()->addMenu(tr("&File"));
    targets.files.addTo(*file);
    file->addSeparator();
    targets.exports.addToFileMenu(*file);
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);
    addEditMenu(targets.files, targets.exports);
    addViewMenu();
    addRunMenu(targets.player);
    addLessonMenu(targets.lessons, targets.presenter);
    auto* homework = new HomeworkMenu(window);
    window.menuBar()->addMenu(homework);
    connect(homework, &HomeworkMenu::wantsToPractise, this, &Menus::wantsToPractise);
    addHelpMenu(targets.presenter);
    window.addActions(window.menuBar()->actions()); // so that their keys work while the bar is hidden
    qApp->installEventFilter(this);
}

bool Menus::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        belongsToControl(watched, *static_cast<QKeyEvent*>(event), session_.document().scene().data)) {
        event->accept();
        return true;
    }
    // After a number is typed, Space and the arrows should drive the lecture again.
    if (event->type() == QEvent::KeyRelease) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        const auto* field = qobject_cast<QLineEdit*>(watched);
        const bool entered =
            (key == Qt::Key_Return || key == Qt::Key_Enter) && field != nullptr && !field->isModified();
        if (entered && field->window() == &window_ && !field->property("prose").toBool() &&
            !field->accessibleName().isEmpty()) {
            panes_.setFocus();
        }
    }
    return false;
}

void Menus::addEditMenu(FileActions& files, ExportActions& exports) {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Edit"));
    QAction* undo = session_.document().history().createUndoAction(menu, tr("&Undo"));
    QAction* redo = session_.document().history().createRedoAction(menu, tr("&Redo"));
    undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();
    exports.addToEditMenu(*menu);
    menu->addAction(tr("&Paste Points"), QKeySequence::Paste, &files, [&files] {
        const QMimeData nothing;
        const QMimeData* offered = QGuiApplication::clipboard()->mimeData();
        files.take(offered != nullptr ? *offered : nothing);
    });
    menu->addSeparator();
    QAction* flip = menu->addAction(tr("&Flip Class of Point"), Qt::Key_X, &session_, &Session::flipSelected);
    QAction* remove = menu->addAction(tr("Re&move Point"), &session_, &Session::removeSelected);
    remove->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    QAction* removeAll = menu->addAction(tr("Remove &All Points"), this, [this] {
        session_.document().edit(tr("Remove All Points"), [](Scene& scene) {
            scene.data.removeIf([](const Point&) { return true; });
        });
    });
    QAction* addClass = menu->addAction(tr("A&dd a Class"), this, [this] {
        std::optional<ClassIndex> added;
        session_.document().edit(tr("Add a Class"),
                                 [&added](Scene& scene) { added = scene.data.addClass(); });
        session_.selection().setDrawingClass(added.value_or(session_.selection().drawingClass()));
    });
    menu->addSeparator();
    addAxisItems(*menu, files.table());
    listOnlyIf(*menu, addClass, [this] { return session_.document().scene().rules().classifies(); });
    listOnlyIfEnabled(*menu, flip);
    listOnlyIfEnabled(*menu, remove);
    listOnlyIf(*menu, removeAll, [this] { return session_.document().scene().data.size() > 0; });
    const auto enable = [this, flip, remove] {
        flip->setEnabled(session_.selectedIndex().has_value());
        remove->setEnabled(flip->isEnabled());
    };
    connect(&session_.selection(), &Selection::changed, this, enable);
    connect(&session_.document(), &Document::changed, this, enable);
    enable();
}

void Menus::addAxisItems(QMenu& menu, TableActions& table) {
    QAction* columns = menu.addAction(tr("C&hoose Columns…"), &table, &TableActions::chooseAgain);
    QAction* standardise =
        menu.addAction(tr("S&tandardise the Axes"), &session_.document(), &Document::setStandardised);
    QMenu* more = menu.addMenu(tr("Mor&e"));
    addClassMenus(*more, menu, session_);
    QAction* onLine = more->addAction(tr("Keep the Points on a &Line"), this, [this](bool on) {
        session_.document().edit(on ? tr("Put the Points on a Line") : tr("Free the Points from the Line"),
                                 [on](Scene& scene) { scene.data.setOnLine(on); });
        session_.fitCamera();
    });
    QAction* shuffle = more->addAction(tr("&Shuffle x₂"), this, [this, random = Random(1)]() mutable {
        session_.document().edit(tr("Shuffle x₂"), [&random](Scene& scene) { scene.data.shuffleX2(random); });
    });
    standardise->setCheckable(true);
    onLine->setCheckable(true);
    connect(&menu, &QMenu::aboutToShow, this, [this, &table, more, columns, standardise, onLine, shuffle] {
        const Dataset& data = session_.document().scene().data;
        columns->setVisible(table.hasTable());
        standardise->setChecked(data.isStandardised());
        standardise->setVisible(!data.hasItems() || data.kind() == ItemKind::Vector);
        onLine->setVisible(!data.hasItems());
        shuffle->setVisible(!data.hasItems());
        onLine->setChecked(data.isOnLine());
        more->menuAction()->setVisible(!more->isEmpty());
    });
}

void Menus::addViewMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&View"));
    menu->addAction(tr("Keyboard to the &Canvas"), Qt::CTRL | Qt::Key_0, &panes_,
                    qOverload<>(&QWidget::setFocus));
    menu->addAction(tr("&Fit All Points"), Qt::Key_F, &session_, &Session::fitCamera);
    const auto zoom = [this](double factor) {
        const Camera& camera = session_.views().camera();
        session_.views().setCamera(camera.zoomed(factor, camera.wanted.centre));
    };
    // On many keyboards + is Shift and =.
    menu->addAction(tr("Zoom &In"), this, [zoom] { zoom(1.25); })
        ->setShortcuts(QKeySequence::keyBindings(QKeySequence::ZoomIn) << (Qt::CTRL | Qt::Key_Equal));
    menu->addAction(tr("Zoom &Out"), QKeySequence::ZoomOut, this, [zoom] { zoom(0.8); });
    static constexpr const char* snapKey = "snapToWholeNumbers";
    session_.selection().setSnapsToWholeNumbers(QSettings().value(snapKey, true).toBool());
    QAction* snap = menu->addAction(tr("Snap to &Whole Numbers"), this, [this](bool on) {
        QSettings().setValue(snapKey, on);
        session_.selection().setSnapsToWholeNumbers(on);
    });
    listOnlyIf(*menu, snap, [this] { return session_.document().scene().data.liesInPlane(); });
    snap->setCheckable(true);
    snap->setChecked(session_.selection().snapsToWholeNumbers());
    menu->addSeparator();
    ViewState* views = &session_.views();
    int number = 0;
    const auto addTab = [&](const QString& title, const ViewType* view) {
        menu->addAction(title, Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + number++), this,
                        [this, views, view] {
                            views->showTab(view);
                            emit wantsTab();
                        });
    };
    for (const ViewType& type : viewCatalog()) {
        if (type.featured) {
            addTab(toQString(type.title), &type);
        }
    }
    addTab(tr("Points"), nullptr);
    QAction* nextPair = menu->addAction(tr("Next &Pair of Classes"), Qt::Key_C, this, [this, views] {
        const Dataset& dataset = session_.document().scene().data;
        const std::vector<ClassPair> pairs =
            dataset.hasManyClasses() ? dataset.classPairs() : std::vector<ClassPair>();
        const auto next = views->pair() ? std::ranges::find(pairs, views->pair()) - pairs.begin() + 1 : 0;
        views->setPair(next < std::ssize(pairs) ? std::optional(pairs.begin()[next]) : std::nullopt);
    });
    listOnlyIf(*menu, nextPair, [this] { return session_.document().scene().data.hasManyClasses(); });
    menu->addAction(tr("&Enlarge or Shrink the View"), Qt::Key_E, this,
                    [views] { views->setEnlarged(!views->isEnlarged()); });
    menu->addSeparator();
    auto* overlays = new OverlayMenu(session_, panes_);
    menu->addMenu(overlays);
    auto* paneMenu = new PaneMenu(session_, panes_, *overlays);
    paneMenu->addToViewMenu(*menu);
    panes_.offer(*overlays, *paneMenu);

    static constexpr auto decimalsKey = "window/decimals";
    session_.showDecimals(QSettings().value(decimalsKey).toBool());
    QAction* decimals = menu->addAction(tr("Decimals in Place of Fractions"), this, [this](bool checked) {
        QSettings().setValue(decimalsKey, checked);
        session_.showDecimals(checked);
    });
    decimals->setCheckable(true);
    decimals->setChecked(QSettings().value(decimalsKey).toBool());

    session_.setTheme(QSettings().value(darkKey).toBool() ? darkTheme() : lightTheme());
    QAction* dark = menu->addAction(tr("&Dark Colours"), this, [this](bool checked) {
        QSettings().setValue(darkKey, checked);
        session_.setTheme(checked ? darkTheme() : lightTheme());
    });
    dark->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, this, [this, dark] { dark->setChecked(session_.theme().isDark()); });
}

void Menus::addRunMenu(LessonPlayer& player) {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Run"));
    Playback* playback = &session_.playback();
    menu->addAction(tr("&Play or Pause"), Qt::Key_Space, playback, &Playback::togglePlaying);
    menu->addAction(tr("Step &Forward"), Qt::Key_Right, playback, &Playback::forward);
    menu->addAction(tr("Step &Back"), Qt::Key_Left, playback, &Playback::backward);
    menu->addAction(tr("&Rewind"), Qt::Key_Home, playback, &Playback::rewind);
    menu->addAction(tr("&Last Step"), Qt::Key_End, playback, &Playback::toEnd);
    for (QAction* stepping : menu->actions()) {
        listOnlyIf(*menu, stepping, [playback] { return playback->lastStep() > 0; });
    }
    QAction* newStart = menu->addAction(tr("Ne&w Start"), Qt::Key_W, &session_, &Session::takeNewStart);
    newStart->setEnabled(false);
    listOnlyIfEnabled(*menu, newStart);
    connect(&session_.document(), &Document::changed, newStart,
            [this, newStart] { newStart->setEnabled(session_.hasRandomStart()); });
    menu->addSeparator();
    menu->addAction(tr("&Next in the Lesson or Run"), Qt::Key_PageDown, &player, &LessonPlayer::forward);
    menu->addAction(tr("Pre&vious in the Lesson or Run"), Qt::Key_PageUp, &player, &LessonPlayer::backward);
    menu->addSeparator();
    QAction* up =
        menu->addAction(tr("Turn the Main Parameter &Up"), &player, [&player] { player.changeParameter(1); });
    up->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    QAction* down = menu->addAction(tr("Turn It &Down"), Qt::Key_Minus, &player,
                                    [&player] { player.changeParameter(-1); });
    for (QAction* turn : {up, down}) {
        listOnlyIf(*menu, turn, [&player] { return player.mainParameter().has_value(); });
    }
    QAction* back =
        menu->addAction(tr("Return to the &Slide"), Qt::Key_R, &player, &LessonPlayer::returnToScript);
    back->setEnabled(false);
    listOnlyIfEnabled(*menu, back);
    connect(&player, &LessonPlayer::changed, back,
            [back, &player] { back->setEnabled(player.lessons().slide() != nullptr); });
}

void Menus::addLessonMenu(LessonActions& lessons, Presenter& presenter) {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Lesson"));
    menu->addAction(tr("&Present"), this, &Menus::wantsToPresent)
        ->setShortcuts({Qt::Key_F5, Qt::SHIFT | Qt::Key_F5});
    presenter.projector().addTo(*menu);
    QAction* dark = menu->addAction(tr("Present in &Dark Colours"), &presenter, &Presenter::setDark);
    dark->setCheckable(true);
    QMenu* sizes = menu->addMenu(tr("Presenter's &Text Size"));
    for (const QString& title : {tr("Small"), tr("Normal"), tr("Large"), tr("Largest")}) {
        sizes
            ->addAction(title, &presenter,
                        [&presenter, size = sizes->actions().size()] {
                            presenter.setTextSize(static_cast<std::size_t>(size));
                        })
            ->setCheckable(true);
    }
    connect(menu, &QMenu::aboutToShow, this, [dark, sizes, &presenter] {
        dark->setChecked(presenter.isDark());
        for (qsizetype size = 0; size < sizes->actions().size(); ++size) {
            sizes->actions()[size]->setChecked(std::cmp_equal(size, presenter.textSize()));
        }
    });
    menu->addSeparator();
    lessons.addLibraryTo(*menu);
    menu->addSeparator();
    menu->addAction(tr("Add This as a &Slide"), this, &Menus::wantsSlide)->setShortcuts(addSlideKeys());
    lessons.addFileItemsTo(*menu);
}

void Menus::addHelpMenu(Presenter& presenter) {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Mouse and Keys"), Qt::Key_F1, this,
                    [&presenter] { showKeys(presenter.lecturersWindow()); });
    menu->addAction(tr("&About Kernelscope"), this, [this] { showAbout(window_); });
}

} // namespace kernelscope
