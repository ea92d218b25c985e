#include "ui/views/solution/solution_view.h"

#include "core/analysis/hand_solution.h"
#include "core/base/error.h"
#include "core/text/translation.h"
#include "ui/views/common/view_content.h"
#include "ui/views/solution/solution_layout.h"

#include <QCoreApplication>

namespace kernelscope {

namespace {

class SolutionContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(SolutionContent)

public:
    explicit SolutionContent(const Run& run) : cards_(solutionCards(run)) {}

    static ContentPointer make(const ContentRequest& request, Monitor& /*monitor*/) {
        const Run& run = *request.frame->request.run;
        if (request.frame->request.overlays.bare) {
            return whyUnavailable(tr("The model is hidden."),
                                  tr("Turn off Hide the Model, under Overlays, to see its solution."));
        }
        if (run.scene.data.size() == 0) {
            return whyUnavailable(
                tr("There are no points yet."),
                tr("Type, paste or click points of both classes. The solution follows as you go."));
        }
        try {
            return std::make_shared<SolutionContent>(run);
        } catch (const InputError& error) {
            return whyUnavailable(tr("There is no solution to show."), sentenceCase(error.what()));
        }
    }

    void paint(ViewPainter& out) const override {
        constexpr double leastWidth = 380;
        constexpr double gap = 12;
        const double count = std::max(1.0, std::floor(out.width() / leastWidth));
        const double width = std::floor((out.width() + gap) / count - gap);
        const SolutionLayout layout(cards_, {width, infinity}, out.inHall() ? hallFormulaSize + 1 : 17);
        const std::vector<SolutionLayout::Column> columns = layout.balanced(static_cast<std::size_t>(count));
        QPointF corner =
            out.take(std::ranges::max(columns, {}, &SolutionLayout::Column::height).height).topLeft();
        for (const SolutionLayout::Column& column : columns) {
            layout.paint(out.painter(), out.theme(), column, corner);
            corner.rx() += width + gap;
        }
        for (const Card& card : cards_) {
            out.note(math::words(card.title));
            for (const Formula& line : card.lines) {
                out.note(line);
            }
        }
    }

private:
    std::vector<Card> cards_;
};

} // namespace

std::vector<Card> solutionCards(const Run& run) {
    std::vector<Card> cards{handAnswer(run)};
    for (SolutionPart& part : handSolution(run)) {
        part.card.title.insert(0, std::to_string(cards.size()).append("  "));
        cards.push_back(std::move(part.card));
    }
    return cards;
}

ViewType solutionViewType() {
    ViewType type{
        {"solution",
         "",
         translated("Solution"),
         translated("A small SVM worked as on paper: the dual, α, w, b, each point's y·f and the margin."),
         false,
         {}},
        &SolutionContent::make};
    type.needsSteps = true;
    return type;
}

bool isSolution(const ViewType& type) {
    return type.make == &SolutionContent::make;
}

} // namespace kernelscope
