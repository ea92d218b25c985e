#include "ui/panels/slice_controls.h"

#include "core/text/number_text.h"
#include "core/text/utf8.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/segments.h"
#include "ui/widgets/slider.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace kernelscope {

namespace {

constexpr int sliderSteps = 100;
constexpr std::array axisKeys{"across", "up"};

} // namespace

SliceControls::SliceControls(Session& session)
    : session_(session), pictures_(new Segments),
      axes_{makeChoice(tr("Across"), {}), makeChoice(tr("Up"), {})}, axesRow_(makeRow()),
      area_(scrolling(new QWidget)) {
    ViewState* views = &session.views();
    pictures_->add(0, tr("Along w"), tr("The exact picture: up is f/‖w‖, so each item is on its true side."));
    pictures_->add(1, tr("Slice"), tr("Two features on the axes. The sliders fix the others."));
    connect(pictures_, &Segments::chosen, this, [this, views](int id) {
        views->set(views->canvas(), "slice", id);
        session_.fitCamera();
    });
    for (std::size_t axis = 0; axis < 2; ++axis) {
        axes_[axis]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        axesRow_->layout()->addWidget(axes_[axis]);
        connect(axes_[axis], &QComboBox::activated, this, [this, views, axis](int feature) {
            // The feature of the other axis changes places with this one's.
            Settings settings = views->settingsOf(views->canvas());
            if (feature == axes_[1 - axis]->currentIndex()) {
                settings.set(axisKeys[1 - axis], settings.number(axisKeys[axis]));
            }
            settings.set(axisKeys[axis], feature + 1);
            views->setSettings(settings);
        });
    }
    area_->setFixedHeight(132);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{pictures_, axesRow_, area_}) {
        column->addWidget(widget);
    }
    connect(views, &ViewState::changed, this, &SliceControls::refresh);
    connect(&session.document(), &Document::changed, this, &SliceControls::refresh);
}

void SliceControls::showEvent(QShowEvent* /*event*/) {
    refresh();
}

std::vector<double> SliceControls::sliceVector() const {
    const ItemPointer& given = session_.views().probeItem();
    return (given && given->kind() == ItemKind::Vector && given->vector().size() == rows_.size() ? given
                                                                                                 : mean_)
        ->vector();
}

void SliceControls::refresh() {
    const Dataset& dataset = session_.document().scene().data;
    if (!isVisible() || dataset.kind() != ItemKind::Vector) {
        return;
    }
    const std::optional<std::array<std::size_t, 2>> axes = sliceAxes(session_.overlays(), dataset);
    pictures_->setCurrent(axes ? 1 : 0);
    axesRow_->setVisible(axes.has_value());
    area_->setVisible(axes.has_value());
    if (!axes) {
        return;
    }
    const std::optional<ClassPair> pair = session_.views().pair();
    const bool isRebuilt = !built_ || !(built_->data == dataset);
    if (isRebuilt) {
        rebuild(dataset);
    }
    // The slice of a pair starts at that pair's mean.
    if (std::exchange(meanPair_, pair) != pair || isRebuilt) {
        mean_ = meanVector(
            pair && std::ranges::count(dataset.classPairs(), *pair) > 0 ? dataset.pairOnly(*pair) : dataset);
    }
    built_ = session_.document().sharedScene();
    axes_[0]->setCurrentIndex(static_cast<int>(axes->front()));
    axes_[1]->setCurrentIndex(static_cast<int>(axes->back()));
    const std::vector<double> x = sliceVector();
    for (std::size_t k = 0; k < rows_.size(); ++k) {
        const FeatureRow& row = rows_[k];
        for (QWidget* widget : std::initializer_list<QWidget*>{row.name, row.slider, row.value}) {
            widget->setVisible(std::ranges::count(*axes, k) == 0);
        }
        const double share = (x[k] - row.range.low) / (row.range.high - row.range.low);
        row.slider->showValue(std::isfinite(share) ? qRound(sliderSteps * std::clamp(share, 0.0, 1.0)) : 0);
        row.value->setText(toQString(decimalText(x[k])));
    }
}

void SliceControls::rebuild(const Dataset& dataset) {
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(0, 0, 4, 0);
    grid->setVerticalSpacing(2);
    grid->setAlignment(Qt::AlignTop);
    grid->setColumnMinimumWidth(2, 48);
    mean_ = meanVector(dataset);
    rows_.clear();
    QStringList names;
    for (std::size_t k = 0; k < dataset.form().features.size(); ++k) {
        names << toQString(abridged(dataset.form().features[k], 16));
        FeatureRow row{makeLabel(LabelRole::Muted, names.back()),
                       new Slider,
                       makeLabel(LabelRole::Muted),
                       {mean_->vector()[k], mean_->vector()[k]}};
        for (const Point& point : dataset.points()) {
            row.range = {std::min(row.range.low, point.item->vector()[k]),
                         std::max(row.range.high, point.item->vector()[k])};
        }
        row.slider->setRange(0, sliderSteps);
        row.slider->setAccessibleName(tr("Slice at %1").arg(names.back()));
        connect(row.slider, &QSlider::valueChanged, this, [this, k](int position) { slide(k, position); });
        grid->addWidget(row.name, static_cast<int>(k), 0);
        grid->addWidget(row.slider, static_cast<int>(k), 1);
        grid->addWidget(row.value, static_cast<int>(k), 2);
        rows_.push_back(row);
    }
    area_->setWidget(content);
    for (QComboBox* box : axes_) {
        box->clear();
        box->addItems(names);
    }
}

void SliceControls::slide(std::size_t feature, int position) {
    std::vector<double> x = sliceVector();
    const auto [low, high] = rows_[feature].range;
    x[feature] = roundedToDigits(
        snapToZero(std::lerp(low, high, static_cast<double>(position) / sliderSteps), std::abs(low)), 10);
    session_.views().setProbeItem(makeItem(std::move(x)));
}

} // namespace kernelscope
