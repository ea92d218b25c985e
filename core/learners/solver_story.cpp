#include "core/learners/solver_story.h"

#include "core/learners/solver_cards.h"
#include "core/learners/solver_curves.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

namespace kernelscope {

std::string SolverStory::headline(const StepOnShow& shown) const {
    if (shown.step == 0) {
        return history_->nu
                   ? translated("At the start, the first points hold all the weight that ν asks for.")
                   : translated("Before the first step, every α is 0.");
    }
    const Step step = history_->steps.step(shown.step);
    if (step.kind == StepKind::Finish) {
        return translated("The exact finish solved for the free weights.");
    }
    const std::string first = std::to_string(step.points.front() % history_->set->size() + 1);
    const std::string second = std::to_string(step.points.back() % history_->set->size() + 1);
    if (step.kind == StepKind::Pair) {
        return step.clipped
                   ? translated("SMO moved the weights of points %1 and %2 up to a bound.", first, second)
                   : translated("SMO moved the weights of points %1 and %2 together.", first, second);
    }
    return step.clipped ? translated("The weight of point %1 moved up to a bound.", first)
                        : translated("The weight of point %1 moved to put it on its margin.", first);
}

// At the optimum, ν lies between the share of violators and the share of support vectors.
std::string SolverStory::supportCount(const StepOnShow& shown) const {
    const std::size_t support = shown.now.weights->supportVectors;
    const std::optional<double> nu = history_->nu;
    if (!nu || !shown.isLast) {
        return countText(support, translated("support vector"), translated("support vectors"));
    }
    const char* violators = translated("margin errors");
    if (const Task task = history_->set->rules.task; task != Task::Classification) {
        violators = task == Task::Novelty ? translated("outliers") : translated("outside");
    }
    return translated("%1 %2/%3 ≤ ν = %4 ≤ support vectors %5/%3", violators,
                      countText(shown.now.dual->violators), countText(history_->set->size()),
                      decimalText(*nu), countText(support));
}

CanvasStory SolverStory::onCanvas(const StepOnShow& shown) const {
    using enum LegendEntry::Symbol;
    const Rules& rules = history_->set->rules;
    CanvasStory story = KernelStory::onCanvas(shown);
    story.headline = headline(shown);
    story.counts.insert(story.counts.begin(), supportCount(shown));
    if (rules.task == Task::Regression) {
        story.counts.push_back("ε = " + decimalText(history_->tube));
    }
    if (const Step step = shown.step > 0 ? history_->steps.step(shown.step) : Step();
        step.kind != StepKind::Finish) {
        for (const std::size_t variable : step.points) {
            story.currentPoints.push_back(variable % history_->set->size());
        }
    }

    if (rules.hasMargins) {
        story.legend.push_back({Margins, translated("margins f = ±1")});
    }
    if (history_->tube > 0) {
        story.legend.push_back({Tube, translated("tube f ± ε")});
    }
    if (history_->cap() == infinity) {
        story.legend.push_back({FreeRing, "α > 0"});
    } else if (history_->nu && rules.hasMargins) {
        story.legend.insert(story.legend.end(), {{FreeRing, translated("α below its cap")},
                                                 {CappedRing, translated("α at its cap")}});
    } else {
        std::string cap = rules.task == Task::Novelty ? "1/(νn)" : "C";
        if (rules.hasMargins && history_->caps().differ()) {
            cap = translated("its class's C");
        }
        story.legend.insert(story.legend.end(), {{FreeRing, "0 < α < " + cap}, {CappedRing, "α = " + cap}});
    }
    return story;
}

std::vector<Card> SolverStory::cards(const StepOnShow& shown) const {
    return solverCards(*history_, shown);
}

std::vector<Formula> SolverStory::aboutModel(const StepOnShow& shown) const {
    using namespace math;
    constexpr std::size_t mostFeatures = 6;
    std::vector<Formula> lines;
    if (!history_->set->rules.hasMargins) {
        return lines;
    }
    if (const auto [w, names] = namedWeights(shown.now); !w.empty() && w.size() <= mostFeatures) {
        lines.push_back(var("φ") + op("=") + tupleOf(names, std::identity()));
        lines.push_back(vec("w") + op("=") + tupleOf(w, number));
    }
    if (shown.now.margin) {
        const Formula value = text("1/‖") + vec("w") + text("‖") + op("=") + number(*shown.now.margin);
        lines.push_back(shown.isLast ? text(translated("margin")) + op("=") + value : value);
    }
    if (const Caps caps = history_->caps(); caps.differ()) {
        lines.push_back(var("C").sub(text("+1")) + op("=") + number(caps.positive) + text(",   ") +
                        var("C").sub(text("−1")) + op("=") + number(caps.negative));
    }
    if (history_->nu && shown.isLast) {
        lines.push_back(words(translated("This is the SVM with ")) + var("C") + op("=") +
                        number(history_->cap()));
    }
    return lines;
}

Curves SolverStory::curves(Monitor& monitor) const {
    return [history = history_, samples = solverCurve(*history_, monitor)](const Snapshot& now) {
        return solverCharts(*history, samples, now);
    };
}

std::vector<ReportField> SolverStory::reportFields(const Snapshot& snapshot) const {
    std::vector<ReportField> fields;
    if (history_->set->rules.task == Task::Regression) {
        fields.emplace_back(FieldName{"epsilon", math::words("epsilon")}, history_->tube);
    }
    if (history_->nu) {
        fields.emplace_back(FieldName{"margin_errors", math::words("margin errors")},
                            snapshot.dual->violators);
    }
    return fields;
}

std::vector<FieldName> SolverStory::traceColumns() const {
    std::vector<FieldName> columns = KernelStory::traceColumns();
    columns.insert(columns.end(), {{"objective", math::words("objective")},
                                   {"violation"},
                                   {"clipped"},
                                   {"finish"},
                                   {"", math::words("note")}});
    return columns;
}

void SolverStory::trace(std::size_t lastStep, const TraceVisitor& visit) const {
    history_->replay(lastStep, [&](const KernelHistory::Replayed& row) {
        const bool finish = row.step.kind == StepKind::Finish;
        std::string_view note = row.step.clipped ? "clipped" : "not clipped";
        if (finish) {
            note = "active-set finish";
        }
        std::vector<ReportValue> values = traceValues(row, history_->set->size());
        values.insert(values.end(), {history_->dualObjective(row.iterate), row.step.violation,
                                     row.step.clipped, finish, note});
        visit(values);
    });
}

} // namespace kernelscope
