#include "ui/main_window.h"

#include "ui/export/export_actions.h"
#include "ui/menus.h"
#include "ui/panels/data_panel.h"
#include "ui/panels/inspector.h"
#include "ui/panels/kernel_panel.h"
#include "ui/panels/learner_panel.h"
#include "ui/panels/transport_bar.h"
#include "ui/views/decision_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>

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
    : files_(session_.document(), *this), canvas_(new DecisionView(session_)),
      dataPanel_(new DataPanel(session_)), controls_(makeControls()), inspector_(new Inspector(session_)) {
    auto* stage = tightLayout<QVBoxLayout>();
    stage->addWidget(canvas_, 1);
    stage->addWidget(new TransportBar(session_));
    setCentralWidget(new QWidget);
    auto* row = tightLayout<QHBoxLayout>(centralWidget());
    row->addWidget(controls_);
    row->addLayout(stage, 1);
    row->addWidget(inspector_);

    auto* notice = new Notice(canvas_);
    exports_ = std::make_unique<ExportActions>(session_, *canvas_);
    new Menus(*this, session_, files_, *exports_, *canvas_);
    setAcceptDrops(true);
    connect(&files_, &FileActions::informed, notice, &Notice::inform);
    connect(&files_, &FileActions::pointsReplaced, canvas_, &DecisionView::fit);
    connect(&files_, &FileActions::failed, notice, &Notice::tell);
    connect(&files_, &FileActions::aboutToUseScene, canvas_, qOverload<>(&QWidget::setFocus));
    connect(&files_, &FileActions::saved, notice, &QWidget::hide);
    connect(&session_.document(), &Document::refused, notice, &Notice::tell);
    connect(&session_.document(), &Document::changed, notice, &QWidget::hide);
    connect(&session_.document(), &Document::fileStateChanged, this, &MainWindow::showTitle);
    connect(dataPanel_, &DataPanel::exampleLoaded, canvas_, &DecisionView::fit);

    connect(inspector_, &Inspector::aboutToSwitch, canvas_, qOverload<>(&QWidget::setFocus));
    connect(&session_.views(), &ViewState::changed, this, &MainWindow::shareWidth);
    openExample(parseExample("xor"));
    setMinimumSize(960, 560);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    canvas_->setFocus();
}

// The widgets refer to the session, which as a member would otherwise go first.
MainWindow::~MainWindow() {
    session_.document().disconnect();
    session_.views().disconnect();
    exports_.reset();
    delete findChild<Menus*>();
    delete takeCentralWidget();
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
    return files_.isIdle() && session_.isIdle() && inspector_->isIdle() && exports_->isIdle();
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
    QString name = document.source().isEmpty() ? tr("Untitled") : QFileInfo(document.source()).fileName();
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*] — Kernelscope");
    setWindowModified(document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayDiscard());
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
    controls_->setVisible(controls > 0);
    controls_->setFixedWidth(controls);
    inspector_->setFixedWidth(enlarged ? (width() - controls) / 2 : std::clamp(width() / 4, 284, 440));
}

} // namespace kernelscope
