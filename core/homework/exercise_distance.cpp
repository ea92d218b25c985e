#include "core/homework/drawing.h"
#include "core/homework/exercises.h"
#include "core/homework/sheet_text.h"

#include <algorithm>
#include <cmath>

namespace kernelscope {

std::optional<Worksheet> drawDistanceExercise(Random& random) {
    const std::vector<Vec2> points = drawPoints(random, 3, 3);
    const double c = drawWhole(random, 1, 3);
    Worksheet sheet{.scene = kernelScene(points, withNumbers("poly(p=2, c=%1)", {c})), .usesClasses = false};
    const std::vector<double> gram = gramEntries(sheet.scene);
    const auto k = [&gram](std::size_t i, std::size_t j) { return gram[3 * (i - 1) + j - 1]; };
    const double squared = k(1, 1) - 2 * k(1, 2) + k(2, 2);
    const double meanSquared = (k(1, 1) + 2 * k(1, 2) + k(2, 2)) / 4;
    const double toMean = k(3, 3) - k(1, 3) - k(2, 3) + meanSquared;
    if (largestSize(gram) > 144 || std::ranges::count(gram, 0) > 0 || squared > 200 || toMean > 200) {
        return std::nullopt;
    }

    std::vector<WorkingStep> working = gramWorking(sheet.scene);
    working.push_back(
        {{"The distance",
          {sheetLine(
               R"($\|\varphi(\mathbf{x}_1) - \varphi(\mathbf{x}_2)\|^2 = K_{11} - 2K_{12} + K_{22} = #1 - 2 \cdot #2 + #3 = #4$)",
               {k(1, 1), k(1, 2), k(2, 2), squared}),
           sheetLine("The distance is its root, $#1$.", {std::sqrt(squared)})}},
         {0, 1}});
    sheet.text = {
        pointsLine(sheet.scene.data), sheetLine(R"($\varphi$ is a feature map of the kernel)"),
        kernelEquation(sheet.scene.kernel),
        sheetLine(
            R"(That is, $\varphi(\mathbf{x}) \cdot \varphi(\mathbf{z}) = k(\mathbf{x}, \mathbf{z})$. Distances are Euclidean, in feature space.)")};
    sheet.questions = {
        {.id = "distance",
         .prompt = sheetLine(R"(Give the distance $\|\varphi(\mathbf{x}_1) - \varphi(\mathbf{x}_2)\|$.)"),
         .hint = sheetLine("Its square is the dot product of the difference with itself. Multiplied out, "
                           "that has only kernel values."),
         .answer = {std::sqrt(squared)},
         .slips = {{{squared}, "That is the square of the distance."},
                   {{length(points[0] - points[1])},
                    "That is the distance in the plane, and not in feature space."},
                   {{std::sqrt(squared + k(1, 2))}, "The mixed term comes twice."},
                   {{std::sqrt(4 * meanSquared)}, "Check the sign of the mixed term."}},
         .working = working},
        {.id = "mean",
         .prompt = sheetLine(
             R"(Let $\mathbf{m} = (\varphi(\mathbf{x}_1) + \varphi(\mathbf{x}_2)) / 2$. Give the squared distance $\|\varphi(\mathbf{x}_3) - \mathbf{m}\|^2$.)"),
         .hint = sheetLine(
             R"(Multiply out as before. Both $\mathbf{m} \cdot \mathbf{m}$ and $\mathbf{m} \cdot \varphi(\mathbf{x}_3)$ are averages of kernel values.)"),
         .answer = {toMean},
         .slips = {{{std::sqrt(toMean)}, "That is the distance. The question asks for its square."},
                   {{toMean - meanSquared}, "It looks as if m·m was left out."},
                   {{toMean + meanSquared}, "In m·m the factor 1/2 comes twice."}},
         .working = {
             {{"The distance to a mean",
               {sheetLine(R"($\mathbf{m} \cdot \mathbf{m} = \frac{K_{11} + 2K_{12} + K_{22}}{4} = #1$)",
                          {meanSquared}),
                sheetLine(
                    R"($\|\varphi(\mathbf{x}_3) - \mathbf{m}\|^2 = K_{33} - (K_{13} + K_{23}) + \mathbf{m} \cdot \mathbf{m} = #1 - #2 + #3 = #4$)",
                    {k(3, 3), k(1, 3) + k(2, 3), meanSquared, toMean})}},
              {0, 1, 2}}}}};
    return sheet;
}

} // namespace kernelscope
