#pragma once

#include "ui/session/view_type.h"

namespace kernelscope {

const std::vector<ViewType>& viewCatalog();

inline const ViewType& canvasView() {
    return viewCatalog().front();
}

/// Throws ExpressionError.
View parseView(std::string_view text);

} // namespace kernelscope
