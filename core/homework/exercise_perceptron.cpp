#include "core/homework/drawing.h"
#include "core/homework/exercises.h"
#include "core/homework/perceptron_pass.h"
#include "core/homework/sheet_text.h"
#include "core/text/translation.h"

#include <algorithm>
#include <cmath>

namespace kernelscope {

namespace {

std::vector<WorkingStep> perceptronWorking(const PerceptronPass& pass) {
    const Dataset& data = pass.run.scene.data;
    std::vector<WorkingStep> steps(data.size());
    for (std::size_t i = 0; i < data.size(); ++i) {
        const Snapshot before = snapshotAt(pass.run, i);
        const Snapshot after = snapshotAt(pass.run, i + 1);
        const Vec2 x = data.points()[i].position;
        Card card{withNumbers("Point %1", {static_cast<double>(i + 1)})};
        card.lines.push_back(
            sheetLine(R"($f = #1 \cdot #2 + #3 = #4$)",
                      {weightVector(before), x, exactFactor(before.at({})), pass.scores[i]}));
        if (pass.isMistake[i]) {
            card.lines.push_back(
                sheetLine(R"(With $y = #1$ we have $y f \le 0$, which is a mistake.)", {data.label(i)}));
            card.lines.push_back(sheetLine(R"($\mathbf{w} = #1 #2 #3 = #4, \quad b = #5$)",
                                           {weightVector(before), math::op(data.label(i) > 0 ? "+" : "−"), x,
                                            weightVector(after), after.at({})}));
        } else {
            card.lines.push_back(
                sheetLine("With $y = #1$ we have $y f > 0$, so nothing changes.", {data.label(i)}));
        }
        steps[i] = {card, {i}, i + 1};
    }
    return steps;
}

} // namespace

std::optional<Worksheet> drawPerceptronExercise(Random& random) {
    const std::vector<Vec2> points = drawPoints(random, 5, 3);
    const std::vector<double> labels = drawLabels(random, 5);
    const auto passWith = [&](std::string_view learner) {
        return PerceptronPass(exerciseScene(points, labels, "linear", learner));
    };
    const PerceptronPass pass = passWith("perceptron(max_steps=5)");
    const Snapshot last = lastSnapshot(pass.run);
    const std::vector<double> w = weightVector(last);
    const double b = last.at({});
    if (pass.mistakes() != 3 || std::ranges::count(pass.scores, 0) > 1 || std::ranges::count(w, 0) > 0) {
        return std::nullopt;
    }

    const PerceptronPass unbiased = passWith("perceptron(bias=none, max_steps=5)");
    const PerceptronPass lenient = passWith(labels[0] > 0 ? "perceptron(tie=positive, max_steps=5)"
                                                          : "perceptron(tie=negative, max_steps=5)");
    const std::string noBias = "It looks as if the bias was left out of the scores.";
    const std::string noTie = "It looks as if a score of 0 was taken as right. Here it is a mistake.";
    std::vector<double> signedScores = pass.scores;
    std::ranges::transform(signedScores, labels, signedScores.begin(), std::multiplies());

    Worksheet sheet{.scene = pass.run.scene};
    sheet.text = {
        pointsLine(sheet.scene.data), classesLine(sheet.scene.data),
        sheetLine(
            R"(A perceptron has the score $f(\mathbf{x}) = \mathbf{w} \cdot \mathbf{x} + b$, and starts from $\mathbf{w} = (0, 0)$ and $b = 0$. )"
            R"(It takes each point once, in the order of their numbers.)"),
        sheetLine(
            R"(A point is a mistake if $y f(\mathbf{x}) \le 0$, so a score of 0 counts as a mistake. A mistake adds $y \mathbf{x}$ to $\mathbf{w}$, and $y$ to $b$.)")};
    sheet.questions = {
        {.id = "scores",
         .prompt =
             sheetLine("Give the score $f$ that each point has when its turn comes, before its own update."),
         .hint = sheetLine(
             R"(Keep a table with a row for each point. Each score uses the $\mathbf{w}$ and $b$ that the row before has left.)"),
         .form = AnswerForm::Vector,
         .answer = pass.scores,
         .slips = {{unbiased.scores, noBias},
                   {lenient.scores, noTie},
                   {signedScores, "These are y·f. The question asks for f itself."}},
         .working = perceptronWorking(pass)},
        {.id = "w",
         .prompt = sheetLine(R"(Give $\mathbf{w}$ after the pass.)"),
         .hint = sheetLine(R"(It is the sum of $y \mathbf{x}$ over the mistakes.)"),
         .form = AnswerForm::Vector,
         .answer = w,
         .slips = {{weightVector(lastSnapshot(unbiased.run)), noBias},
                   {weightVector(lastSnapshot(lenient.run)), noTie}},
         .working = {{{"The weights", {sheetLine(R"(The last mistake has left $\mathbf{w} = #1$.)", {w})}},
                      {},
                      finishedModel}}},
        {.id = "b",
         .prompt = sheetLine("Give $b$ after the pass."),
         .hint = sheetLine("It is the sum of $y$ over the mistakes."),
         .answer = {b},
         .slips = {{{0}, "The bias changes at every mistake too."},
                   {{lastSnapshot(lenient.run).at({})}, noTie}},
         .working = {{{"The bias", {sheetLine("The classes of the mistakes add up to $b = #1$.", {b})}},
                      {},
                      finishedModel}}}};
    return sheet;
}

} // namespace kernelscope
