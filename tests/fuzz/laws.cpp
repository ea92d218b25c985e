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

bool survivesSaving(const Scene& scene) {
    return sceneFromJson(sceneToJson({scene})).scene == scene;
}

} // namespace

bool tableLawsHold(std::string_view bytes) {
    return ifReadable([bytes] { return sceneIn(bytes, false); },
                      [](const Scene& scene) {
                          return survivesSaving(scene) &&
                                 (scene.data.size() == 0 ||
                                  sceneIn(pointsAsLibsvm(scene.data), false).data.positions() ==
                                      scene.data.positions());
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
