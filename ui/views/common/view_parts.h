#pragma once

#include "ui/session/view_state.h"

#include <QPoint>

namespace kernelscope {

/// The parameter `show`. Its first word is `all`, and these follow.
Parameter partParameter(std::vector<Option> parts);

/// Opens a menu of the view's optional words, such as `show`, if it has any.
void offerParts(QWidget& parent, ViewState& views, const ViewType& type, QPoint onScreen);

/// A button that is there only while a view shows one of its parts, and brings the others back.
QWidget* makeShowAllButton(ViewState& views, const ViewType& type);

} // namespace kernelscope
