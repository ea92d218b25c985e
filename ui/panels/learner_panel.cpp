#include "ui/panels/learner_panel.h"

#include "ui/panels/parameter_form.h"
#include "ui/theme.h"
#include "ui/widgets/segments.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace kernelscope {

LearnerPanel::LearnerPanel(Document& document)
    : Section(tr("Learner"), tr("The bias and the other conventions in which textbooks differ.")),
      document_(document), choices_(new Segments),
      form_(new ParameterForm(document, ParameterForm::Folding::Advanced)) {
    setObjectName("lastSection");
    int id = 0;
    for (const LearnerType& type : learnerCatalog()) {
        choices_->add(id++, toQString(type.title), toQString(type.help));
    }
    column()->addWidget(choices_);
    column()->addWidget(form_);
    connect(more(), &QPushButton::clicked, form_, &ParameterForm::toggleUnfolded);
    connect(choices_, &Segments::chosen, this, [this](int chosen) {
        setLearner(remembered_.recall(learnerCatalog()[static_cast<std::size_t>(chosen)]));
    });
    connect(form_, &ParameterForm::edited, this, [this](std::size_t index, double value) {
        Learner learner = document_.scene().learner;
        learner.set(index, value);
        setLearner(learner);
    });
    connect(&document, &Document::changed, this, &LearnerPanel::refresh);
    refresh();
}

void LearnerPanel::setLearner(const Learner& learner) {
    document_.edit(tr("Change Learner"), [&learner](Scene& scene) { scene.learner = learner; });
}

void LearnerPanel::refresh() {
    const Learner& learner = document_.scene().learner;
    remembered_.keep(learner);
    choices_->setCurrent(static_cast<int>(&learner.type() - learnerCatalog().data()));
    form_->showSettings(learner);
}

} // namespace kernelscope
