#include "core/homework/drawing.h"
#include "core/homework/exercises.h"
#include "core/homework/multiplying_out.h"
#include "core/homework/sheet_text.h"

#include <algorithm>
#include <cmath>

namespace kernelscope {

std::optional<Worksheet> drawFeatureMapExercise(Random& random) {
    const std::vector<Vec2> points = drawPoints(random, 2, 3);
    const double gamma = drawWhole(random, 1, 3);
    const double c = drawWhole(random, 1, 5);
    const double linear = drawWhole(random, 2, 7);
    Worksheet sheet{.scene = kernelScene(
                        points, withNumbers("poly(p=2, c=%1, gamma=%2) + %3*linear", {c, gamma, linear})),
                    .usesClasses = false};
    const std::vector<double> gram = gramEntries(sheet.scene);
    const double product = dot(points[0], points[1]);
    if (gram[0] > 200 || std::abs(gram[1]) > 200 || gram[1] == 0 || product == 0 || gram[0] == gram[1]) {
        return std::nullopt;
    }
    const std::vector<Feature> features = featureMap(*sheet.scene.kernel.function());

    sheet.text = {
        sheetLine(R"(For $\mathbf{x} = (x_1, x_2)$ and $\mathbf{z} = (z_1, z_2)$, a kernel is given by)"),
        kernelEquation(sheet.scene.kernel),
        sheetLine(
            R"(A feature map of it is a list of real functions $\varphi(\mathbf{x})$ with $\varphi(\mathbf{x}) \cdot \varphi(\mathbf{z}) = k(\mathbf{x}, \mathbf{z})$ for all $\mathbf{x}$ and $\mathbf{z}$.)"),
        sheetLine(R"(Point 1 is $\mathbf{u} = #1$, and point 2 is $\mathbf{v} = #2$.)",
                  {points[0], points[1]})};
    sheet.questions = {
        {.id = "phi",
         .prompt = sheetLine(
             R"(Give a feature map $\varphi(\mathbf{x})$, in terms of $x_1$ and $x_2$. Any one will do.)"),
         .hint = sheetLine(
             R"(Multiply out, and write each term as a function of $\mathbf{x}$ times the same function of $\mathbf{z}$. Each side gets the square root of the coefficient.)"),
         .form = AnswerForm::FeatureMap,
         .features = features,
         .working = {multiplyingOut(sheet.scene.kernel),
                     {{"Each side takes the root of a coefficient", {featureMapLine(features)}}}}},
        {.id = "product",
         .prompt = sheetLine(R"(Give $\varphi(\mathbf{u}) \cdot \varphi(\mathbf{v})$.)"),
         .hint = sheetLine("The feature map is not needed for this."),
         .answer = {gram[1]},
         .slips = {{{product}, "That is the dot product in the plane, and not in feature space."}},
         .working =
             {{{"The kernel trick",
                {sheetLine(
                    R"($\mathbf{u} \cdot \mathbf{v} = #1$, so $\varphi(\mathbf{u}) \cdot \varphi(\mathbf{v}) = k(\mathbf{u}, \mathbf{v}) = #2$.)",
                    {product, gram[1]})}},
               {0, 1}}}},
        {.id = "length",
         .prompt = sheetLine(R"(Give the length $\|\varphi(\mathbf{u})\|$.)"),
         .hint = sheetLine("The square of a length is the dot product of a vector with itself."),
         .answer = {std::sqrt(gram[0])},
         .slips = {{{gram[0]}, "That is the square of the length."},
                   {{length(points[0])}, "That is the length in the plane, and not in feature space."}},
         .working = {
             {{"The length",
               {sheetLine(R"($\mathbf{u} \cdot \mathbf{u} = #1$, so $k(\mathbf{u}, \mathbf{u}) = #2$.)",
                          {dot(points[0], points[0]), gram[0]}),
                sheetLine(R"($\|\varphi(\mathbf{u})\| = \sqrt{k(\mathbf{u}, \mathbf{u})} = #1$)",
                          {std::sqrt(gram[0])})}},
              {0}}}}};
    return sheet;
}

} // namespace kernelscope
