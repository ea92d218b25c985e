#pragma once

#include "core/learners/scene.h"
#include "ui/session/view_type.h"

namespace kernelscope {

// The rows of the catalog of views, each from its own view's folder.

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
ViewType networkViewType();
ViewType lossViewType();
ViewType restartsViewType();
ViewType sliceViewType();
ViewType correlationViewType();
ViewType supportViewType();
ViewType recolouringViewType();
ViewType dualViewType();
ViewType kktViewType();
ViewType smoViewType();
ViewType solversViewType();
ViewType labellingsViewType();
ViewType resampleViewType();
ViewType mixtureViewType();
ViewType parabolaViewType();
ViewType taylorViewType();
ViewType basisViewType();
ViewType summandsViewType();
ViewType tanhMapViewType();

enum class ProbePart { All, Bars, Network };

// What the views `probe` and `feature-space` show of items.
std::shared_ptr<const ViewContent> makeItemProbe(const ContentRequest& request, Monitor& monitor);
std::shared_ptr<const ViewContent> makeItemsAlongW(const ContentRequest& request, Monitor& monitor);

/// The number of folds, for the views that cross-validate.
Parameter foldsParameter();
/// Which of `tunableParameters` a view's parameter stands for, from 1; 0 if there are none.
std::size_t variedNumber(const Settings& settings, std::string_view key, const Scene& scene);

} // namespace kernelscope
