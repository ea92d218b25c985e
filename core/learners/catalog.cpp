#include "core/learners/catalog.h"

#include "core/base/error.h"
#include "core/learners/family.h"
#include "core/learners/perceptron.h"
#include "core/learners/run.h"
#include "core/learners/svm.h"
#include "core/text/translation.h"

namespace kernelscope {

namespace {

std::vector<LearnerType>& learnerRows() {
    static std::vector<LearnerType> rows{
        perceptronType(), svmType(),     nuSvmType(),    ridgeClassifierType(), kernelLearningType(),
        svrType(),        nuSvrType(),   ridgeType(),    oneClassType(),        kernelPcaType(),
        kernelCcaType(),  networkType(), logisticType(), neighboursType()};
    return rows;
}

} // namespace

const std::vector<LearnerType>& learnerCatalog() {
    return learnerRows();
}

void addLearner(LearnerType type) {
    learnerRows().push_back(std::move(type));
}

Learner parseLearner(std::string_view text) {
    return choose(learnerCatalog(), parseExpression(text), "learner");
}

std::string signsInPython(const Run& run) {
    if (!run.pairs.empty()) {
        throw InputError(translated(
            "this model of scikit-learn's does not vote among classes. Pick one pair for a script."));
    }
    return "np.where(labels == " + std::to_string(run.scene.data.sides().positive) + ", 1, -1)";
}

} // namespace kernelscope
