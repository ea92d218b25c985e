#pragma once

#include "ui/views/common/view_content.h"

namespace kernelscope {

/// The 3-D tab: the mode, the three features, the lift, and a picture that turns under the mouse and the
/// keys.
QWidget* makeSpaceView(Session& session, const ViewType& type);

/// Only the picture.
ContentView* makeTurningView(Session& session, const ViewType& type);

} // namespace kernelscope
