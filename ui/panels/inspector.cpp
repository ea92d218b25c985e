#include "ui/panels/inspector.h"

#include "ui/panels/entry_table.h"
#include "ui/panels/own_calculation.h"
#include "ui/panels/point_table.h"
#include "ui/panes/view_catalog.h"
#include "ui/panes/view_menu.h"
#include "ui/views/common/view_tab.h"
#include "ui/views/solution/solution_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/key_names.h"
#include "ui/widgets/segments.h"

#include <QLabel>
#include <QMenu>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace kernelscope {

Inspector::Inspector(Session& session)
    : session_(session),
      controlsHint_(makeLabel(LabelRole::Hint, tr("Shrink brings back the kernel and C."))) {
    setObjectName("inspector");
    auto* tabs = new Segments;
    auto* pages = new QStackedWidget;
    pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    std::vector<const ViewType*> views;
    for (const ViewType& type : viewCatalog()) {
        if (type.featured) {
            tabs->add(pages->addWidget(makeViewTab(session, type)), toQString(type.title),
                      toQString(type.help));
            views.push_back(&type);
        }
    }
    tabs->add(pages->addWidget(new PointTable(session)), tr("Points"),
              tr("Type exact coordinates, and change the order of the points."));
    views.push_back(nullptr);
    tabs->shareByText();

    ViewState* state = &session.views();
    QPushButton* more = makeButton(ButtonRole::Link, tr("More views…"),
                                   tr("Errors and cross-validation, the network and the losses, kernel PCA "
                                      "and CCA, and the theorems of Cover and the representer."));
    auto* menu = new QMenu(more);
    addViewItems(*menu, session, ViewPlace::Tab);
    more->setMenu(menu);
    for (const ViewType& type : viewCatalog()) {
        if (!type.featured && !type.isCanvas()) {
            QWidget* tab = makeViewTab(session, type);
            if (isSolution(type)) {
                tab = withEntryTable(session, tab);
                connect(tab->findChild<EntryTable*>(), &EntryTable::wantsToStartAfresh, this,
                        &Inspector::wantsToStartAfresh);
                tab->layout()->addWidget(controlsHint_);
            }
            pages->addWidget(tab);
            views.push_back(&type);
        }
    }
    QPushButton* enlarge = makeButton(ButtonRole::Link, {},
                                      tr("Give this view as much room as the canvas, or take it back (E)."));
    connect(enlarge, &QPushButton::clicked, state, [state] { state->setEnlarged(!state->isEnlarged()); });
    connect(tabs, &Segments::chosen, state,
            [state, views](int page) { state->showTab(views[static_cast<std::size_t>(page)]); });
    connect(state, &ViewState::changed, this, [=, this] {
        const auto page = static_cast<int>(std::ranges::find(views, state->tab()) - views.begin());
        if (page != pages->currentIndex()) {
            emit aboutToSwitch();
            pages->setCurrentIndex(page);
        }
        tabs->setCurrent(page);
        enlarge->setText(state->isEnlarged() ? tr("Shrink") : tr("Enlarge"));
    });
    state->showTab(views.front());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 11, 12, 4);
    column->setSpacing(0);
    column->addWidget(tabs);
    column->addSpacing(9);
    column->addWidget(pages, 1);
    auto* footer = new QHBoxLayout;
    footer->addWidget(more);
    footer->addStretch();
    footer->addWidget(makeSolutionLinks());
    footer->addWidget(makeWayBack());
    footer->addStretch();
    footer->addWidget(enlarge);
    column->addLayout(footer);
}

QWidget* Inspector::makeSolutionLinks() {
    QWidget* links = makeRow();
    const auto add = [this, links](const QString& text, const QString& tip, void (Inspector::*signal)()) {
        QPushButton* link = makeButton(ButtonRole::Link, text, tip);
        connect(link, &QPushButton::clicked, this, signal);
        links->layout()->addWidget(link);
    };
    add(tr("LaTeX…"), tr("Save the solution as a LaTeX document."), &Inspector::wantsSolutionAsLatex);
    add(tr("PDF…"), tr("Save the solution as a PDF."), &Inspector::wantsSolutionAsPdf);
    links->hide();
    connect(&session_.views(), &ViewState::changed, links, [this, links] {
        const ViewType* tab = session_.views().tab();
        links->setVisible(tab != nullptr && isSolution(*tab));
    });
    return links;
}

// The Solution has no tab of its own.
QWidget* Inspector::makeWayBack() {
    QPushButton* back = makeButton(ButtonRole::Link, tr("Back to Solution"),
                                   withLocalKeyNames(tr("Your points and their worked solution (Ctrl+K).")));
    connect(back, &QPushButton::clicked, this, &Inspector::startTyping);
    const auto refresh = [this, back] {
        const ViewType* tab = session_.views().tab();
        back->setVisible((tab == nullptr || !isSolution(*tab)) && holdsOwnCalculation(session_.document()));
    };
    back->hide();
    connect(&session_.views(), &ViewState::changed, back, refresh);
    connect(&session_.document().history(), &QUndoStack::indexChanged, back, refresh);
    return back;
}

void Inspector::startTyping() {
    session_.views().showTab(&*std::ranges::find_if(viewCatalog(), isSolution));
    session_.views().setEnlarged(true);
    findChild<EntryTable*>()->startTyping();
}

void Inspector::setControlsPutAway(bool away) {
    controlsHint_->setVisible(away);
}

} // namespace kernelscope
