#include "ui/views/steps/step_cards.h"

#include "ui/style/theme.h"
#include "ui/style/typeset.h"

namespace kernelscope {

StepCards::StepCards(const Frame& frame) {
    const Run& run = frame.run();
    if (!run.pairs.empty()) {
        step_ = {{tr("One against one").toStdString(),
                  {say(tr("Each pair of classes is trained by itself. A place goes to the class with the "
                          "most votes, and a tie to the earliest.")),
                   say(tr("Pick a pair to step through, under the canvas or with C."))}}};
        return;
    }
    if (frame.now) {
        step_ = run.story->cards(frame.onShow());
        table_ = run.story->table(frame.onShow());
        isByBeat_ = frame.onShow().beat.has_value();
        model_ = run.story->aboutModel(frame.onShow());
        model_.insert(model_.begin(), run.story->formula(*frame.now));
        for (const Warning& warning : run.warnings) {
            model_.push_back(math::words(warning.sentence));
        }
    }
    if (step_.empty()) {
        step_ = {{tr("No steps to show").toStdString(), {math::words(run.verdict.message())}}};
    } else if (step_.size() > 1 || frame.isPending()) {
        for (std::size_t k = 0; k < step_.size(); ++k) {
            step_[k].title = std::to_string(k + 1) + "  " + step_[k].title;
        }
    } else if (!frame.before && run.stepCount() > 0) {
        step_.front().lines.push_back(say(tr("Press → for the first step, or Space to play.")));
    }
}

QString StepCards::plainText() const {
    QStringList lines;
    const auto add = [&lines](const std::vector<Formula>& formulas) {
        for (const Formula& formula : formulas) {
            lines << toQString(kernelscope::plainText(formula));
        }
    };
    for (const Card& card : step_) {
        lines << toQString(card.title);
        add(card.lines);
    }
    add(model_);
    for (const StepTable::Row& row : table_.rows) {
        QStringList cells;
        for (const Formula& cell : row.cells) {
            cells << toQString(kernelscope::plainText(cell));
        }
        lines << cells.join(" | ");
    }
    return lines.join('\n');
}

} // namespace kernelscope
