#include "core/homework/drawing.h"
#include "core/homework/exercises.h"
#include "core/homework/sheet_text.h"
#include "core/training/train.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace kernelscope {

// The multipliers are those that a kernel perceptron ends with, so they are whole and they fit the points.
std::optional<Worksheet> drawScoreExercise(Random& random) {
    std::vector<Vec2> points = drawPoints(random, 5, 2);
    const Vec2 z = points.back();
    points.pop_back();
    const std::vector<double> labels = drawLabels(random, 4);
    const Run run = train(exerciseScene(points, labels, "poly(p=2, c=1)", "perceptron(max_steps=24)"));
    if (run.verdict.outcome != Outcome::Converged) {
        return std::nullopt;
    }
    const Snapshot last = lastSnapshot(run);
    const std::vector<double> alpha = alphasOf(last);
    std::vector<double> dots(points.size());
    std::vector<double> values(points.size());
    double b = 0;
    double unsignedSum = 0;
    Formula sum;
    for (std::size_t i = 0; i < points.size(); ++i) {
        dots[i] = dot(points[i], z);
        values[i] = (*run.set->kernel)(points[i], z);
        b += alpha[i] * labels[i];
        unsignedSum += alpha[i] * values[i];
        appendExact(sum, alpha[i] * labels[i]);
        sum += math::op("·") + exactFactor(values[i]);
    }
    appendExact(sum, b);
    const double f = last.at(z);
    if (std::ranges::count(alpha, 0) != 1 || largestSize(alpha) < 2 || b == 0 || f == 0 || std::abs(f) > 40 ||
        std::set(values.begin(), values.end()).size() < 3 || largestSize(alpha) > 4) {
        return std::nullopt;
    }

    Worksheet sheet{.scene = run.scene, .probe = z};
    sheet.text = {
        pointsLine(run.scene.data), classesLine(run.scene.data),
        sheetLine(
            R"(A classifier has the score $f(\mathbf{x}) = \sum_i \alpha_i y_i k(\mathbf{x}_i, \mathbf{x}) + b$, with the kernel)"),
        kernelEquation(run.scene.kernel),
        sheetLine(R"(Training has given $\alpha = #1$ and $b = #2$. A new point is $\mathbf{z} = #3$.)",
                  {alpha, b, z})};
    sheet.questions = {
        {.id = "kernels",
         .prompt = sheetLine(R"(Give $k(\mathbf{x}_i, \mathbf{z})$ for each of the four points, in order.)"),
         .hint = sheetLine(R"(Find each $\mathbf{x}_i \cdot \mathbf{z}$ first.)"),
         .form = AnswerForm::Vector,
         .answer = values,
         .slips = {{dots, "These are the dot products. The kernel is still to be applied."}},
         .working = {{{"The kernel values",
                       {sheetLine(R"(The dot products with $\mathbf{z} = #1$ are $#2$.)", {z, dots}),
                        sheetLine("The kernel makes them $#1$.", {values})}},
                      {0, 1, 2, 3}}}},
        {.id = "score",
         .prompt = sheetLine(R"(Give $f(\mathbf{z})$.)"),
         .hint = sheetLine(R"(Weight each kernel value by $\alpha_i y_i$, add them up, and add $b$.)"),
         .answer = {f},
         .slips = {{{f - b}, "It looks as if the bias was forgotten."},
                   {{f - 2 * b}, "The bias is added, with its own sign."},
                   {{unsignedSum + b}, "It looks as if the classes y were left out of the sum."}},
         .working = {{{"The score",
                       {sheetLine(R"($f(\mathbf{z}) = #1 = #2$)", {sum, f}),
                        sheetLine(f > 0 ? "It is positive, so the new point gets the class +1."
                                        : "It is negative, so the new point gets the class −1.")}},
                      {},
                      finishedModel}}}};
    return sheet;
}

} // namespace kernelscope
