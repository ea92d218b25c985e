#include "tests/fuzz/laws.h"

#include "core/data/examples.h"
#include "core/formats/point_files.h"
#include "core/io/open_file.h"
#include "core/io/scene_file.h"
#include "core/io/text_files.h"
#include "core/lesson/prose.h"

namespace kernelscope::testing {
namespace {

Scene sceneIn(std::string_view bytes, bool mustBeScene) {
    return FileContents(QByteArrayView(bytes).toByteArray(),
                        mustBeScene ? Expected::Scene : Expected::Anything)
        .open()
        .scene;
}

// The columns are given, since labels with fractions would be taken for targets.
bool survivesLibsvm(const Dataset& data) {
    const FileContents contents(QByteArray::fromStdString(pointsAsLibsvm(data)));
    const ColumnChoice features{0, data.isOnLine() ? std::nullopt : std::optional<std::size_t>(1), {}};
    return contents.open({}, features).scene.data.positions() == data.positions();
}

bool survivesSaving(const Scene& scene) {
    return sceneFromJson(sceneToJson({scene})).scene == scene;
}

} // namespace

// The same bytes are read as each kind of item that a table can hold. Graphs and FASTA tell their own kind.
bool itemLawsHold(std::string_view bytes) {
    using enum ItemKind;
    const auto holdsFor = [bytes](ItemKind kind) {
        const auto read = [=] {
            return FileContents(QByteArrayView(bytes).toByteArray(), Expected::Anything,
                                {.holdsWords = kind == String})
                .open({.kind = kind})
                .scene;
        };
        return ifReadable(read, survivesSaving);
    };
    // The parts between form feeds stand for the files of a folder in the TU format.
    const auto readFolder = [bytes] {
        const QStringList files = QString::fromUtf8(QByteArrayView(bytes)).split('\f');
        const auto file = [&files](qsizetype k) { return composedText(files.value(k)); };
        return Scene{tableOf(readTuGraphs({file(0), file(1), file(2), file(3)}), {}).data};
    };
    return std::ranges::all_of(std::array{Vector, String, Gaussian, GramRow}, holdsFor) &&
           ifReadable(readFolder, survivesSaving);
}

bool tableLawsHold(std::string_view bytes) {
    return ifReadable([bytes] { return sceneIn(bytes, false); },
                      [](const Scene& scene) {
                          return survivesSaving(scene) && (scene.data.size() == 0 || scene.data.hasItems() ||
                                                           survivesLibsvm(scene.data));
                      });
}

bool sceneLawsHold(std::string_view bytes) {
    return ifReadable([bytes] { return sceneIn(bytes, true); }, survivesSaving);
}

bool formulaLawsHold(std::string_view text) {
    const Filler fill = [](const Placeholder& placeholder) {
        return math::number(
            placeholder.numbers.empty() ? -0.125 : 1.0 / static_cast<double>(placeholder.numbers.front()));
    };
    const auto isWhole = [](const Formula& paragraph) {
        const Formula shown = math::stacked(paragraph);
        return !shown.empty() && !math::mixesNumbers(shown) &&
               plainText(math::upToPause(shown, math::pausesIn(shown))) == plainText(shown);
    };
    return std::ranges::all_of(readLatexProse(text, fill).paragraphs, isWhole) &&
           std::ranges::all_of(readProse(text, fill).paragraphs, isWhole);
}

bool expressionLawsHold(std::string_view text) {
    return ifReadable([text] { return parseKernel(text); },
                      [](const Kernel& kernel) {
                          return parseKernel(kernel.text()) == kernel &&
                                 !plainText(kernel.formula()).empty() &&
                                 (kernel.function() != nullptr) == (kernel.itemKind() == ItemKind::Point);
                      }) &&
           ifReadable([text] { return parseLearner(text); },
                      [](const Learner& learner) { return parseLearner(learner.text()) == learner; }) &&
           ifReadable([text] { return parseExample(text); },
                      [](const Example& example) { return parseExample(example.text()) == example; });
}

} // namespace kernelscope::testing
