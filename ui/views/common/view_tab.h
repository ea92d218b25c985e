#pragma once

#include "ui/views/common/content_view.h"

namespace kernelscope {

/// Controls above a view that scrolls. `controls` may be null.
QWidget* controlsOver(QWidget* controls, QWidget* view);
/// A view's tab: its own widget, or a control for each of its parameters over its content.
QWidget* makeViewTab(Session& session, const ViewType& type);

} // namespace kernelscope
