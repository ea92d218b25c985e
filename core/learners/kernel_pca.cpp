#include "core/learners/closed_form.h"
#include "core/learners/components.h"
#include "core/learners/data_scale.h"
#include "core/learners/family.h"
#include "core/learners/run.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

namespace kernelscope {

// Kernel PCA (Schölkopf, Smola and Müller 1998): f is the projection on a principal axis of the centred
// features.

namespace {

void trainKernelPca(Run& run, Monitor& monitor) {
    if (isSaturated(*run.set)) {
        run.verdict = {Outcome::NeedsData,
                       translated("The kernel is %1 for every pair of these points.",
                                  decimalText(run.set->matrix->at(0, 0))),
                       translated("So they do not spread in feature space. Rescale: standardise the axes, or "
                                  "change the kernel's scale.")};
        return;
    }
    const std::size_t number = run.scene.learner.whole("component");
    const std::vector<Component> components = principalComponents(*run.set, number + 1, monitor);
    if (components.size() < number) {
        run.verdict =
            components.empty()
                ? Verdict{Outcome::NeedsData, translated("The points do not spread in feature space."),
                          translated("Add points at other places.")}
                : Verdict{Outcome::Infeasible, translated("There is no component %1.", countText(number)),
                          translated(
                              "The centred features span only %1. Choose a component from 1 to %2.",
                              countText(components.size(), translated("direction"), translated("directions")),
                              countText(components.size()))};
        return;
    }
    const Component& chosen = components[number - 1];
    // Eigenvalues that agree this closely leave their axes to round-off.
    constexpr double sameEigenvalue = 1e-9;
    for (const Component& other : components) {
        if (&other != &chosen &&
            std::abs(other.eigenvalue - chosen.eigenvalue) <= sameEigenvalue * chosen.eigenvalue) {
            run.hasRivalModels = true;
            run.warnings.push_back({translated("This eigenvalue is repeated, so its axis is one of many."),
                                    translated("This eigenvalue is repeated, so any axis of its eigenspace "
                                               "would do as well as the one shown.")});
            break;
        }
    }
    run.verdict = {Outcome::Converged,
                   translated("Principal component %1, with the eigenvalue %2.", countText(number),
                              handText(chosen.eigenvalue)),
                   ""};
    // Each axis is sought at right angles to the earlier ones, so it inherits their errors.
    for (std::size_t k = 0; k < number; ++k) {
        if (!components[k].converged) {
            run.verdict = {Outcome::StepLimit, translated("Component %1 did not converge.", countText(k + 1)),
                           translated("The eigenvalues lie too close together, so the axis shown is only "
                                      "approximate. Take a wider kernel or fewer points.")};
            break;
        }
    }
    adoptClosedForm(run, {chosen.coef, run.set->matrix->times(chosen.coef, Precision::Double, monitor)},
                    chosen.offset);
}

} // namespace

LearnerType kernelPcaType() {
    LearnerType type{
        {"kpca",
         "kernel-pca",
         translated("Kernel PCA"),
         translated("The directions of feature space in which the points spread most. Classes are ignored."),
         false,
         {{.key = "component",
           .title = translated("component"),
           .help = translated("Which principal axis to project on, from the one with the most variance."),
           .kind = Parameter::Kind::Whole,
           .initial = 1,
           .allowed = {1, 50},
           .scale = Parameter::Scale::Linear,
           .slider = {1, 12}}}},
        [](const Settings&) { return Rules{Task::Components, WeightKind::Coef}; },
        trainKernelPca,
        [](const Run& run) {
            return Estimator{"decomposition", "KernelPCA",
                             "n_components=" + std::to_string(run.scene.learner.whole("component")) +
                                 ", eigen_solver=\"dense\"",
                             "",
                             "model.transform(inputs(at))[:, -1] * "
                             "np.sign(max(model.transform(inputs(points))[:, -1], key=abs))"};
        }};
    type.needsGram = true;
    type.ownView = "components";
    return type;
}

} // namespace kernelscope
