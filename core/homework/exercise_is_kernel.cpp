#include "core/homework/drawing.h"
#include "core/homework/exercises.h"
#include "core/homework/multiplying_out.h"
#include "core/homework/sheet_text.h"

#include <algorithm>
#include <cmath>

namespace kernelscope {

namespace {

bool hasPositiveWeights(const std::vector<Feature>& features) {
    return std::ranges::all_of(features, [](const Feature& feature) { return feature.weight > 0; });
}

std::vector<WorkingStep> validityWorking(const Kernel& kernel, const std::vector<Feature>& features) {
    if (!hasPositiveWeights(features)) {
        return {{{"One Gram matrix is enough to refute it",
                  {sheetLine("The determinant is the product of the eigenvalues. It is negative, so one "
                             "eigenvalue is, and $k$ is no kernel.")}}}};
    }
    return {multiplyingOut(kernel),
            {{"A feature map proves it",
              {sheetLine("One Gram matrix cannot prove that $k$ is a kernel. But no coefficient is negative, "
                         "so it has a real feature map, and is one."),
               featureMapLine(features)}}}};
}

} // namespace

std::optional<Worksheet> drawIsKernelExercise(Random& random) {
    const std::vector<Vec2> points = drawPoints(random, 2, 3);
    const double gamma = drawWhole(random, 1, 3);
    const double c = drawWhole(random, -9, -1);
    const double linear = drawWhole(random, 2, 20);
    Worksheet sheet{.scene = kernelScene(
                        points, withNumbers("poly(p=2, c=%1, gamma=%2) + %3*linear", {c, gamma, linear})),
                    .usesClasses = false};
    const std::vector<double> gram = gramEntries(sheet.scene);
    const double determinant = gram[0] * gram[3] - gram[1] * gram[2];
    const std::vector<Feature> features = featureMap(*sheet.scene.kernel.function());
    const bool isKernel = hasPositiveWeights(features);
    // Where it is no kernel, these two points must show it. The term in x·z must not cancel.
    if (largestSize(gram) > 99 || std::abs(determinant) > 999 || features.size() != 6 || determinant == 0 ||
        isKernel != (determinant > 0)) {
        return std::nullopt;
    }

    sheet.text = {
        pointsLine(sheet.scene.data),
        sheetLine("Someone proposes, for all points of the plane, the function"),
        kernelEquation(sheet.scene.kernel),
        sheetLine(
            "It is a kernel if its Gram matrix is positive semidefinite for every finite set of points.")};
    sheet.questions = {
        {.id = "gram",
         .prompt = sheetLine(
             R"(Give the 2 × 2 Gram matrix of the two points, whose entries are $K_{ij} = k(\mathbf{x}_i, \mathbf{x}_j)$.)"),
         .hint = sheetLine("Find the three dot products, and put each into the function."),
         .form = AnswerForm::Matrix,
         .answer = gram,
         .slips = {{gramEntries(kernelScene(points, withNumbers("poly(p=2, c=%1, gamma=%2)", {c, gamma}))),
                    "It looks as if the last term was left out."}},
         .working = gramWorking(sheet.scene)},
        {.id = "determinant",
         .prompt = sheetLine("Give the determinant of that matrix."),
         .hint = sheetLine("It is $K_{11} K_{22} - K_{12} K_{21}$."),
         .answer = {determinant},
         .slips = {{{gram[0] * gram[3] + gram[1] * gram[2]}, "The two products are subtracted."}},
         .working = {{{"The determinant",
                       {sheetLine(R"($K_{11} K_{22} - K_{12}^2 = #1 \cdot #2 - #3^2 = #4$)",
                                  {gram[0], gram[3], exactFactor(gram[1]), determinant})}},
                      {0, 1}}}},
        {.id = "valid",
         .prompt = sheetLine("Is $k$ a kernel? Answer yes or no."),
         .hint = sheetLine("One matrix with a negative eigenvalue says no. To say yes, multiply out and look "
                           "for a real feature map."),
         .form = AnswerForm::Words,
         .answer = {isKernel ? 1.0 : 0.0},
         .choices = {{"no", {"n", "false"}}, {"yes", {"y", "true"}}},
         .working = validityWorking(sheet.scene.kernel, features)}};
    return sheet;
}

} // namespace kernelscope
