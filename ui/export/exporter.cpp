#include "ui/export/exporter.h"

#include "core/text/number_text.h"
#include "ui/picture/ticks.h"

namespace kernelscope {

Exporter::Exporter(PictureOrder order) : order_(std::move(order)) {
    if (order_.wholeRun || formatOf(order_.path) == Format::Gif) {
        chooseSteps(order_.wholeRun.value_or(StepChoice()));
    }
    sink_ = makeSink(order_.path, order_.size, steps_);
}

void Exporter::chooseSteps(StepChoice choice) {
    using enum StepChoice::Kind;
    const Run& run = *order_.figure.run;
    if (!run.pairs.empty()) {
        throw InputError("only a pair of classes has steps. Pick one, as with --pair 1,2.");
    }
    const std::size_t last = run.steps.size();
    const bool perceptron = run.rules.method == Method::Perceptron;
    if (choice.kind == Automatic) {
        const bool fewUpdates =
            perceptron && last > mostByDefault && run.steps.changesUpTo(last) <= mostByDefault;
        choice = {
            fewUpdates ? Updates : Every,
            static_cast<std::size_t>(roundStep(std::max(1.0, static_cast<double>(last) / mostByDefault)))};
    }
    if (choice.kind == Passes && !perceptron) {
        throw InputError("only the perceptron has passes. Give a number of steps.");
    }
    const std::size_t stride = choice.kind == Passes ? run.set.size() : choice.stride;
    for (steps_ = {0}; steps_.back() < last;) {
        steps_.push_back(choice.kind == Updates ? run.steps.nextUpdate(steps_.back())
                                                : steps_.back() + std::min(stride, last - steps_.back()));
        if (steps_.size() > mostPictures) {
            throw InputError("that is more than the limit of " + countText(mostPictures) +
                             " pictures, for a run of " + countText(last, "step") +
                             ". Choose a longer stride.");
        }
    }
    if (steps_.size() <= last) {
        thinning_ = choice.kind == Updates
                        ? tr("one picture for each update")
                        : tr("one picture every %1").arg(toQString(countText(stride, "step")));
    }
}

bool Exporter::work(Monitor& monitor) {
    if (painted_ > 0) {
        sink_->store();
    }
    monitor.throwIfCancelled();
    if (painted_ == total()) {
        sink_->finish();
        return false;
    }
    Figure figure = order_.figure;
    if (!steps_.empty()) {
        figure.step = steps_[painted_];
        figure.footnote =
            tr("Step %1 of %2").arg(toQString(countText(figure.step)), toQString(countText(steps_.back()))) +
            (thinning_.isEmpty() ? "" : "  ·  " + thinning_);
    }
    const Format format = formatOf(order_.path);
    prepared_ = std::make_unique<PreparedFigure>(
        std::move(figure), order_.size,
        format == Format::Svg || format == Format::Pdf ? Page::Medium::Vectors : Page::Medium::Pixels,
        prepared_.get(), monitor);
    return true;
}

void Exporter::paint(FigurePainter& painter) {
    sink_->paint(painter, *prepared_);
    if (++painted_ == total()) {
        sink_->endPainting();
    }
}

} // namespace kernelscope
