#include "ui/panels/data_panel.h"

#include "ui/paint/markers.h"
#include "ui/panels/class_buttons.h"
#include "ui/panels/parameter_form.h"
#include "ui/panels/test_point_actions.h"
#include "ui/panes/view_catalog.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/key_names.h"
#include "ui/widgets/painted_button.h"
#include "ui/widgets/segments.h"

#include <QHBoxLayout>
#include <QMenu>

namespace kernelscope {
namespace {

void paintThumbnail(QPainter& painter, const PaintedButton& button, const Dataset& dataset) {
    const Theme& theme = theme::applied();
    const QRect plate(0, 0, button.width(), button.height() - 19);
    button.paintPlate(painter, plate);
    const bool few = dataset.size() <= 4;
    const int inset = few ? 14 : 7;
    paintScatter(painter, theme, plate.adjusted(inset, inset, -inset, -inset), dataset, few ? 3.6 : 1.3,
                 true);
    painter.setPen(button.isChecked() ? theme.ink : theme.muted);
    painter.setFont(theme::textFont(12));
    painter.drawText(button.rect(), Qt::AlignHCenter | Qt::AlignBottom, button.name());
}

} // namespace

DataPanel::DataPanel(Session& session)
    : Section(tr("Data"), tr("All the examples, and test points.")), session_(session),
      standardise_(makeButton(ButtonRole::Toggle, tr("Standardise the axes"),
                              tr("Scale each axis to mean 0 and variance 1, so that the kernel sees both. "
                                 "Press again to go back."))),
      form_(new ParameterForm(session.document(), ParameterForm::Folding::All)), tools_(new Segments) {
    check_ = makeButton(
        ButtonRole::Link, tr("Check my calculation"),
        withLocalKeyNames(tr("Type your own points, and see their SVM worked as on paper (Ctrl+K).")));
    check_->setAccessibleName(check_->text());
    connect(check_, &QPushButton::clicked, this, &DataPanel::wantsToCheck);
    addToHeading(check_);
    addExamples();
    column()->addWidget(new ClassButtons(session));
    addTools();
    column()->addWidget(standardise_);
    column()->addWidget(form_);
    connect(standardise_, &QPushButton::clicked, this, [this](bool on) {
        session_.document().setStandardised(on);
        refresh();
    });
    connect(&session.document(), &Document::gestureEnded, this, &DataPanel::refresh);
    connect(form_, &ParameterForm::edited, this, &DataPanel::regenerate);
    connect(&session.document(), &Document::changed, this, &DataPanel::refresh);
    connect(&session.selection(), &Selection::changed, this, &DataPanel::refresh);
    refresh();
}

void DataPanel::resizeEvent(QResizeEvent* /*event*/) {
    check_->setText(width() < 272 ? tr("Check my work") : check_->accessibleName());
}

void DataPanel::addExamples() {
    auto* row = new QHBoxLayout;
    row->setSpacing(7);
    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    auto* others = new QMenu(tr("For the Other Learners"), this);
    others->setToolTipsVisible(true);
    auto* items = new QMenu(tr("Beyond the Plane"), this);
    items->setToolTipsVisible(true);
    ItemKind lastKind = ItemKind::Vector;
    for (const ExampleType& type : exampleCatalog()) {
        const bool classic = parseLearner(type.learner).entry().featured;
        QMenu* own = classic ? menu : others;
        if (type.kind != ItemKind::Point) {
            own = items;
            if (std::exchange(lastKind, type.kind) != type.kind) {
                items->addSeparator();
            }
        }
        own->addAction(toQString(type.title), this, [this, &type] { load(type); })
            ->setToolTip(toQString(type.help));
        if (!type.featured) {
            continue;
        }
        const auto face = [dataset = type.generate(Example(type))](QPainter& painter,
                                                                   const PaintedButton& button) {
            paintThumbnail(painter, button, dataset);
        };
        auto* thumbnail = new PaintedButton(toQString(type.title), toQString(type.help), face);
        thumbnail->setCheckable(true);
        thumbnail->setFixedHeight(72);
        connect(thumbnail, &QAbstractButton::clicked, this, [this, &type] { load(type); });
        row->addWidget(thumbnail);
        thumbnails_[&type] = thumbnail;
    }
    menu->addMenu(others);
    menu->addMenu(items);
    menu->addSeparator();
    new TestPointActions(session_, *menu, [this] { return example_; });
    more()->setMenu(menu);
    connect(&session_.document(), &Document::replaced, this, [this] { example_.reset(); });
    column()->addLayout(row);
}

void DataPanel::addTools() {
    tools_->add(static_cast<int>(ToolKind::Point), tr("Point"),
                tr("Click to add a point, and drag to move it (Shift snaps to the grid). Double-click flips "
                   "its class; right-click removes it."));
    tools_->add(static_cast<int>(ToolKind::Spray), tr("Spray"),
                tr("Hold the button down to scatter points. The right button sprays the other class."));
    tools_->add(static_cast<int>(ToolKind::Erase), tr("Erase"), tr("Sweep over points to remove them."));
    tools_->add(static_cast<int>(ToolKind::Probe), tr("Probe"),
                tr("Click or drag anywhere to see f there taken apart."));
    connect(tools_, &Segments::chosen, this, [this](int id) {
        session_.selection().setTool(static_cast<ToolKind>(id));
        const ViewType* open = session_.views().tab();
        if (session_.selection().tool() == ToolKind::Probe && (open == nullptr || !open->needsProbe)) {
            session_.views().showTab(&parseView("probe").type());
        }
    });
    column()->addWidget(tools_);
}

void DataPanel::setExample(const Example& example) {
    example_ = example;
    generated_ = example.type().generate(example);
    refresh();
}

// A lecturer who has switched to another learner means to try that one on the new data.
void DataPanel::load(const ExampleType& type) {
    // The user's own points stay within reach of undo, and stay unsaved.
    const bool holdsWork = session_.document().isModified() && intactExample() == nullptr;
    session_.selection().select(std::nullopt);
    const std::size_t active = session_.document().activePane();
    session_.document().editComparison(tr("Load Example"), [&](Comparison& comparison) {
        Scene example = exampleScene(Example(type));
        const Scene before = comparison.sceneOf(active);
        const Scene other = comparison.sceneOf(1 - active);
        // Some of the rarer learners need the plane, so only the first screen's follow to other items.
        const bool eitherSuits = example.learner.entry().featured &&
                                 before.rules().task == Task::Classification &&
                                 (example.data.liesInPlane() || before.learner.entry().featured);
        if (eitherSuits && &example.learner.type() != &before.learner.type()) {
            example.learner = before.learner;
        }
        // What the panes had in common they keep in common, so that they still differ in one thing only.
        const ModelChoice own{example.kernel, example.learner};
        const ModelChoice others{other.kernel == before.kernel ? own.kernel : other.kernel,
                                 other.learner == before.learner ? own.learner : other.learner};
        comparison.scene = (active == 0 ? own : others).on(example.data);
        if (comparison.beside) {
            comparison.beside = active == 0 ? others : own;
        }
    });
    session_.document().forgetFile();
    if (!holdsWork) {
        emit exampleChosen();
    }
    setExample(Example(type));
    // Strings and graphs are edited in the list, and a slice is chosen there.
    if (const Dataset& dataset = session_.document().scene().data; !dataset.liesInPlane()) {
        session_.views().setPair(std::nullopt);
        session_.views().showTab(dataset.form().imageWidth > 0 && !dataset.hasManyClasses()
                                     ? &parseView("support").type()
                                     : nullptr);
    }
    emit exampleLoaded();
}

void DataPanel::regenerate(std::size_t parameter, double value) {
    if (example_) {
        example_->set(parameter, value);
        generated_ = example_->type().generate(*example_);
        Document& document = session_.document();
        const bool holdsWork = document.isModified() || document.hasSceneFile();
        document.edit(tr("Change Example"), [this](Scene& scene) { scene.data = generated_; });
        if (!holdsWork) {
            emit exampleChosen();
        }
        refresh();
    }
}

const Example* DataPanel::intactExample() const {
    const Dataset& dataset = session_.document().scene().data;
    return example_ && dataset.points() == generated_.points() && dataset.classes() == generated_.classes()
               ? &*example_
               : nullptr;
}

void DataPanel::refresh() {
    const Dataset& dataset = session_.document().scene().data;
    const Example* intact = intactExample();
    for (const auto& [type, thumbnail] : thumbnails_) {
        thumbnail->setChecked(intact != nullptr && type == &intact->type());
    }
    if (intact != nullptr) {
        form_->showSettings(*intact);
    }
    form_->setVisible(intact != nullptr && !intact->entry().parameters.empty());
    standardise_->setChecked(dataset.isStandardised());
    tools_->setVisible(!dataset.hasItems());
    if (!session_.document().inGesture()) {
        standardise_->setVisible(dataset.isStandardised() || dataset.hasUnequalRanges());
    }
    tools_->setCurrent(static_cast<int>(session_.selection().tool()));
}

} // namespace kernelscope
