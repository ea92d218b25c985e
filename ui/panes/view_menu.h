#pragma once

#include "ui/session/session.h"

class QMenu;

namespace kernelscope {

/// What a menu of views is for.
enum class ViewPlace {
    Tab,  ///< it opens those that have no tab of their own
    Pane, ///< it fills the active pane
};

/// Adds an item for each view that applies to the scene. The others wait under For Other Scenes, and say what
/// they need.
void addViewItems(QMenu& menu, Session& session, ViewPlace place);

} // namespace kernelscope
