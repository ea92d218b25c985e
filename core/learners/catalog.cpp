#include "core/learners/catalog.h"

#include "core/learners/family.h"
#include "core/learners/perceptron.h"
#include "core/learners/svm.h"

namespace kernelscope {

const std::vector<LearnerType>& learnerCatalog() {
    static const std::vector<LearnerType> catalog{
        perceptronType(), svmType(),   nuSvmType(), ridgeClassifierType(), kernelLearningType(),
        svrType(),        nuSvrType(), ridgeType(), oneClassType(),        kernelPcaType()};
    return catalog;
}

Learner parseLearner(std::string_view text) {
    return choose(learnerCatalog(), parseExpression(text), "learner");
}

} // namespace kernelscope
