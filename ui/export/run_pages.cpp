#include "ui/export/run_pages.h"

#include "core/base/error.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/export/formats.h"
#include "ui/paint/ticks.h"
#include "ui/style/theme.h"

namespace kernelscope {

namespace {

void chooseSteps(const Run& run, StepChoice choice, PageOrder& order) {
    using enum StepChoice::Kind;
    constexpr std::size_t most = StepChoice::mostByDefault;
    if (!run.pairs.empty()) {
        throw InputError(translated("only a pair of classes has steps. Pick one, as with --pair 1,2."));
    }
    const std::size_t last = run.stepCount();

    if (choice.kind == Automatic) {
        const bool fewUpdates = run.hasPasses() && last > most && run.history->updatesUpTo(last) <= most;
        choice = {fewUpdates ? Updates : Every,
                  static_cast<std::size_t>(roundStep(std::max(1.0, static_cast<double>(last) / most)))};
    }
    if (choice.kind == Passes && !run.hasPasses()) {
        throw InputError(translated("only the perceptron has passes. Give a number of steps."));
    }
    const std::size_t stride = choice.kind == Passes ? run.history->passLength() : choice.stride;
    std::vector<std::size_t>& steps = order.numbers;
    for (steps = {0}; steps.back() < last;) {
        steps.push_back(choice.kind == Updates ? run.history->nextUpdate(steps.back())
                                               : steps.back() + std::min(stride, last - steps.back()));
        if (steps.size() > StepChoice::mostPictures) {
            throw InputError(translated(
                "that is more than the limit of %1 pictures, for a run of %2. Choose a longer stride.",
                countText(StepChoice::mostPictures),
                countText(last, translated("step"), translated("steps"))));
        }
    }
    if (steps.size() <= last) {
        order.thinning =
            choice.kind == Updates
                ? QCoreApplication::translate("Export", "one picture for each update")
                : QCoreApplication::translate("Export", "one picture every %1")
                      .arg(toQString(countText(stride, translated("step"), translated("steps"))));
    }
}

} // namespace

PageOrder runPages(const Figure& figure, const QString& path, QSize size,
                   std::optional<StepChoice> wholeRun) {
    PageOrder order{path, size, figure.theme};
    if (wholeRun || formatOf(path) == Format::Gif) {
        chooseSteps(*figure.run, wholeRun.value_or(StepChoice()), order);
    }
    order.prepare = [shown = figure, size, steps = order.numbers, thinning = order.thinning,
                     prepared = std::shared_ptr<PreparedFigure>()](std::size_t page, Page::Medium medium,
                                                                   Monitor& monitor) mutable -> Painting {
        if (!steps.empty()) {
            shown.step = steps[page];
            shown.footnote = QCoreApplication::translate("Export", "Step %1 of %2")
                                 .arg(toQString(countText(shown.step)), toQString(countText(steps.back()))) +
                             (thinning.isEmpty() ? "" : " · " + thinning);
        }
        prepared = std::make_shared<PreparedFigure>(shown, size, medium, prepared.get(), monitor);
        return [prepared](Page& target, FigurePainter& painter) { painter.paint(target, *prepared); };
    };
    return order;
}

} // namespace kernelscope
