#include "core/homework/hard_margin_sheet.h"

#include "core/analysis/hand_solution.h"
#include "core/homework/drawing.h"
#include "core/homework/sheet_text.h"
#include "core/training/train.h"

#include <algorithm>
#include <cmath>

namespace kernelscope {

namespace {

using Subject = SolutionPart::Subject;

std::vector<WorkingStep> workingOn(const std::vector<SolutionPart>& parts,
                                   std::initializer_list<Subject> subjects) {
    std::vector<WorkingStep> steps;
    for (const SolutionPart& part : parts) {
        if (std::ranges::count(subjects, part.subject) > 0) {
            steps.push_back({part.card, part.points,
                             part.subject < Subject::Alpha ? std::nullopt : std::optional(finishedModel)});
        }
    }
    return steps;
}

std::vector<double> timesFactor(std::vector<double> numbers, double factor) {
    std::ranges::for_each(numbers, [factor](double& number) { number *= factor; });
    return numbers;
}

} // namespace

std::optional<Worksheet> hardMarginSheet(std::span<const Vec2> points, std::span<const double> labels,
                                         std::size_t supportVectors) {
    const Run run = train(exerciseScene(points, labels, "linear", "svm(C=inf)"));
    if (run.verdict.outcome != Outcome::Converged) {
        return std::nullopt;
    }
    const Snapshot last = lastSnapshot(run);
    const auto w = smallFractions(weightVector(last), 4);
    const auto b = smallFractions(std::array{last.at({})}, 4);
    const auto alpha = smallFractions(alphasOf(last), 18);
    const auto margins = smallFractions(marginsOf(run.scene, last), 12);
    if (!w || !b || !alpha || !margins) {
        return std::nullopt;
    }
    const auto wanted = static_cast<std::ptrdiff_t>(supportVectors);
    if (std::ranges::count(*margins, 1) != wanted ||
        std::ssize(*alpha) - std::ranges::count(*alpha, 0) != wanted || std::ranges::count(*w, 0) > 0 ||
        b->front() == 0 || largestSize(*w) > 2 || largestSize(*alpha) > 4) {
        return std::nullopt;
    }
    const double norm = std::sqrt(w->front() * w->front() + w->back() * w->back());
    const std::vector<SolutionPart> parts = handSolution(run);
    const std::string unscaled =
        "The boundary is right, but the scale is not: the nearest points must have y·f = 1.";

    Worksheet sheet{.scene = run.scene};
    sheet.text = {
        pointsLine(run.scene.data), classesLine(run.scene.data),
        sheetLine(
            R"(The hard-margin SVM has the score $f(\mathbf{x}) = \mathbf{w} \cdot \mathbf{x} + b$. It minimises $\|\mathbf{w}\|^2 / 2$ subject to $y_i f(\mathbf{x}_i) \ge 1$ for every point.)"),
        sheetLine(
            R"(Its Lagrange multipliers $\alpha_i \ge 0$ give $\mathbf{w} = \sum_i \alpha_i y_i \mathbf{x}_i$.)")};
    sheet.questions = {
        {.id = "alpha",
         .prompt = sheetLine(
             R"(Give $\alpha = (\alpha_1, \dots, \alpha_{#1})$. If several are optimal, any one will do.)",
             {static_cast<double>(points.size())}),
         .hint = sheetLine(
             R"(Draw the widest street between the classes. Only points on its edges can have $\alpha > 0$. Each of them has $y f = 1$, and $\sum_i \alpha_i y_i = 0$.)"),
         .form = AnswerForm::Vector,
         .answer = *alpha,
         .slips = {{last.weights->coef, "These are α·y. An α is never negative."},
                   {timesFactor(*alpha, 2),
                    "The scale is off. The objective is ½‖w‖², and the nearest points have y·f = 1."},
                   {timesFactor(*alpha, 0.5),
                    "The scale is off. The two edges of the street have f = 1 and f = −1."}},
         .working = workingOn(parts, {Subject::Kernel, Subject::Dual, Subject::Constraint, Subject::Alpha})},
        {.id = "w",
         .prompt = sheetLine(R"(Give $\mathbf{w}$.)"),
         .hint = sheetLine("It stands at a right angle to the street, and points to the class +1. Across the "
                           "street, $f$ rises by 2."),
         .form = AnswerForm::Vector,
         .answer = *w,
         .slips = {{timesFactor(*w, -1), "The sign is flipped: w points to the class +1."},
                   {timesFactor(*w, 2), unscaled},
                   {timesFactor(*w, 0.5), unscaled},
                   {timesFactor(*w, 1 / norm), unscaled},
                   {timesFactor(*w, 1 / std::min(std::abs(w->front()), std::abs(w->back()))), unscaled}},
         .working = workingOn(parts, {Subject::Weights})},
        {.id = "b",
         .prompt = sheetLine("Give $b$."),
         .hint = sheetLine(R"(A support vector has $\mathbf{w} \cdot \mathbf{x} + b = y$.)"),
         .answer = *b,
         .slips = {{{-b->front()}, "The sign is flipped: the score is w·x + b."},
                   {{0}, "The boundary does not pass through the origin, so there is a bias."}},
         .working = workingOn(parts, {Subject::Bias})},
        {.id = "margin",
         .prompt = sheetLine("Give the margin: the distance from the boundary $f = 0$ to the nearest point."),
         .hint = sheetLine(R"(A point is $|f| / \|\mathbf{w}\|$ away from the boundary.)"),
         .answer = {1 / norm},
         .slips = {{{2 / norm},
                    "That is the whole street. The margin is measured from the boundary in its middle."},
                   {{norm}, "That is ‖w‖. A longer w means a narrower margin."},
                   {{1 / (norm * norm)}, "It looks as if ‖w‖² was used for ‖w‖."}},
         .working = workingOn(parts, {Subject::Check, Subject::Margin})}};
    return sheet;
}

} // namespace kernelscope
