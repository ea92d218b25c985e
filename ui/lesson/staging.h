#pragma once

#include "ui/lesson/lesson.h"

namespace kernelscope {

class DecisionView;
class Session;

/// What the window shows now.
Staging captureStaging(Session& session, const DecisionView& canvas);

/// Shows it, at this moment of its run, or finished. The scene that it replaces stays in the history.
void applyStaging(const Staging& staging, std::optional<Moment> moment, Stride stride, Session& session,
                  DecisionView& canvas);

} // namespace kernelscope
