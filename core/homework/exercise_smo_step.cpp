#include "core/analysis/pair_step.h"
#include "core/analysis/svm_dual.h"
#include "core/homework/drawing.h"
#include "core/homework/exercises.h"
#include "core/homework/sheet_text.h"
#include "core/training/train.h"

#include <algorithm>
#include <cmath>

namespace kernelscope {

namespace {

/// The second step of a run, in the letters that books use. Its pair is i and j, with i < j.
struct SecondStep {
    std::size_t i = 0;
    std::size_t j = 0;
    std::vector<double> before;
    std::vector<double> after;
    std::vector<double> errors; ///< E of each point
    double eta = 0;
    double unclipped = 0; ///< αⱼ, were there no box
};

std::optional<SecondStep> secondStepOf(const Run& run) {
    const ProgramHistory* history = programHistoryOf(run);
    if (run.verdict.outcome != Outcome::StepLimit || history == nullptr || history->size() != 2 ||
        history->steps.step(2).kind != StepKind::Pair) {
        return std::nullopt;
    }
    const auto [i, j] = std::ranges::minmax(history->steps.step(2).points);
    const Snapshot start = snapshotAt(run, 1);
    std::vector<double> roughErrors(start.f.size());
    std::ranges::transform(start.f, run.set->labels, roughErrors.begin(),
                           [b = start.at({})](double f, double y) { return f - b - y; });
    const auto before = smallFractions(alphasOf(start), 10);
    const auto after = smallFractions(alphasOf(lastSnapshot(run)), 20);
    const auto errors = smallFractions(roughErrors, 10);
    if (!before || !after || !errors) {
        return std::nullopt;
    }
    const double eta = run.set->kernelAt(i, i) + run.set->kernelAt(j, j) - 2 * run.set->kernelAt(i, j);
    const auto unclipped = smallFractions(
        std::array{(*before)[j] + run.set->labels[j] * ((*errors)[i] - (*errors)[j]) / eta}, 20);
    if (!unclipped || (*errors)[i] == 0 || (*errors)[j] == 0 ||
        std::ranges::count(*after, after->front()) == 4) {
        return std::nullopt;
    }
    return SecondStep{i, j, *before, *after, *errors, eta, unclipped->front()};
}

std::vector<WorkingStep> updateWorking(const SecondStep& step, const Dataset& data, double c) {
    const auto& [i, j, before, after, errors, eta, unclipped] = step;
    const double sign = data.label(i) * data.label(j);
    const double kept = before[j] + sign * before[i];
    const double low = std::max(0.0, sign > 0 ? kept - c : kept);
    const double high = std::min(c, sign > 0 ? kept : kept + c);
    const Formula first = math::pointNumber(i);
    const Formula second = math::pointNumber(j);
    return {
        {{"The best place on the line",
          {sheetLine(
              R"($\alpha_{#1} + \frac{y_{#1}(E_{#2} - E_{#1})}{\eta} = #3 + \frac{#4 \cdot #5}{#6} = #7$)",
              {second, first, before[j], exactFactor(data.label(j)), exactFactor(errors[i] - errors[j]), eta,
               unclipped})}},
         {i, j}},
        {{"The box",
          {sheetLine(R"(Both multipliers stay between 0 and $C$ while $#1 \le \alpha_{#2} \le #3$.)",
                     {low, second, high}),
           sheetLine(unclipped == after[j] ? R"(The new value fits, so $\alpha_{#1} = #2$.)"
                                           : R"(The new value is clipped to $\alpha_{#1} = #2$.)",
                     {second, after[j]})}},
         {i, j}},
        {{"The other multiplier",
          {sheetLine(
               R"($\sum \alpha y$ must stay 0, so $\alpha_{#1}$ moves #2, to $#3$.)",
               {first, math::words(sign > 0 ? "as far the other way" : "as far the same way"), after[i]}),
           sheetLine(R"($\alpha = #1$)", {after})}},
         {i, j},
         2}};
}

} // namespace

std::optional<Worksheet> drawSmoStepExercise(Random& random) {
    const std::vector<Vec2> points = drawPoints(random, 4, 3);
    const std::vector<double> labels = drawLabels(random, 4);
    const double c = drawWhole(random, 1, 2) / 2;
    const Run run =
        train(exerciseScene(points, labels, "linear", withNumbers("svm(C=%1, max_steps=2)", {c})));
    const std::optional<SecondStep> step = secondStepOf(run);
    if (!step) {
        return std::nullopt;
    }
    const auto& [i, j, before, after, errors, eta, unclipped] = *step;
    const std::vector<double> w =
        smallFractions(weightVector(snapshotAt(run, 1)), 10).value_or(std::vector<double>());
    if (w.empty()) {
        return std::nullopt;
    }
    std::vector<double> boxless = before;
    boxless[j] = unclipped;
    boxless[i] += labels[i] * labels[j] * (before[j] - unclipped);
    std::vector<double> halfDone = before;
    halfDone[j] = after[j];
    const double mixed = dot(points[i], points[j]);
    const Formula first = math::pointNumber(i);
    const Formula second = math::pointNumber(j);
    Card errorCard{"The errors", {sheetLine(R"($\mathbf{w} = \sum_j \alpha_j y_j \mathbf{x}_j = #1$)", {w})}};
    std::vector<double> sums(points.size());
    for (std::size_t k = 0; k < points.size(); ++k) {
        sums[k] = errors[k] + labels[k];
        errorCard.lines.push_back(
            sheetLine(R"($E_{#1} = #2 \cdot #3 - #4 = #5$)",
                      {math::pointNumber(k), w, points[k], exactFactor(labels[k]), errors[k]}));
    }

    Worksheet sheet{.scene = run.scene};
    sheet.text = {
        pointsLine(run.scene.data),
        classesLine(run.scene.data),
        sheetLine(R"(With $K_{ij} = \mathbf{x}_i \cdot \mathbf{x}_j$, the SVM's dual is to maximise)"),
        sheetLine(R"($\sum_i \alpha_i - \frac{1}{2} \; \sum_i \; \sum_j \alpha_i \alpha_j y_i y_j K_{ij}$)"),
        sheetLine(R"(subject to $\sum_i \alpha_i y_i = 0$ and $0 \le \alpha_i \le C$, where $C = #1$.)", {c}),
        sheetLine(
            R"(SMO stands at $\alpha = #1$. Its next step maximises the dual over $\alpha_{#2}$ and $\alpha_{#3}$, and keeps the others.)",
            {before, first, second})};
    sheet.questions = {
        {.id = "errors",
         .prompt = sheetLine(
             R"(Give $(E_1, \dots, E_4)$ before the step, where $E_i = \sum_j \alpha_j y_j K_{ij} - y_i$. It has no bias, which would cancel in the step.)"),
         .hint = sheetLine(
             R"(The sum is $\mathbf{w} \cdot \mathbf{x}_i$, with $\mathbf{w} = \sum_j \alpha_j y_j \mathbf{x}_j$.)"),
         .form = AnswerForm::Vector,
         .answer = errors,
         .slips = {{sums, "The class y is still to be subtracted."}},
         .working = {{errorCard, {i, j}}}},
        {.id = "eta",
         .prompt = sheetLine(R"(Give $\eta = K_{#1#1} + K_{#2#2} - 2K_{#1#2}$.)", {first, second}),
         .hint = sheetLine("It is the squared distance between the two points."),
         .answer = {eta},
         .slips = {{{eta + mixed}, "The mixed term comes twice."},
                   {{eta + 4 * mixed}, "Check the sign of the mixed term."}},
         .working = {{{"The curvature",
                       {sheetLine(
                           R"($\eta = #1 + #2 - 2 \cdot #3 = #4$)",
                           {dot(points[i], points[i]), dot(points[j], points[j]), exactFactor(mixed), eta})}},
                      {i, j}}}},
        {.id = "alpha",
         .prompt = sheetLine(R"(Give $\alpha = (\alpha_1, \dots, \alpha_4)$ after the step.)"),
         .hint = sheetLine(
             R"(Add $y_{#2}(E_{#1} - E_{#2}) / \eta$ to $\alpha_{#2}$, but only as far as both multipliers stay between 0 and $C$. Then restore $\sum_i \alpha_i y_i = 0$.)",
             {first, second}),
         .form = AnswerForm::Vector,
         .answer = after,
         .slips = {{boxless, "A multiplier has left the box between 0 and C. The step must be clipped."},
                   {halfDone, "Both multipliers move, so that Σαy stays 0."}},
         .working = updateWorking(*step, run.scene.data, c)}};
    return sheet;
}

} // namespace kernelscope
