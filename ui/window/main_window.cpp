#include "ui/window/main_window.h"

#include "ui/export/export_actions.h"
#include "ui/homework/practice_page.h"
#include "ui/lesson/lesson_panel.h"
#include "ui/panels/data_panel.h"
#include "ui/panels/inspector.h"
#include "ui/panels/kernel_panel.h"
#include "ui/panels/learner_panel.h"
#include "ui/panels/own_calculation.h"
#include "ui/panels/transport_bar.h"
#include "ui/panes/pane_area.h"
#include "ui/panes/view_catalog.h"
#include "ui/presenter/presenter.h"
#include "ui/style/theme.h"
#include "ui/views/common/content_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/window/lesson_actions.h"
#include "ui/window/menus.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QStackedWidget>

namespace kernelscope {
namespace {

template <class Layout>
Layout* tightLayout(QWidget* parent = nullptr) {
    auto* layout = new Layout(parent);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    return layout;
}

} // namespace

MainWindow::MainWindow()
    : session_(canvasView()), files_(session_, *this), panes_(new PaneArea(session_)),
      dataPanel_(new DataPanel(session_)), controls_(makeControls()), inspector_(new Inspector(session_)),
      player_(std::make_unique<LessonPlayer>(session_)), presenter_(new Presenter(*player_, *panes_)),
      pages_(new QStackedWidget) {
    theme::apply(session_.theme());
    connect(&session_, &Session::themeChanged, this, [this] { theme::apply(session_.theme()); });
    auto* lessonPanel = new LessonPanel(*player_);
    pages_->addWidget(makeWorkspace(lessonPanel));
    pages_->addWidget(presenter_);
    setCentralWidget(pages_);

    auto* notice = new Notice(panes_);
    exports_ = std::make_unique<ExportActions>(session_, *panes_);
    lessons_ = std::make_unique<LessonActions>(*player_, files_, *exports_, *panes_);
    const auto* menus =
        new Menus(*this, session_, {files_, *exports_, *lessons_, *player_, *presenter_, *panes_});
    connect(menus, &Menus::wantsToPresent, this, [this] { setPresenting(true); });
    connect(menus, &Menus::wantsToPractise, this, [this] { setPractising(true); });
    connect(menus, &Menus::wantsSlide, lessonPanel, &LessonPanel::addSlide);
    connect(menus, &Menus::wantsTab, this, &MainWindow::revealTab);
    connect(lessonPanel, &LessonPanel::wantsToPresent, this, [this] { setPresenting(true); });
    connect(lessonPanel, &LessonPanel::wantsToSave, lessons_.get(), &LessonActions::save);
    connect(lessonPanel, &LessonPanel::wantsToClose, lessons_.get(), &LessonActions::close);
    connect(presenter_, &Presenter::wantsToEnd, this, [this] { setPresenting(false); });
    connect(&player_->lessons(), &LessonDocument::changed, this, &MainWindow::showTitle);
    connect(&player_->lessons(), &LessonDocument::fileStateChanged, this, &MainWindow::showTitle);
    setAcceptDrops(true);
    connect(&files_, &FileActions::informed, notice, &Notice::inform);
    connect(&files_, &FileActions::pointsReplaced, &session_, &Session::fitCamera);
    connect(&files_, &FileActions::failed, notice, &Notice::tell);
    connect(&files_, &FileActions::aboutToUseScene, panes_, qOverload<>(&QWidget::setFocus));
    connect(&files_, &FileActions::saved, notice, &QWidget::hide);
    connect(&session_.document(), &Document::refused, notice, &Notice::tell);
    connect(&session_.document(), &Document::changed, notice, &QWidget::hide);
    connect(&session_.document(), &Document::fileStateChanged, this, &MainWindow::showTitle);
    // For a slide that is being edited, even an example is a change that could be lost.
    connect(dataPanel_, &DataPanel::exampleChosen, this, [this] {
        if (!player_->isEditing()) {
            session_.document().markDisposable();
        }
    });
    connect(dataPanel_, &DataPanel::exampleLoaded, &session_, &Session::fitCamera);
    connect(dataPanel_, &DataPanel::exampleLoaded, &files_.table(), &TableActions::forget);
    connect(&session_, &Session::slideChanging, &files_.table(), &TableActions::forget);

    connect(inspector_, &Inspector::aboutToSwitch, panes_, qOverload<>(&QWidget::setFocus));
    connect(&session_.views(), &ViewState::changed, this, &MainWindow::shareWidth);
    connect(&session_, &Session::panesChanged, this, &MainWindow::shareWidth);

    connect(inspector_, &Inspector::wantsToStartAfresh, this, [this, notice] {
        panes_->setFocus(); // enters a value that is still being typed
        if (const QString news = emptyForCalculation(session_); !news.isEmpty()) {
            notice->inform(news, {});
        }
        files_.table().forget();
        inspector_->startTyping();
    });
    connectCalculation();
    openExample(parseExample("xor"));
    setMinimumSize(960, 560);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(0, 36))); // the title bar
    panes_->setFocus();
}

// The widgets refer to the session, which as a member would otherwise go first.
MainWindow::~MainWindow() {
    session_.document().disconnect();
    session_.views().disconnect();
    player_->lessons().disconnect();
    player_->lessons().history().disconnect();
    lessons_.reset();
    exports_.reset();
    delete findChild<Menus*>();
    delete takeCentralWidget();
}

QWidget* MainWindow::makeWorkspace(QWidget* lessonPanel) {
    canvasColumn_ = tightLayout<QVBoxLayout>();
    canvasColumn_->addWidget(panes_, 1);
    canvasColumn_->addWidget(new TransportBar(session_));
    auto* row = tightLayout<QHBoxLayout>();
    row->addWidget(controls_);
    row->addLayout(canvasColumn_, 1);
    row->addWidget(inspector_);
    auto* desk = new QWidget;
    auto* column = tightLayout<QVBoxLayout>(desk);
    column->addLayout(row, 1);
    column->addWidget(lessonPanel);
    return desk;
}

void MainWindow::connectCalculation() {
    connect(dataPanel_, &DataPanel::wantsToCheck, &files_, &FileActions::startCalculation);
    connect(&files_, &FileActions::calculationStarted, this, [this] {
        setPresenting(false);
        inspector_->startTyping();
    });
    connect(inspector_, &Inspector::wantsSolutionAsLatex, this,
            [this] { exports_->exportSolution(Format::Latex); });
    connect(inspector_, &Inspector::wantsSolutionAsPdf, this,
            [this] { exports_->exportSolution(Format::Pdf); });
}

void MainWindow::revealTab() {
    if (inspector_->isHidden()) {
        session_.views().setEnlarged(true);
    }
}

bool MainWindow::isPresenting() const {
    return pages_->currentWidget() == presenter_;
}

void MainWindow::setPresenting(bool presenting) {
    if (presenting == isPresenting()) {
        return;
    }
    panes_->setFocus(); // enters a value that is still being typed
    menuBar()->setVisible(!presenting);
    pages_->setCurrentIndex(presenting ? 1 : 0);
    if (presenting) {

        presenter_->begin();
    } else {
        presenter_->end();
        canvasColumn_->insertWidget(0, panes_, 1);
        panes_->show(); // a slide of text alone has hidden them
    }

    panes_->setFocus();
}

void MainWindow::setPractising(bool practising) {
    if (practising == (pages_->currentWidget() == practice_)) {
        return;
    }
    if (practice_ == nullptr) {
        practice_ = new PracticePage;
        pages_->addWidget(practice_);
        connect(practice_, &PracticePage::wantsToLeave, this, [this] { setPractising(false); });
    }
    setPresenting(false);
    panes_->setFocus(); // enters a value that is still being typed
    if (session_.playback().isPlaying()) {
        session_.playback().togglePlaying();
    }
    for (QAction* menu : menuBar()->actions()) {
        menu->setEnabled(!practising);
    }
    menuBar()->setVisible(!practising);
    setAcceptDrops(!practising);
    pages_->setCurrentWidget(practising ? practice_ : pages_->widget(0));
    if (practising) {
        practice_->begin();
    } else {
        panes_->setFocus();
    }
}

void MainWindow::startAutosave(const QString& folder) {
    files_.startAutosave(folder);
    lessons_->startAutosave(folder);
}

QWidget* MainWindow::makeControls() {
    auto* content = new QWidget;
    content->setObjectName("controlsContent");
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = tightLayout<QVBoxLayout>(content);
    column->addWidget(dataPanel_);
    column->addWidget(new KernelPanel(session_.document()));
    column->addWidget(new LearnerPanel(session_));
    column->addStretch(1);
    QScrollArea* area = scrolling(content);
    area->setObjectName("controls");
    return area;
}

bool MainWindow::isIdle() const {
    return files_.isIdle() && session_.isIdle() &&
           std::ranges::all_of(shownViewsIn(*this), &ContentView::isIdle) && exports_->isIdle() &&
           player_->isIdle() && lessons_->isIdle() && presenter_->isIdle() &&
           (practice_ == nullptr || practice_->isIdle());
}

void MainWindow::openExample(const Example& example) {
    session_.document().reset(exampleScene(example));
    nameExample(example);
}

void MainWindow::nameExample(const Example& example) {
    dataPanel_->setExample(example);
}

void MainWindow::showTitle() {
    const Document& document = session_.document();
    const LessonDocument& lessons = player_->lessons();
    QString name = QFileInfo(lessons.lesson() ? lessons.source() : document.source()).fileName();
    name = name.isEmpty() && lessons.lesson() ? lessons.lesson()->title.simplified() : name;
    setWindowTitle((name.isEmpty() ? tr("Untitled") : name.replace("[*]", "[*][*]")) + "[*] — Kernelscope");
    setWindowModified(document.isModified() || lessons.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(exports_->mayAbandon() && lessons_->mayDiscard() && files_.mayDiscard());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction); // a move would let the source delete the file
    event->setAccepted(FileActions::canTake(*event->mimeData()));
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    files_.take(*event->mimeData());
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    shareWidth();
}

// An enlarged view is as wide as the canvas. A small window makes room for that by putting the controls away.
void MainWindow::shareWidth() {
    const bool enlarged = session_.views().isEnlarged();
    const int controls = enlarged && width() < 1280 ? 0 : std::clamp(width() / 5, 240, 300);
    // Two panes in a small window take the room of the tabs, until those are enlarged.
    inspector_->setVisible(enlarged || width() >= 1280 || session_.document().paneCount() == 1);
    controls_->setVisible(controls > 0);
    inspector_->setControlsPutAway(controls == 0);
    controls_->setFixedWidth(controls);
    inspector_->setFixedWidth(enlarged ? (width() - controls) / 2 : std::clamp(width() / 4, 284, 440));
}

} // namespace kernelscope
