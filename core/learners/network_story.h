#pragma once

#include "core/learners/descent_history.h"
#include "core/model/story.h"
#include "core/params/catalog.h"

namespace kernelscope {

/// `settings` are the learner's.
std::shared_ptr<const Story> networkStory(std::shared_ptr<const DescentHistory> history,
                                          const Settings& settings);

} // namespace kernelscope
