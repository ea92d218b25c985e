#include "core/homework/drawing.h"

#include "core/homework/sheet_text.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>
#include <cmath>

namespace kernelscope {

double drawWhole(Random& random, int low, int high) {
    return low + static_cast<double>(random.below(static_cast<std::size_t>(high - low) + 1));
}

std::vector<Vec2> drawPoints(Random& random, std::size_t count, int reach) {
    std::vector<Vec2> points;
    while (points.size() < count) {
        Vec2 point;
        point.x1 = drawWhole(random, -reach, reach);
        point.x2 = drawWhole(random, -reach, reach);
        if (point != Vec2{} && std::ranges::count(points, point) == 0) {
            points.push_back(point);
        }
    }
    return points;
}

std::vector<double> drawLabels(Random& random, std::size_t count) {
    const double first = random.below(2) == 0 ? 1 : -1;
    std::vector<double> labels(count, first);
    std::fill_n(labels.begin(), count / 2, -first);
    random.shuffle(labels);
    return labels;
}

Scene exerciseScene(std::span<const Vec2> points, std::span<const double> labels, std::string_view kernel,
                    std::string_view learner) {
    Scene scene{{}, parseKernel(kernel), parseLearner(learner)};
    for (std::size_t i = 0; i < points.size(); ++i) {
        scene.data.add(points[i], scene.data.classOfSign(labels[i]));
    }
    return scene;
}

Scene kernelScene(std::span<const Vec2> points, std::string_view kernel) {
    std::vector<double> labels(points.size());
    for (std::size_t i = 0; i < labels.size(); ++i) {
        labels[i] = i % 2 == 0 ? 1 : -1;
    }
    return exerciseScene(points, labels, kernel, "svm");
}

std::string withNumbers(std::string_view expression, std::initializer_list<double> numbers) {
    std::vector<std::string> texts(numbers.size());
    std::ranges::transform(numbers, texts.begin(), roundTripText);
    return filled(expression, texts);
}

std::optional<std::vector<double>> smallFractions(std::span<const double> numbers, int denominator) {
    // The solver's round-off on such small problems is a thousand times less.
    constexpr double roundOff = 1e-9;
    std::vector<double> fractions;
    for (const double number : numbers) {
        int below = 1;
        while (below <= denominator && !(std::abs(number * below - std::round(number * below)) <= roundOff)) {
            ++below;
        }
        if (below > denominator) {
            return std::nullopt;
        }
        fractions.push_back(std::round(number * below) / below + 0.0);
    }
    return fractions;
}

std::vector<double> gramEntries(const Scene& scene) {
    const std::shared_ptr<const KernelMatrix> matrix = sceneMatrix(scene);
    const std::size_t n = matrix->size();
    std::vector<double> entries(n * n);
    for (std::size_t k = 0; k < entries.size(); ++k) {
        entries[k] = matrix->at(k / n, k % n);
    }
    return entries;
}

double largestSize(std::span<const double> numbers) {
    return std::abs(std::ranges::max(numbers, {}, [](double number) { return std::abs(number); }));
}

std::vector<double> alphasOf(const Snapshot& snapshot) {
    std::vector<double> alphas(snapshot.f.size());
    for (std::size_t i = 0; i < alphas.size(); ++i) {
        alphas[i] = snapshot.weights->alpha(i);
    }
    return alphas;
}

std::vector<double> marginsOf(const Scene& scene, const Snapshot& snapshot) {
    std::vector<double> margins = snapshot.f;
    for (std::size_t i = 0; i < margins.size(); ++i) {
        margins[i] *= scene.data.label(i);
    }
    return margins;
}

std::vector<WorkingStep> gramWorking(const Scene& scene) {
    const std::vector<Vec2> x = scene.data.positions();
    const std::vector<double> gram = gramEntries(scene);
    std::vector<WorkingStep> steps(x.size());
    for (std::size_t i = 0; i < x.size(); ++i) {
        steps[i] = {{withNumbers("Kernel values of point %1", {static_cast<double>(i + 1)})}, {i}};
        for (std::size_t j = i; j < x.size(); ++j) {
            steps[i].card.lines.push_back(sheetLine(
                R"($\mathbf{x}_{#1} \cdot \mathbf{x}_{#2} = #3 \cdot #4 = #5$, so $K_{#1#2} = #6$.)",
                {math::pointNumber(i), math::pointNumber(j), x[i], x[j], dot(x[i], x[j]),
                 gram[i * x.size() + j]}));
        }
    }
    steps.push_back({{"The Gram matrix is symmetric", {sheetLine("$K = #1$", {exactMatrix(gram)})}}});
    return steps;
}

} // namespace kernelscope
