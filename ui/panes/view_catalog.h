#pragma once

#include "ui/session/view_type.h"

namespace kernelscope {

const std::vector<ViewType>& viewCatalog();

inline const ViewType& canvasView() {
    return viewCatalog().front();
}

/// Throws ExpressionError.
View parseView(std::string_view text);

/// Otherwise the view would only say what it needs.
bool viewApplies(const ViewType& type, const Run& run);

} // namespace kernelscope
