#pragma once

#include "ui/views/common/view_content.h"

class QWidget;

namespace kernelscope {

class Session;
class ContentView;

struct ViewType : CatalogEntry {
    /// Null for the canvas, which has a painter of its own. May throw InputError, which is shown in its
    /// place.
    ContentPointer (*make)(const ContentRequest&, Monitor&) = nullptr;
    /// Optional: its tab, in place of a row for each parameter over a `ContentView`.
    QWidget* (*widget)(Session&, const ViewType&) = nullptr;
    /// Optional: what shows its content, in place of a plain `ContentView`.
    ContentView* (*contentView)(Session&, const ViewType&) = nullptr;
    bool needsSpectrum = false;
    bool needsSteps = false; ///< even during a drag
    bool needsProbe = false;
    bool isSearch = false; ///< it trains many models, and can be stopped
};

using View = Chosen<ViewType>;

const std::vector<ViewType>& viewCatalog();
inline const ViewType& canvasView() {
    return viewCatalog().front();
}
/// Throws ExpressionError.
View parseView(std::string_view text);

ContentPointer makeContent(const ViewType& type, const ContentRequest& request, Monitor& monitor);

/// A parameter that is `off` or `on`.
Parameter switchParameter(std::string_view key, std::string_view title, std::string_view help);

ViewType stepViewType();
ViewType gramViewType();
ViewType spaceViewType();
ViewType curvesViewType();
ViewType probeViewType();
ViewType errorsViewType();
ViewType mapViewType();
ViewType sweepViewType();
ViewType learningViewType();
ViewType componentsViewType();
ViewType preImageViewType();
ViewType profileViewType();
ViewType coverViewType();
ViewType representerViewType();

Parameter foldsParameter();
/// Which of `tunableParameters` a view's parameter stands for, from 1; 0 if there are none.
std::size_t variedNumber(const Settings& settings, std::string_view key, const Scene& scene);

} // namespace kernelscope
