#pragma once

#include "core/learners/perceptron_history.h"
#include "core/model/story.h"

namespace kernelscope {

std::shared_ptr<const Story> perceptronStory(std::shared_ptr<const PerceptronHistory> history);

} // namespace kernelscope
