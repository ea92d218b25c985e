#include "tests/support/scenes.h"

#include "core/data/examples.h"
#include "core/io/open_file.h"

namespace kernelscope::testing {

Scene sceneOf(const std::vector<Labelled>& points, std::string_view kernel, std::string_view learner) {
    Scene scene{{}, parseKernel(kernel), parseLearner(learner)};
    for (const Labelled& point : points) {
        scene.data.add({point.x1, point.x2}, point.label > 0 ? 1 : 0);
    }
    return scene;
}

Scene example(std::string_view name, std::string_view kernel, std::string_view learner) {
    Scene scene = exampleScene(parseExample(name));
    scene.kernel = kernel.empty() ? scene.kernel : parseKernel(kernel);
    scene.learner = learner.empty() ? scene.learner : parseLearner(learner);
    return scene;
}

Scene sceneOfInput(const QString& name, std::string_view kernel, std::string_view learner) {
    Scene scene{{}, parseKernel(kernel), parseLearner(learner)};
    const Purpose purpose = purposeOf(scene.learner.type().rules(scene.learner));
    scene.data = openFile(TEST_DATA_DIR "/inputs/" + name, {.purpose = purpose}).scene.data;
    return scene;
}

Scene clusteredSpectrum() {
    Scene scene = sceneOf({}, "gaussian(sigma=0.5)", "kpca");
    for (int i = 0; i < 900; ++i) {
        scene.data.add({static_cast<double>(i), 0}, 0);
    }
    return scene;
}

Dataset randomData(Random& random, Arrangement arrangement, std::size_t count, double scale) {
    Dataset data;
    for (std::size_t i = 0; i < count; ++i) {
        const auto classIndex = static_cast<ClassIndex>(i < 2 ? i : random.below(2));
        Vec2 x{random.uniform(-2, 2), random.uniform(-2, 2)};
        if (arrangement == Arrangement::Separated) {
            x.x1 = (classIndex == 0 ? -1 : 1) * (0.1 + std::abs(x.x1)) + 0.5 * x.x2 + 0.3;
        } else if (arrangement == Arrangement::Grid) {
            x = {std::round(x.x1), std::round(x.x2)};
        } else if (arrangement == Arrangement::Collinear) {
            x.x1 = std::round(64 * x.x1) / 64;
            x.x2 = 0.5 * x.x1 + 1;
        }
        const bool repeat = arrangement == Arrangement::Stacked && i % 3 == 2;
        data.add(repeat ? data.points()[random.below(i)].position : scale * x, classIndex);
    }
    return data;
}

long double plainSum(const KernelFunction& kernel, const Dataset& data, const std::vector<double>& coef,
                     double bias, Vec2 x) {
    long double sum = bias;
    for (std::size_t i = 0; i < data.size(); ++i) {
        if (coef[i] != 0) {
            sum += static_cast<long double>(coef[i]) * kernel(data.points()[i].position, x);
        }
    }
    return sum;
}

Dataset itemsOf(const std::vector<Item::Content>& contents) {
    Dataset data;
    const ItemPointer first = makeItem(contents.front());
    data.setForm({first->kind(), std::vector<std::string>(
                                     first->kind() == ItemKind::Vector ? first->vector().size() : 0, "x")});
    for (const Item::Content& content : contents) {
        data.addItem(makeItem(content), data.size() % 2);
    }
    return data;
}

Dataset asGramRows(const Scene& scene) {
    const auto matrix = sceneMatrix(scene);
    Dataset data(scene.data.classes());
    data.makePositive(data.classCalled(scene.data.classes().back()).value_or(0));
    data.setForm({ItemKind::GramRow});
    for (std::size_t i = 0; i < matrix->size(); ++i) {
        GramRow row{{}, i};
        for (std::size_t j = 0; j < matrix->size(); ++j) {
            row.values.push_back(matrix->at(i, j));
        }
        data.addItem(makeItem(row), scene.data.points()[i].classIndex);
    }
    return data;
}

} // namespace kernelscope::testing
