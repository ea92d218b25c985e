#include "core/homework/drawing.h"
#include "core/homework/exercises.h"
#include "core/homework/multiplying_out.h"
#include "core/homework/sheet_text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace kernelscope {

namespace {

bool hasPositiveWeights(const std::vector<Feature>& features) {
    return std::ranges::all_of(features, [](const Feature& feature) { return feature.weight > 0; });
}

// The Gram matrix of a point and its mirror image has a negative determinant if the coefficient of x·z is
// negative.
WorkingStep mirrorWorking(const Scene& scene) {
    const Vec2 x = scene.data.points().front().position;
    const std::vector<double> gram = gramEntries(kernelScene(std::array{x, -1.0 * x}, scene.kernel.text()));
    return {
        {"Other points refute it",
         {sheetLine(
              R"(These two points prove nothing. But the coefficient of $\mathbf{x} \cdot \mathbf{z}$ is negative, so try $\mathbf{x}_1$ and $-\mathbf{x}_1$:)"),
          sheetLine("$K = #1$", {exactMatrix(gram)}),
          sheetLine("Its determinant is negative, so one eigenvalue is, and $k$ is no kernel.")}},
        {0}};
}

WorkingStep validityWorking(const Scene& scene, const std::vector<Feature>& features, double determinant) {
    if (determinant < 0) {
        return {{"One Gram matrix is enough to refute it",
                 {sheetLine("The determinant is the product of the eigenvalues. It is negative, so one "
                            "eigenvalue is, and $k$ is no kernel.")}}};
    }
    if (!hasPositiveWeights(features)) {
        return mirrorWorking(scene);
    }
    return {{"A feature map proves it",
             {sheetLine("One Gram matrix cannot prove that $k$ is a kernel. But no coefficient is negative, "
                        "so it has a real feature map, and is one."),
              featureMapLine(features)}}};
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
    const double coefficient = sheet.scene.kernel.function()->traits().dotPolynomial[1];
    // The term in x·z must not cancel.
    if (largestSize(gram) > 99 || std::abs(determinant) > 999 || features.size() != 6 || determinant == 0) {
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
        {.id = "coefficient",
         .prompt = sheetLine(
             R"(Multiply $k$ out in powers of $\mathbf{x} \cdot \mathbf{z}$, and give the coefficient of the first power.)"),
         .hint = sheetLine("The square has a mixed term, which joins the last term."),
         .answer = {coefficient},
         .slips = {{{linear}, "The square has a mixed term too."},
                   {{coefficient - gamma * c}, "The mixed term comes twice."}},
         .working = {multiplyingOut(sheet.scene.kernel)}},
        {.id = "valid",
         .prompt = sheetLine("Is $k$ a kernel? Answer yes or no."),
         .hint = sheetLine("One matrix with a negative eigenvalue says no. A real feature map says yes."),
         .form = AnswerForm::Words,
         .answer = {isKernel ? 1.0 : 0.0},
         .choices = {{"no", {"n", "false", "not a kernel", "no, not a kernel", "no, it is not a kernel"}},
                     {"yes", {"y", "true", "yes, it is a kernel"}}},
         .working = {validityWorking(sheet.scene, features, determinant)}}};
    return sheet;
}

} // namespace kernelscope
