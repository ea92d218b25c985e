#include "ui/export/run_pages.h"

#include "core/base/error.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/training/timeline.h"
#include "ui/export/formats.h"
#include "ui/export/solution_pages.h"
#include "ui/paint/ticks.h"
#include "ui/style/theme.h"
#include "ui/views/solution/solution_view.h"

namespace kernelscope {

namespace {

void chooseSteps(const Timeline& timeline, StepChoice choice, PageOrder& order) {
    using enum StepChoice::Kind;
    constexpr std::size_t most = StepChoice::mostByDefault;
    if (std::ranges::any_of(timeline.runs, [](const RunPointer& run) { return !run->pairs.empty(); })) {
        throw InputError(translated("only a pair of classes has steps. Pick one, as with --pair 1,2."));
    }
    const std::size_t last = timeline.lastStep();

    if (choice.kind == Automatic) {
        const bool fewUpdates = last > most && !timeline.updates(most).empty();
        choice = {fewUpdates ? Updates : Every,
                  static_cast<std::size_t>(roundStep(std::max(1.0, static_cast<double>(last) / most)))};
    }
    if (choice.kind == Passes && timeline.passLength() == 0) {
        throw InputError(translated("this learner has no passes. Give a number of steps."));
    }
    const std::size_t stride = choice.kind == Passes ? timeline.passLength() : choice.stride;
    std::vector<std::size_t>& steps = order.numbers;
    for (steps = {0}; steps.back() < last;) {
        steps.push_back(choice.kind == Updates ? timeline.nextUpdate(steps.back())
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

PageOrder runPages(const Figures& figures, const QString& path, const FigureLook& look,
                   std::optional<StepChoice> wholeRun) {
    if (formatOf(path) == Format::Pdf &&
        std::ranges::all_of(figures, [](const Figure& figure) { return isSolution(figure.view.type()); })) {
        return solutionPages(figures, path, look);
    }
    const QSize size = look.size();
    PageOrder order{path, size, figures.front().theme};
    order.centimetres = look.centimetres;
    if (wholeRun || formatOf(path) == Format::Gif) {
        Timeline timeline;
        std::ranges::transform(figures, std::back_inserter(timeline.runs), &Figure::run);
        chooseSteps(timeline, wholeRun.value_or(StepChoice()), order);
    }
    order.prepare = [shown = look.appliedTo(figures), size, steps = order.numbers, thinning = order.thinning,
                     prepared = std::shared_ptr<PreparedPanes>()](std::size_t page, Page::Medium medium,
                                                                  Monitor& monitor) mutable -> Painting {
        if (!steps.empty()) {
            for (Figure& figure : shown) {
                figure.step = steps[page];
            }
            shown.back().footnote =
                QCoreApplication::translate("Export", "Step %1 of %2")
                    .arg(toQString(countText(steps[page])), toQString(countText(steps.back()))) +
                (thinning.isEmpty() ? "" : " · " + thinning);
        }
        prepared = std::make_shared<PreparedPanes>(shown, size, medium, prepared.get(), monitor);
        return [prepared](Page& target, FigurePainter& painter) { painter.paint(target, *prepared); };
    };
    return order;
}

} // namespace kernelscope
