#include "ui/panels/learner_panel.h"

#include "core/text/number_text.h"
#include "ui/panels/parameter_form.h"
#include "ui/panes/view_catalog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/segments.h"

#include <QMenu>
#include <QVBoxLayout>

namespace kernelscope {

LearnerPanel::LearnerPanel(Session& session)
    : Section(tr("Learner"), tr("The rest of the family: ν-SVM, one-class, regression, kernel PCA and CCA, "
                                "kernel learning, a neural network and two baselines.")),
      session_(session), choices_(new Segments), name_(makeLabel(LabelRole::Heading)),
      range_(makeLabel(LabelRole::Hint)),
      form_(new ParameterForm(session.document(), ParameterForm::Folding::Advanced)),
      newStart_(
          makeButton(ButtonRole::Plain, tr("New start"), tr("Train again from other random weights (W)."))) {
    setObjectName("lastSection");
    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    for (const LearnerType& type : learnerCatalog()) {
        if (type.featured) {
            choices_->add(static_cast<int>(&type - learnerCatalog().data()), toQString(type.title),
                          toQString(type.help));
        } else {
            menu->addAction(toQString(type.title), this, [this, &type] { choose(type); })
                ->setToolTip(toQString(type.help));
        }
    }
    more()->setMenu(menu);
    range_->setAccessibleName(tr("Feasible range"));
    range_->setWordWrap(true);
    for (QWidget* widget : std::initializer_list<QWidget*>{choices_, name_, newStart_, form_, range_}) {
        column()->addWidget(widget);
    }
    connect(choices_, &Segments::chosen, this,
            [this](int chosen) { choose(learnerCatalog()[static_cast<std::size_t>(chosen)]); });
    connect(form_, &ParameterForm::edited, this, [this](std::size_t index, double value) {
        Learner learner = session_.document().scene().learner;
        learner.set(index, value);
        setLearner(learner);
    });
    connect(newStart_, &QPushButton::clicked, &session, &Session::takeNewStart);
    connect(&session.document(), &Document::changed, this, &LearnerPanel::refresh);
    connect(&session, &Session::frameChanged, this, &LearnerPanel::showFeasibleRange);
    range_->hide();
    refresh();
}

void LearnerPanel::choose(const LearnerType& type) {
    setLearner(remembered_.recall(type));
    if (!type.ownView.empty()) {
        session_.views().showTab(&parseView(type.ownView).type());
    }
}

void LearnerPanel::setLearner(const Learner& learner) {
    session_.document().edit(tr("Change Learner"), [&learner](Scene& scene) { scene.learner = learner; });
}

void LearnerPanel::refresh() {
    const Learner& learner = session_.document().scene().learner;
    remembered_.keep(learner);
    choices_->setCurrent(static_cast<int>(&learner.type() - learnerCatalog().data()));
    showError(name_, learner.entry().featured ? QString() : toQString(learner.entry().title));
    newStart_->setVisible(learner.type().hasRandomStart);
    form_->showSettings(learner);
}

void LearnerPanel::showFeasibleRange() {
    const std::optional<FeasibleRange> feasible = session_.frame()->run().feasible;
    if (feasible) {
        form_->showFeasible(feasible->key, feasible->range);
        showError(range_, tr("These points allow %1 < %2 ≤ %3.")
                              .arg(toQString(handText(feasible->range.low)), toQString(feasible->symbol),
                                   toQString(handText(feasible->range.high))));
    } else if (!range_->isHidden()) {
        form_->showFeasible({}, {});
        showError(range_, {});
    }
}

} // namespace kernelscope
