#include "ui/panes/view_catalog.h"

#include "core/base/limits.h"
#include "core/text/translation.h"
#include "ui/views/common/view_rows.h"

namespace kernelscope {

namespace {

Parameter featureParameter(std::string_view key, std::string_view title, double initial) {
    return {.key = key,
            .title = title,
            .help = translated("The feature on this axis of a slice, by number."),
            .kind = Parameter::Kind::Whole,
            .initial = initial,
            .allowed = {1, limits::features},
            .optional = true};
}

/// Without `make`, the view needs nothing of the plane and shows items as it shows points.
ViewType withItems(ViewType type, decltype(ViewType::make) make = nullptr) {
    type.makeForItems = make != nullptr ? make : type.make;
    return type;
}

// The optional parameters are for vectors, and have their controls under the list of points.
ViewType decisionViewType() {
    Parameter slice = switchParameter(
        "slice", translated("Slice"),
        translated("For vectors: two features on the axes, in place of the picture along w."));
    slice.optional = true;
    return {{"decision",
             "",
             translated("Canvas"),
             translated("The points, the shaded field, the boundary and the margins."),
             false,
             {switchParameter("slack", translated("Slack Sticks"),
                              translated("Join each point that violates its margin to that margin.")),
              switchParameter("width", translated("Width of the Margin"),
                              translated("Measure the street. For the linear kernel.")),
              switchParameter("hulls", translated("Convex Hulls"),
                              translated("The two hulls and the shortest bridge between them. For the linear "
                                         "kernel with a free bias.")),
              switchParameter("bump", translated("Kernel Bumps"),
                              translated("Shade the canvas by the selected point's k(xᵢ, ·). In a "
                                         "regression, draw every term of f.")),
              switchParameter("bare", translated("Hide the Model"),
                              translated("Show only the points, for the room to work the model out.")),
              slice, featureParameter("across", translated("Across"), 1),
              featureParameter("up", translated("Up"), 2)}}};
}

} // namespace

const std::vector<ViewType>& viewCatalog() {
    static const std::vector<ViewType> catalog{decisionViewType(),
                                               withItems(stepViewType()),
                                               withItems(gramViewType()),
                                               withItems(spaceViewType(), makeItemsAlongW),
                                               withItems(curvesViewType()),
                                               withItems(probeViewType(), makeItemProbe),
                                               withItems(errorsViewType()),
                                               withItems(mapViewType()),
                                               withItems(sweepViewType()),
                                               withItems(learningViewType()),
                                               withItems(componentsViewType()),
                                               preImageViewType(),
                                               profileViewType(),
                                               coverViewType(),
                                               representerViewType(),
                                               networkViewType(),
                                               withItems(lossViewType()),
                                               restartsViewType(),
                                               sliceViewType(),
                                               correlationViewType(),
                                               withItems(supportViewType()),
                                               withItems(recolouringViewType())};
    return catalog;
}

View parseView(std::string_view text) {
    return choose(viewCatalog(), parseExpression(text), "view");
}

} // namespace kernelscope
