#include "ui/panes/view_catalog.h"

#include "core/text/translation.h"
#include "ui/views/common/view_rows.h"

namespace kernelscope {

namespace {

ViewType decisionViewType() {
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
                              translated("Show only the points, for the room to work the model out."))}}};
}

} // namespace

const std::vector<ViewType>& viewCatalog() {
    static const std::vector<ViewType> catalog{
        decisionViewType(),   stepViewType(),     gramViewType(),     spaceViewType(), curvesViewType(),
        probeViewType(),      errorsViewType(),   mapViewType(),      sweepViewType(), learningViewType(),
        componentsViewType(), preImageViewType(), profileViewType(),  coverViewType(), representerViewType(),
        networkViewType(),    lossViewType(),     restartsViewType(), sliceViewType(), correlationViewType()};
    return catalog;
}

View parseView(std::string_view text) {
    return choose(viewCatalog(), parseExpression(text), "view");
}

} // namespace kernelscope
