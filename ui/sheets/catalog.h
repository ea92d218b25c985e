#pragma once

#include "ui/sheets/sheet.h"

class QWidget;

namespace kernelscope {

class Session;

struct ViewType : CatalogEntry {
    /// Null for the canvas, which has a painter of its own. May throw InputError, which becomes the excuse.
    SheetPointer (*make)(const SheetRequest&, Monitor&) = nullptr;
    /// Optional: its tab, in place of a row for each parameter over a `SheetView`.
    QWidget* (*widget)(Session&, const ViewType&) = nullptr;
    bool needsSpectrum = false;
    bool needsSteps = false; ///< even during a drag
    bool needsProbe = false;
};

using View = Chosen<ViewType>;

const std::vector<ViewType>& viewCatalog();
inline const ViewType& canvasView() {
    return viewCatalog().front();
}
/// Throws ExpressionError.
View parseView(std::string_view text);

SheetPointer makeSheet(const ViewType& type, const SheetRequest& request, Monitor& monitor);

/// A parameter that is `off` or `on`.
Parameter switchParameter(std::string_view key, std::string_view title, std::string_view help);

ViewType stepViewType();
ViewType gramViewType();
ViewType spaceViewType();
ViewType curvesViewType();
ViewType probeViewType();

} // namespace kernelscope
