#include "tests/fuzz/laws.h"

#include "core/data/examples.h"
#include "core/formats/point_files.h"
#include "core/io/open_file.h"
#include "core/io/scene_file.h"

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

bool tableLawsHold(std::string_view bytes) {
    return ifReadable([bytes] { return sceneIn(bytes, false); },
                      [](const Scene& scene) {
                          return survivesSaving(scene) &&
                                 (scene.data.size() == 0 || survivesLibsvm(scene.data));
                      });
}

bool sceneLawsHold(std::string_view bytes) {
    return ifReadable([bytes] { return sceneIn(bytes, true); }, survivesSaving);
}

bool expressionLawsHold(std::string_view text) {
    return ifReadable([text] { return parseKernel(text); },
                      [](const Kernel& kernel) {
                          return parseKernel(kernel.text()) == kernel &&
                                 !plainText(kernel.formula()).empty() && kernel.function() != nullptr;
                      }) &&
           ifReadable([text] { return parseLearner(text); },
                      [](const Learner& learner) { return parseLearner(learner.text()) == learner; }) &&
           ifReadable([text] { return parseExample(text); },
                      [](const Example& example) { return parseExample(example.text()) == example; });
}

} // namespace kernelscope::testing
