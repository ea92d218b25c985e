#pragma once

#include "core/learners/catalog.h"

namespace kernelscope {

// The rows of the catalog that sit behind "More", each from a file of its own.

LearnerType nuSvmType();
LearnerType oneClassType();
LearnerType svrType();
LearnerType nuSvrType();
LearnerType ridgeType();
LearnerType ridgeClassifierType();
LearnerType kernelPcaType();
LearnerType kernelLearningType();
LearnerType networkType();
LearnerType logisticType();
LearnerType neighboursType();
LearnerType kernelCcaType();

} // namespace kernelscope
