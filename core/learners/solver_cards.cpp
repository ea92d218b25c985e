#include "core/learners/solver_cards.h"

#include "core/learners/kernel_story.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

namespace kernelscope {

namespace {

using namespace math;

Formula kernelEntry(std::size_t i, std::size_t j) {
    return var("k").sub(pointNumber(i) + text(i < 9 && j < 9 ? "" : ",") + pointNumber(j));
}

class SolverStep {
public:
    SolverStep(const ProgramHistory& history, const StepOnShow& shown)
        : history_(history), set_(*history.set), shown_(shown), step_(history.steps.step(shown.step)) {}

    std::vector<Card> cards() const {
        if (step_.kind == StepKind::Finish) {
            return {finish(), update(translated("Update")), objectiveCard(shown_)};
        }
        const char* title =
            step_.clipped ? translated("Update, clipped at a bound") : translated("Update, not clipped");
        return {pick(), stepLength(), update(title), objectiveCard(shown_)};
    }

private:
    // E is f less the value at which this variable would be free: y, y ∓ ε, or 0.
    double errorAt(std::size_t variable) const {
        return snapToZero(shown_.before->f[variable % set_.size()] - history_.program.target[variable], 1);
    }

    // A regression has an α and an α* for each point.
    Formula ofVariable(const Formula& symbol, std::size_t variable) const {
        const Formula plain = ofPoint(symbol, variable % set_.size());
        return variable < set_.size() ? plain : plain.sup(text("∗"));
    }

    Formula errorRule(std::size_t variable) const {
        const std::size_t i = variable % set_.size();
        Formula rule = fAtPoint(i);
        if (set_.rules.task != Task::Novelty) {
            rule += op("−") + ofPoint(var("y"), i);
        }
        if (history_.tube > 0 && !history_.nu) {
            rule += op(i == variable ? "+" : "−") + var("ε");
        }
        return rule;
    }

    Card pick() const {
        const bool isPair = step_.points.size() == 2;
        const auto numberOf = [this](std::size_t variable) {
            return std::to_string(variable % set_.size() + 1);
        };
        std::string why = isPair
                              ? translated("Of the points whose α can raise f, %1 has the lowest error. "
                                           "Point %2 is the partner that gains most.",
                                           numberOf(step_.points[0]), numberOf(step_.points[1]))
                              : translated("Of the points whose α can move, %1 is furthest from its margin.",
                                           numberOf(step_.points[0]));
        if (history_.program.fixesL1Norm) {
            why += translated(" Both must pull f the same way.");
        }
        if (set_.size() > reproducibleSize) {
            why += translated(" Settled points are set aside.");
        }
        Card card{isPair ? translated("Pick a pair") : translated("Pick a point"), {words(why)}};
        for (const std::size_t i : step_.points) {
            card.lines.push_back(ofVariable(var("E"), i) + op("=") + errorRule(i) + op("=") +
                                 number(errorAt(i)));
        }
        return card;
    }

    Card stepLength() const {
        const std::size_t first = step_.points.front();
        const std::size_t second = step_.points.back();
        const std::size_t i = first % set_.size();
        const std::size_t j = second % set_.size();
        Formula curvatureRule =
            kernelEntry(i, i) + (set_.rules.bias == BiasMode::Absorbed ? op("+") + text("1") : Formula());
        Formula slopeRule = text("|") + ofPoint(var("E"), i) + text("|");
        double curvature = set_.matrix->at(i, i);
        double slope = std::abs(errorAt(i));
        if (first != second) {
            const KernelMatrix& matrix = *history_.matrix;
            curvatureRule += op("+") + kernelEntry(j, j) + op("−") + text("2") + kernelEntry(i, j);
            slopeRule = brackets(ofVariable(var("E"), second) + op("−") + ofVariable(var("E"), first));
            curvature = snapToZero(matrix.at(i, i) + matrix.at(j, j) - 2 * matrix.at(i, j),
                                   std::abs(matrix.at(i, i)));
            slope = errorAt(second) - errorAt(first);
        }
        const Formula length =
            curvature > 0
                ? var("t") + op("=") + slopeRule + text("/") + var("η") + op("=") + number(slope / curvature)
                : words(translated("With η ≤ 0 the objective rises all the way to a bound."));
        return {translated("Best step"),
                {var("η") + op("=") + curvatureRule + op("=") + number(curvature), length}};
    }

    Card update(const char* title) const {
        Card card{title, {}, shown_.isSubject};
        const std::size_t listed = step_.points.size() <= 4 ? step_.points.size() : 3;
        for (const std::size_t i : std::span(step_.points).first(listed)) {
            card.lines.push_back(ofVariable(var("α"), i) + text(":  ") +
                                 changeOf(std::abs(shown_.before->dual->iterate.coef[i]),
                                          std::abs(shown_.now.dual->iterate.coef[i])));
        }
        if (listed < step_.points.size()) {
            card.lines.push_back(words(translated("and %1 more", countText(step_.points.size() - listed))));
        }
        return card;
    }

    Card finish() const {
        Card card{translated("Exact finish"),
                  {words(translated("SMO only creeps towards the optimum. This step solves for all free α at "
                                    "once, putting each of their points on its margin.")),
                   words(translated("KKT violation before: ")) + decimal(step_.violation)}};
        if (history_.isOneOfMany) {
            card.lines.front() =
                words(translated("Many α are optimal here. This step takes the one of least norm, in which "
                                 "points that are placed alike weigh the same."));
        }
        return card;
    }

    const ProgramHistory& history_;
    const TrainingSet& set_;
    const StepOnShow& shown_;
    Step step_;
};

} // namespace

std::vector<Card> solverCards(const ProgramHistory& history, const StepOnShow& shown) {
    if (shown.step > 0) {
        return SolverStep(history, shown).cards();
    }
    if (history.size() == 0) {
        return {};
    }
    if (history.nu) {
        return {{translated("Start"),
                 {words(translated("ν fixes the sum of the α, so the first points start at their cap. No "
                                   "step changes that sum."))}}};
    }
    return {zeroStartCard()};
}

Card objectiveCard(const StepOnShow& shown) {
    const double now = shown.now.dual->objective.value_or(0);
    return {
        translated("Dual objective"),
        {shown.before != nullptr ? changeOf(shown.before->dual->objective.value_or(0), now) : number(now)}};
}

} // namespace kernelscope
