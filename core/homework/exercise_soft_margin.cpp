#include "core/homework/drawing.h"
#include "core/homework/exercises.h"
#include "core/homework/sheet_text.h"
#include "core/training/train.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace kernelscope {

namespace {

/// In the order of the question's choices.
enum class MultiplierCase { Zero, Free, Bound };

std::vector<WorkingStep> slackWorking(const Scene& scene, const std::vector<double>& margins,
                                      const std::vector<double>& slack) {
    std::vector<WorkingStep> steps(margins.size());
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const double y = scene.data.label(i);
        steps[i] = {{withNumbers("Point %1", {static_cast<double>(i + 1)}),
                     {sheetLine(R"($f#1 = #2$ and $y = #3$, so $y f = #4$.)",
                                {scene.data.points()[i].position, y * margins[i], y, margins[i]}),
                      sheetLine(R"($\xi = \max(0, 1 - #1) = #2$)", {exactFactor(margins[i]), slack[i]})}},
                    {i},
                    finishedModel};
    }
    return steps;
}

WorkingStep caseWorking(const std::vector<double>& cases, MultiplierCase wanted, std::string title,
                        std::string_view reason) {
    WorkingStep step{{std::move(title)}, {}, finishedModel};
    Formula names;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        if (static_cast<MultiplierCase>(cases[i]) == wanted) {
            step.points.push_back(i);
            names += math::text(names.empty() ? "" : ", ") + math::vec("x").sub(math::pointNumber(i));
        }
    }
    step.card.lines = {sheetLine(reason, {names})};
    return step;
}

Question casesQuestion(const std::vector<double>& cases) {
    using enum MultiplierCase;
    return {
        .id = "cases",
        .prompt = sheetLine(
            R"(For each point in order, say whether its multiplier is **zero** ($\alpha = 0$), **free** ($0 < \alpha < C$) or **bound** ($\alpha = C$).)"),
        .hint = sheetLine("The KKT conditions tie each case to whether $y f$ is above 1, at 1 or below 1."),
        .form = AnswerForm::Words,
        .answer = cases,
        .choices = {{"zero", {"0", "z"}},
                    {"free", {"f", "between", "0 < α < C"}},
                    {"bound", {"b", "C", "bounded", "capped"}}},
        .working = {
            caseWorking(cases, Zero, "Beyond the margin", R"($y f > 1$ forces $\alpha = 0$: $#1$.)"),
            caseWorking(cases, Bound, "With slack", R"($y f < 1$ forces $\alpha = C$: $#1$.)"),
            caseWorking(cases, Free, "On the margin",
                        R"($y f = 1$ allows any $\alpha$, and we are told that here it is free: $#1$.)")}};
}

} // namespace

std::optional<Worksheet> drawSoftMarginExercise(Random& random) {
    const std::vector<Vec2> points = drawPoints(random, 6, 3);
    const std::vector<double> labels = drawLabels(random, 6);
    const double c = drawWhole(random, 1, 3);
    const Run run = train(exerciseScene(points, labels, "linear", withNumbers("svm(C=%1)", {c})));
    if (run.verdict.outcome != Outcome::Converged) {
        return std::nullopt;
    }
    const Snapshot last = lastSnapshot(run);
    const auto w = smallFractions(weightVector(last), 5);
    const auto b = smallFractions(std::array{last.at({})}, 5);
    const auto margins = smallFractions(marginsOf(run.scene, last), 5);
    const auto objective = smallFractions(std::array{last.dual->objective.value_or(infinity)}, 25);
    if (!w || !b || !margins || !objective || std::ranges::count(*w, 0) > 0 || b->front() == 0) {
        return std::nullopt;
    }
    using enum MultiplierCase;
    const std::vector<double> alpha = alphasOf(last);
    std::vector<double> slack(points.size());
    std::vector<double> cases(points.size());
    std::vector<double> unbiased(points.size());
    std::vector<double> unclamped(points.size());
    double freeLabels = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const double margin = (*margins)[i];
        if (margin == 0 || (margin == 1 && std::min(alpha[i], c - alpha[i]) < 1e-6)) {
            return std::nullopt;
        }
        unclamped[i] = 1 - margin;
        slack[i] = std::max(0.0, unclamped[i]);
        unbiased[i] = std::max(0.0, unclamped[i] + labels[i] * b->front());
        cases[i] = static_cast<double>(margin > 1 ? Zero : margin == 1 ? Free : Bound);
        freeLabels += margin == 1 ? labels[i] : 0;
    }
    // Three points on the margins have unique multipliers, unless they lie on one line.
    if (std::ranges::count(*margins, 1) != 3 || std::abs(freeLabels) == 3 ||
        std::ranges::count(slack, 0) != 4) {
        return std::nullopt;
    }
    const double squaredNorm = w->front() * w->front() + w->back() * w->back();
    const double total = std::accumulate(slack.begin(), slack.end(), 0.0);

    Worksheet sheet{.scene = run.scene};
    sheet.text = {
        pointsLine(run.scene.data), classesLine(run.scene.data),
        sheetLine(
            R"(The soft-margin SVM has the score $f(\mathbf{x}) = \mathbf{w} \cdot \mathbf{x} + b$. It minimises $\|\mathbf{w}\|^2 / 2 + C \sum_i \xi_i$ subject to $y_i f(\mathbf{x}_i) \ge 1 - \xi_i$ and $\xi_i \ge 0$.)"),
        sheetLine(
            R"(With $C = #1$ the solution is $\mathbf{w} = #2$ and $b = #3$. Each point with $y f = 1$ turns out to have a multiplier $\alpha$ strictly between 0 and $C$.)",
            {c, *w, b->front()})};
    sheet.questions = {
        {.id = "slack",
         .prompt = sheetLine(R"(Give the slacks $(\xi_1, \dots, \xi_6)$.)"),
         .hint = sheetLine("A slack is how far $y f$ falls short of 1, if it does."),
         .form = AnswerForm::Vector,
         .answer = slack,
         .slips = {{unbiased, "It looks as if the bias was left out of f."},
                   {unclamped, "A slack is never negative."},
                   {*margins, "These are y·f. The slacks follow from them."}},
         .working = slackWorking(run.scene, *margins, slack)},
        casesQuestion(cases),
        {.id = "objective",
         .prompt = sheetLine(R"(Give the value of $\|\mathbf{w}\|^2 / 2 + C \sum_i \xi_i$.)"),
         .hint = sheetLine("Use the slacks that you have found."),
         .answer = *objective,
         .slips = {{{squaredNorm + c * total}, "It looks as if the factor ½ was left out."},
                   {{squaredNorm / 2 + total}, "It looks as if the factor C was left out."},
                   {{std::sqrt(squaredNorm) / 2 + c * total}, "The length of w must be squared."}},
         .working = {{{"The objective",
                       {sheetLine(R"($\frac{1}{2} \cdot #1 + #2 \cdot #3 = #4$)",
                                  {squaredNorm, c, total, objective->front()})}},
                      {},
                      finishedModel}}}};
    return sheet;
}

} // namespace kernelscope
