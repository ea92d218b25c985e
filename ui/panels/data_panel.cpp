#include "ui/panels/data_panel.h"

#include "ui/panels/parameter_form.h"
#include "ui/picture/markers.h"
#include "ui/sheets/catalog.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/painted_button.h"
#include "ui/widgets/segments.h"

#include <QHBoxLayout>
#include <QMenu>

namespace kernelscope {
namespace {

void paintThumbnail(QPainter& painter, const PaintedButton& button, const Dataset& dataset) {
    const QRect plate(0, 0, button.width(), button.height() - 19);
    button.paintPlate(painter, plate);
    const bool few = dataset.size() <= 4;
    const int inset = few ? 14 : 7;
    const Viewport viewport = Camera{boundingBox(dataset.positions())}.viewport(plate.width() - 2 * inset,
                                                                                plate.height() - 2 * inset);
    for (const Point& point : dataset.points()) {
        const Pixel p = viewport.toPixel(point.position);
        paintShape(painter, {p.x + inset, p.y + inset}, point.classIndex, few ? 3.6 : 1.3);
    }
    painter.setPen(button.isChecked() ? theme::ink : theme::muted);
    painter.setFont(theme::textFont(12));
    painter.drawText(button.rect(), Qt::AlignHCenter | Qt::AlignBottom, button.name());
}

void paintClassButton(QPainter& painter, const PaintedButton& button, ClassIndex index, const QString& hint) {
    button.paintPlate(painter, button.rect());
    paintShape(painter, {18, button.height() / 2.0}, index, 7);
    const QRect text = button.rect().adjusted(32, 0, -9, 0);
    painter.setFont(theme::textFont(13, QFont::DemiBold));
    const bool roomForHint = painter.fontMetrics().horizontalAdvance(button.name()) + 30 <= text.width();
    painter.setPen(theme::ink);
    painter.drawText(text, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(button.name(), Qt::ElideRight, text.width()));
    painter.setFont(theme::textFont(11));
    painter.setPen(theme::muted);
    painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight, roomForHint ? hint : QString());
}

} // namespace

DataPanel::DataPanel(Session& session)
    : Section(tr("Data"), tr("All the examples.")), session_(session),
      form_(new ParameterForm(session.document(), ParameterForm::Folding::All)), tools_(new Segments) {
    addExamples();
    addClassButtons();
    addTools();
    column()->addWidget(form_);
    connect(form_, &ParameterForm::edited, this, &DataPanel::regenerate);
    connect(&session.document(), &Document::changed, this, &DataPanel::refresh);
    connect(&session.selection(), &Selection::changed, this, &DataPanel::refresh);
    refresh();
}

void DataPanel::addExamples() {
    auto* row = new QHBoxLayout;
    row->setSpacing(7);
    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    for (const ExampleType& type : exampleCatalog()) {
        menu->addAction(toQString(type.title), this, [this, &type] { load(type); })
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
    more()->setMenu(menu);
    column()->addLayout(row);
}

void DataPanel::addClassButtons() {
    auto* row = new QHBoxLayout;
    row->setSpacing(7);
    for (const ClassIndex index : {1U, 0U}) {
        const auto face = [index](QPainter& painter, const PaintedButton& button) {
            paintClassButton(painter, button, index, button.isChecked() ? tr("click") : tr("right"));
        };
        auto* button =
            new PaintedButton({}, tr("The class that a click adds. A right-click adds the other."), face);
        button->setCheckable(true);
        button->setFixedHeight(34);
        connect(button, &QAbstractButton::clicked, this, [this, index] {
            session_.selection().setDrawingClass(index);
            refresh();
        });
        row->addWidget(button);
        classButtons_[index] = button;
    }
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
        if (session_.selection().tool() == ToolKind::Probe) {
            session_.views().showTab(&parseView("probe").entry());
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
    session_.selection().select(std::nullopt);
    session_.document().edit(tr("Load Example"), [&type](Scene& scene) {
        Scene example = exampleScene(Example(type));
        if (&example.learner.type() != &scene.learner.type()) {
            example.learner = scene.learner;
        }
        scene = std::move(example);
    });
    session_.document().forgetFile();
    setExample(Example(type));
    emit exampleLoaded();
}

void DataPanel::regenerate(std::size_t parameter, double value) {
    if (example_) {
        example_->set(parameter, value);
        generated_ = example_->type().generate(*example_);
        session_.document().edit(tr("Change Example"), [this](Scene& scene) { scene.data = generated_; });
        refresh();
    }
}

void DataPanel::refresh() {
    const Dataset& dataset = session_.document().scene().data;
    const Example* intact = example_ && dataset == generated_ ? &*example_ : nullptr;
    for (const auto& [type, thumbnail] : thumbnails_) {
        thumbnail->setChecked(intact != nullptr && type == &intact->type());
    }
    if (intact != nullptr) {
        form_->showSettings(*intact);
    }
    form_->setVisible(intact != nullptr && !intact->entry().parameters.empty());
    for (const ClassIndex index : {0U, 1U}) {
        classButtons_[index]->setName(theme::classTitle(dataset, index).simplified());
        classButtons_[index]->setChecked(index == session_.selection().drawingClass());
    }
    tools_->setCurrent(static_cast<int>(session_.selection().tool()));
}

} // namespace kernelscope
