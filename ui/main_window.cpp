#include "ui/main_window.h"

#include "ui/menus.h"
#include "ui/panels/data_panel.h"
#include "ui/panels/kernel_panel.h"
#include "ui/panels/learner_panel.h"
#include "ui/panels/point_table.h"
#include "ui/panels/transport_bar.h"
#include "ui/views/decision_view.h"
#include "ui/views/step_view.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/segments.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QHBoxLayout>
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

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

} // namespace

MainWindow::MainWindow()
    : files_(session_.document(), *this), canvas_(new DecisionView(session_)),
      dataPanel_(new DataPanel(session_)), controls_(makeControls()), inspector_(makeInspector()) {
    auto* stage = tightLayout<QVBoxLayout>();
    stage->addWidget(canvas_, 1);
    stage->addWidget(new TransportBar(session_));
    setCentralWidget(new QWidget);
    auto* row = tightLayout<QHBoxLayout>(centralWidget());
    row->addWidget(controls_);
    row->addLayout(stage, 1);
    row->addWidget(inspector_);
    new Menus(*this, session_, files_, *canvas_);

    auto* notice = new Notice(canvas_);
    connect(&files_, &FileActions::failed, notice, &Notice::tell);
    connect(&files_, &FileActions::aboutToUseScene, canvas_, qOverload<>(&QWidget::setFocus));
    connect(&files_, &FileActions::saved, notice, &QWidget::hide);
    connect(&session_.document(), &Document::refused, notice, &Notice::tell);
    connect(&session_.document(), &Document::changed, notice, &QWidget::hide);
    connect(&session_.document(), &Document::fileStateChanged, this, &MainWindow::showTitle);
    connect(dataPanel_, &DataPanel::exampleLoaded, canvas_, &DecisionView::fit);

    openExample(parseExample("xor"));
    setMinimumSize(960, 560);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    canvas_->setFocus();
}

// The widgets refer to the session, which as a member would otherwise go first.
MainWindow::~MainWindow() {
    session_.document().disconnect();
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
    column->addWidget(new LearnerPanel(session_.document()));
    column->addStretch(1);
    QScrollArea* area = scrolling(content);
    area->setObjectName("controls");
    return area;
}

QWidget* MainWindow::makeInspector() {
    auto* tabs = new Segments;
    auto* pages = new QStackedWidget;
    tabs->add(pages->addWidget(scrolling(new StepView(session_))), tr("Step"),
              tr("The arithmetic of the current step, to check by hand."));
    tabs->add(pages->addWidget(new PointTable(session_)), tr("Points"),
              tr("Type exact coordinates, and change the order of the points."));
    tabs->setCurrent(0);
    connect(tabs, &Segments::chosen, pages, [this, pages](int page) {
        canvas_->setFocus();
        pages->setCurrentIndex(page);
    });
    auto* frame = new QFrame;
    frame->setObjectName("inspector");
    auto* column = new QVBoxLayout(frame);
    column->setContentsMargins(12, 11, 12, 8);
    column->setSpacing(11);
    column->addWidget(tabs);
    column->addWidget(pages, 1);
    return frame;
}

void MainWindow::openExample(const Example& example) {
    session_.document().reset(exampleScene(example));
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

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    controls_->setFixedWidth(std::clamp(width() / 5, 240, 300));
    inspector_->setFixedWidth(std::clamp(width() / 4, 268, 440));
}

} // namespace kernelscope
