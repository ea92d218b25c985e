#include "core/homework/drawing.h"
#include "core/homework/exercises.h"
#include "core/homework/sheet_text.h"

#include <algorithm>
#include <cmath>

namespace kernelscope {

std::optional<Worksheet> drawGramExercise(Random& random) {
    const std::vector<Vec2> points = drawPoints(random, 3, 3);
    const double c = drawWhole(random, 1, 3);
    const double sigma = drawWhole(random, 3, 4); // With σ = 2, two slips would give the same number.
    const auto gramOf = [&](std::string_view kernel) {
        return gramEntries(kernelScene(points, withNumbers(kernel, {c, sigma})));
    };
    const std::vector<double> gram = gramOf("poly(p=2, c=%1)");
    const double gaussian = gramOf("gaussian(sigma=%2)")[1];
    const std::optional<std::vector<double>> exponent = smallFractions(std::array{-std::log(gaussian)}, 32);
    const Vec2 apart = points[0] - points[1];
    const double squared = dot(apart, apart);
    if (largestSize(gram) > 169 || std::ranges::count(gram, 0) > 0 || squared < 2 || !exponent) {
        return std::nullopt;
    }
    const double t = exponent->front();

    Worksheet sheet{.scene = kernelScene(points, withNumbers("poly(p=2, c=%1)", {c})), .usesClasses = false};
    sheet.text = {
        pointsLine(sheet.scene.data), sheetLine("The first question is about the polynomial kernel"),
        kernelEquation(sheet.scene.kernel),
        sheetLine(R"(The second is about the Gaussian kernel with $\sigma = #1$,)", {sigma}),
        sheetLine(
            R"($g(\mathbf{x}, \mathbf{z}) = \exp\left(-\frac{\|\mathbf{x} - \mathbf{z}\|^2}{2\sigma^2}\right)$)")};
    sheet.questions = {
        {.id = "gram",
         .prompt = sheetLine(
             R"(Give the 3 × 3 Gram matrix, whose entries are $K_{ij} = k(\mathbf{x}_i, \mathbf{x}_j)$.)"),
         .hint = sheetLine("Find the dot products first. The matrix is symmetric, so there are six."),
         .form = AnswerForm::Matrix,
         .answer = gram,
         .slips = {{gramOf("linear"), "These are the dot products. The kernel is still to be applied."},
                   {gramOf("poly(p=2, c=0)"), "It looks as if the constant inside the kernel was left out."},
                   {gramOf("poly(p=1, c=%1)"), "It looks as if the kernel was not squared."},
                   {gramOf("poly(p=2, c=0) + %1"), "The constant is added before squaring."}},
         .working = gramWorking(sheet.scene)},
        {.id = "exponent",
         .prompt = sheetLine(R"(Write $g(\mathbf{x}_1, \mathbf{x}_2)$ as $\exp(-t)$, and give $t$.)"),
         .hint =
             sheetLine("Subtract the points, and add the squares of the two differences. No root is needed."),
         .answer = {t},
         .slips = {{{squared / (2 * sigma)}, "It looks as if you divided by 2σ. The kernel has 2σ²."},
                   {{squared / (sigma * sigma)}, "It looks as if you divided by σ². The kernel has 2σ²."},
                   {{squared / (4 * sigma * sigma)},
                    "It looks as if you divided by (2σ)². The kernel has 2σ²."},
                   {{std::sqrt(squared) / (2 * sigma * sigma)}, "The distance must be squared."},
                   {{gaussian}, "That is the kernel's value. The question asks for t in exp(−t)."}},
         .working = {{{"The Gaussian kernel",
                       {sheetLine(R"($\|\mathbf{x}_1 - \mathbf{x}_2\|^2 = #1^2 + #2^2 = #3$)",
                                  {std::abs(apart.x1), std::abs(apart.x2), squared}),
                        sheetLine(R"($t = \frac{#1}{2 \cdot #2^2} = #3$)", {squared, sigma, t})}},
                      {0, 1}}}}};
    return sheet;
}

} // namespace kernelscope
