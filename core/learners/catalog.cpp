#include "core/learners/catalog.h"

#include "core/learners/family.h"
#include "core/learners/perceptron.h"
#include "core/learners/svm.h"

namespace kernelscope {

namespace {

std::vector<LearnerType>& learnerRows() {
    static std::vector<LearnerType> rows{
        perceptronType(), svmType(),   nuSvmType(), ridgeClassifierType(), kernelLearningType(),
        svrType(),        nuSvrType(), ridgeType(), oneClassType(),        kernelPcaType()};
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

} // namespace kernelscope
