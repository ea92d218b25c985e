#include "ui/panes/view_catalog.h"

#include "core/base/limits.h"
#include "core/learners/run.h"
#include "core/text/translation.h"
#include "ui/views/common/view_rows.h"
#include "ui/views/solution/solution_view.h"
#include <algorithm>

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

ViewType onlyFor(bool (*isMeantFor)(const Run&), ViewType type) {
    type.isMeantFor = isMeantFor;
    return type;
}

bool predictsSomething(const Run& run) {
    return run.rules.predicts();
}

bool isClassifier(const Run& run) {
    return run.rules.classifies();
}

bool isKernelPca(const Run& run) {
    return run.rules.task == Task::Components;
}

bool isKernelCca(const Run& run) {
    return run.rules.task == Task::Correlation;
}

bool isNetwork(const Run& run) {
    return run.rules.hiddenUnits > 0;
}

bool solvesProgram(const Run& run) {
    return run.scene.learner.has("C") || run.scene.learner.has("nu");
}

bool isRidgeRegression(const Run& run) {
    return run.rules.task == Task::Regression && run.scene.learner.has("lambda");
}

bool isOnItems(const Run& run) {
    return run.set->hasItems();
}

bool isOnGraphs(const Run& run) {
    return run.scene.data.kind() == ItemKind::Graph;
}

bool hasSumOfKernels(const Run& run) {
    return run.scene.kernel.kind == Kernel::Kind::Sum;
}

bool hasGaussianKernel(const Run& run) {
    return run.scene.kernel.base && run.scene.kernel.base->entry().isCalled("gaussian");
}

bool hasTanhKernel(const Run& run) {
    return run.scene.kernel.base && run.scene.kernel.base->entry().isCalled("tanh");
}

/// These are listed under "For Slides".
std::vector<Parameter> parametersForSlides() {
    const auto usuallyOn = [](Parameter parameter) {
        parameter.initial = 1;
        return parameter;
    };
    std::vector<Parameter> parameters{
        usuallyOn(switchParameter("headline", translated("Headline"),
                                  translated("The sentence and the counts above the plot."))),
        {.key = "labels",
         .title = translated("Labels"),
         .help = translated("What is written beside each of a few points."),
         .kind = Parameter::Kind::Word,
         .options = {{"alpha", translated("Weights"), translated("Label with Weights")},
                     {"numbers", translated("Names"), translated("Label with Names")},
                     {"off", translated("Off"), translated("No Labels")}}},
        usuallyOn(switchParameter("rings", translated("Rings and Crosses"),
                                  translated("Mark the support vectors and the mistakes."))),
        switchParameter("origin", translated("The Origin"), translated("Mark the place x = 0.")),
        switchParameter("folds", translated("Folds"),
                        translated("Each point's fold in five-fold cross-validation.")),
        switchParameter("arrow", translated("The Arrow w"),
                        translated("The weight vector of a linear model.")),
        switchParameter("distance", translated("Distance from the Probe"),
                        translated("The perpendicular from the probe to a linear boundary.")),
        {.key = "rescale",
         .title = translated("Double w and b"),
         .help = translated("Where f = ±1 would be if a linear model's w and b were multiplied by a number."),
         .allowed = {1e-3, 1e3}},
        switchParameter("theorem", translated("The Convergence Theorem"),
                        translated("The best unit vector u, its margin γ, the radius R and the shadow of w. "
                                   "For the linear kernel without a bias.")),
        switchParameter("units", translated("Lines of the tanh Units"),
                        translated("Where each support vector's tanh(β₁ xᵢ·x + β₂) is 0."))};
    for (Parameter& parameter : parameters) {
        parameter.optional = parameter.advanced = true;
    }
    return parameters;
}

// The slice is for vectors, and has its controls under the list of points.
ViewType decisionViewType() {
    Parameter slice = switchParameter(
        "slice", translated("Slice"),
        translated("For vectors: two features on the axes, in place of the picture along w."));
    slice.optional = true;
    ViewType type{
        {"decision",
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
    std::ranges::copy(parametersForSlides(), std::back_inserter(type.parameters));
    return type;
}

} // namespace

const std::vector<ViewType>& viewCatalog() {
    static const std::vector<ViewType> catalog{decisionViewType(),
                                               withItems(stepViewType()),
                                               withItems(gramViewType()),
                                               withItems(spaceViewType(), makeItemsAlongW),
                                               withItems(curvesViewType()),
                                               withItems(probeViewType(), makeItemProbe),
                                               onlyFor(solvesProgram, withItems(solutionViewType())),
                                               onlyFor(predictsSomething, withItems(errorsViewType())),
                                               onlyFor(predictsSomething, withItems(mapViewType())),
                                               onlyFor(predictsSomething, withItems(sweepViewType())),
                                               onlyFor(predictsSomething, withItems(learningViewType())),
                                               onlyFor(isKernelPca, withItems(componentsViewType())),
                                               onlyFor(isKernelPca, preImageViewType()),
                                               profileViewType(),
                                               coverViewType(),
                                               onlyFor(isClassifier, representerViewType()),
                                               onlyFor(isNetwork, networkViewType()),
                                               onlyFor(isClassifier, withItems(lossViewType())),
                                               restartsViewType(),
                                               sliceViewType(),
                                               onlyFor(isKernelCca, correlationViewType()),
                                               onlyFor(isOnItems, withItems(supportViewType())),
                                               onlyFor(isOnGraphs, withItems(recolouringViewType())),
                                               onlyFor(solvesProgram, withItems(dualViewType())),
                                               onlyFor(solvesProgram, withItems(kktViewType())),
                                               onlyFor(solvesProgram, withItems(smoViewType())),
                                               onlyFor(solvesProgram, withItems(solversViewType())),
                                               labellingsViewType(),
                                               resampleViewType(),
                                               onlyFor(hasSumOfKernels, mixtureViewType()),
                                               parabolaViewType(),
                                               onlyFor(hasGaussianKernel, taylorViewType()),
                                               onlyFor(isRidgeRegression, basisViewType()),
                                               onlyFor(hasSumOfKernels, summandsViewType()),
                                               onlyFor(hasTanhKernel, tanhMapViewType())};
    return catalog;
}

View parseView(std::string_view text) {
    return choose(viewCatalog(), parseExpression(text), "view");
}

bool viewApplies(const ViewType& type, const Run& run) {
    const bool suitsItems = type.isCanvas() || !run.set->hasItems() || type.makeForItems != nullptr;
    return suitsItems && (!type.needsKernel || run.scene.learner.type().usesKernel) &&
           (type.isMeantFor == nullptr || type.isMeantFor(run));
}

} // namespace kernelscope
