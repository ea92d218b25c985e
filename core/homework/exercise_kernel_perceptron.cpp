#include "core/homework/drawing.h"
#include "core/homework/exercises.h"
#include "core/homework/perceptron_pass.h"
#include "core/homework/sheet_text.h"

#include <algorithm>
#include <cmath>

namespace kernelscope {

namespace {

/// A card for each point of one pass, counting from 0.
std::vector<WorkingStep> dualPassWorking(const PerceptronPass& pass, std::size_t number) {
    const Scene& scene = pass.run.scene;
    const std::size_t n = scene.data.size();
    const std::vector<double> gram = gramEntries(scene);
    std::vector<WorkingStep> steps(n);
    for (std::size_t i = 0; i < n; ++i) {
        const std::size_t step = number * n + i;
        const std::vector<double> coef = snapshotAt(pass.run, step).weights->coef;
        Formula sum;
        for (std::size_t j = 0; j < n; ++j) {
            if (coef[j] != 0) {
                appendExact(sum, coef[j]);
                sum += math::op("·") + exactFactor(gram[j * n + i]);
            }
        }
        Card card{
            withNumbers("Pass %1, point %2", {static_cast<double>(number + 1), static_cast<double>(i + 1)})};
        card.lines = {sum.empty() ? sheetLine(R"(All $\alpha$ are 0, so $f = 0$.)")
                                  : sheetLine("$f = #1 = #2$", {sum, pass.scores[step]}),
                      sheetLine(pass.isMistake[step]
                                    ? R"(With $y = #1$ that is a mistake, and now $\alpha = #2$.)"
                                    : R"(With $y = #1$ that is right, so still $\alpha = #2$.)",
                                {scene.data.label(i), alphasOf(snapshotAt(pass.run, step + 1))})};
        steps[i] = {card, {i}, step + 1};
    }
    return steps;
}

} // namespace

std::optional<Worksheet> drawKernelPerceptronExercise(Random& random) {
    const std::vector<Vec2> points = drawPoints(random, 4, 2);
    const std::vector<double> labels = drawLabels(random, 4);
    const auto passWith = [&](std::string_view kernel) {
        return PerceptronPass(exerciseScene(points, labels, kernel, "perceptron(bias=none, max_steps=8)"));
    };
    const PerceptronPass pass = passWith("poly(p=2, c=1)");
    const std::vector<double> alpha = alphasOf(lastSnapshot(pass.run));
    if (pass.scores.size() != 8 || pass.mistakes() != 4 || largestSize(alpha) < 2 ||
        std::ranges::count(pass.scores, 0) > 1 ||
        std::count(pass.isMistake.begin(), pass.isMistake.begin() + 4, true) != 3) {
        return std::nullopt;
    }
    const auto firstScores = [](const PerceptronPass& of) {
        return std::vector(of.scores.begin(), of.scores.begin() + 4);
    };

    Worksheet sheet{.scene = pass.run.scene};
    std::vector<WorkingStep> firstPass = gramWorking(sheet.scene);
    std::ranges::move(dualPassWorking(pass, 0), std::back_inserter(firstPass));
    sheet.text = {
        pointsLine(sheet.scene.data), classesLine(sheet.scene.data),
        sheetLine(
            R"(A kernel perceptron has the score $f(\mathbf{x}) = \sum_i \alpha_i y_i k(\mathbf{x}_i, \mathbf{x})$, with no bias, and the kernel)"),
        kernelEquation(sheet.scene.kernel),
        sheetLine(
            R"(All $\alpha_i$ start at 0. Make two passes, each of which takes the points in the order of their numbers. )"
            R"(Point $i$ is a mistake if $y_i f(\mathbf{x}_i) \le 0$, so a score of 0 counts as a mistake. A mistake adds 1 to $\alpha_i$.)")};
    sheet.questions = {
        {.id = "scores",
         .prompt = sheetLine("Give the score $f$ that each point has when its turn comes in the first pass, "
                             "before its own update."),
         .hint = sheetLine(
             R"(Write down the Gram matrix first. A score is then a sum over one of its columns, weighted by $\alpha_i y_i$.)"),
         .form = AnswerForm::Vector,
         .answer = firstScores(pass),
         .slips = {{firstScores(passWith("poly(p=2, c=0)")),
                    "It looks as if the 1 inside the kernel was left out."},
                   {firstScores(passWith("poly(p=1, c=1)")), "It looks as if the kernel was not squared."}},
         .working = firstPass},
        {.id = "alpha",
         .prompt = sheetLine(R"(Give $\alpha = (\alpha_1, \dots, \alpha_4)$ after the second pass.)"),
         .hint = sheetLine(
             R"($\alpha_i$ counts the mistakes on point $i$. The second pass goes on from where the first ended.)"),
         .form = AnswerForm::Vector,
         .answer = alpha,
         .slips = {{alphasOf(snapshotAt(pass.run, 4)), "That is α after one pass. Make a second."},
                   {lastSnapshot(pass.run).weights->coef, "These are α·y. An α is never negative."}},
         .working = dualPassWorking(pass, 1)}};
    return sheet;
}

} // namespace kernelscope
