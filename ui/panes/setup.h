#pragma once

#include "ui/lesson/lesson.h"

namespace kernelscope {

class DecisionView;
class Session;

/// What the window shows now.
Setup captureSetup(Session& session, const DecisionView& canvas);

/// Shows it, at this moment of its run, or finished. The scene that it replaces stays in the history.
void applySetup(const Setup& setup, std::optional<Moment> moment, Stride stride, Session& session,
                DecisionView& canvas);

} // namespace kernelscope
