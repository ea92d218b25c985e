#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/learners/family.h"
#include "core/learners/network_story.h"
#include "core/learners/run.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>

namespace kernelscope {

// A multi-layer perceptron with one hidden layer, trained by gradient descent on the whole batch:
//
//     f(x) = b + Σ vⱼ tanh(uⱼ·x + cⱼ),   loss = (1/2n) Σ (yᵢ − f(xᵢ))² + (decay/2) ‖θ‖².

namespace {

std::vector<double> randomStart(const Run& run) {
    const Learner& learner = run.scene.learner;
    Random random(learner.whole("seed"));
    std::vector<double> theta(simd::weightsPerUnit * learner.whole("hidden") + 1);
    for (std::size_t k = 0; k < theta.size(); ++k) {
        const double weight = random.uniform(-learner.number("scale"), learner.number("scale"));
        // Points on a line have no x₂ for u₂ to weigh. Adding 0 turns a −0 into 0.
        theta[k] = run.set->hasOneFeature && k % simd::weightsPerUnit == 1 ? 0 : weight + 0.0;
    }
    return theta;
}

std::shared_ptr<DescentHistory> adoptNetwork(Run& run, std::vector<double> theta) {
    const Learner& learner = run.scene.learner;
    auto history = std::make_shared<DescentHistory>(run.set, std::move(theta), learner.number("rate"),
                                                    learner.number("decay"));
    run.history = history;
    run.story = networkStory(history, learner);
    return history;
}

// A small gradient does not prove a local minimum, so the verdict says only where the descent stopped.
Verdict descentVerdict(const DescentHistory& history, DescentHistory::Ending ending, const Monitor& monitor) {
    const std::string loss = decimalText(history.losses().back());
    if (ending == DescentHistory::Ending::Diverged) {
        return {Outcome::NotFinite,
                translated("The descent diverged after step %1.", countText(history.size())),
                translated("The steps overshot, and the weights grew without bound. Lower the rate.")};
    }
    const std::string wrong =
        countText(history.after(history.size(), monitor).errors, translated("point"), translated("points"));
    if (ending == DescentHistory::Ending::Converged) {
        return {Outcome::Converged,
                translated("The gradient vanishes at a loss of %1, with %2 wrong.", loss, wrong), ""};
    }
    const std::string state = translated("The loss is %1, with %2 wrong.", loss, wrong);
    return {Outcome::StepLimit,
            translated("Stopped at the limit of %1.",
                       countText(history.size(), translated("step"), translated("steps"))),
            state + " " +
                (history.overshootsAfter(history.size() * 9 / 10)
                     ? translated("The steps overshoot, so it does not settle. Lower the rate.")
                     : translated("Raise max_steps to go on, or try a new start."))};
}

void trainNetwork(Run& run, Monitor& monitor) {
    const Vec2 reach = boundingBox(run.set->places).reach();
    const double largest = std::max(reach.x1, reach.x2);
    if (largest > greatestMagnitude) {
        run.verdict = {Outcome::NotFinite, translated("The coordinates are too large for the network."),
                       translated("Standardise the axes.")};
        return;
    }
    // With |u·x| beyond this, tanh is flat to eight digits, and a unit learns nothing from the point.
    constexpr double flatInput = 10;
    if (largest > flatInput && largest * run.scene.learner.number("scale") > flatInput) {
        run.warnings.push_back({translated("Large coordinates flatten the units: standardise the axes."),
                                translated("The coordinates reach %1, where tanh is flat and the units "
                                           "hardly learn. Standardise the axes.",
                                           decimalText(largest))});
    }
    const auto history = adoptNetwork(run, randomStart(run));
    const DescentHistory::Ending ending = history->descend(run.scene.learner.whole("max_steps"), monitor);
    run.verdict = descentVerdict(*history, ending, monitor);
}

constexpr const char* descentInPython = R"(
# The first call makes the weights, which are then set to Kernelscope's start.
model.partial_fit(inputs(points), y)
units = start[:-1].reshape(-1, 4)
weights = model.coefs_ + model.intercepts_
for w, value in zip(weights, (units[:, :2].T, units[:, 3:], units[:, 2], start[-1:])):
    w[...] = value
for step in range(%1):
    # scikit-learn's own decay leaves the biases out, so it is applied here.
    decays = [%2 * w for w in weights]
    model.partial_fit(inputs(points), y)
    for w, decay in zip(weights, decays):
        w -= decay
)";

Estimator networkEstimator(const Run& run) {
    const Learner& learner = run.scene.learner;
    const std::string rate = roundTripText(learner.number("rate"));
    std::string training = "y = " + signsInPython(run) + "\nstart = np.array([\n";
    const std::vector<double> theta = randomStart(run);
    for (std::size_t k = 0; k < theta.size(); ++k) {
        training += (k % simd::weightsPerUnit == 0 ? "    " : " ") + roundTripText(theta[k]) +
                    (k % simd::weightsPerUnit == 3 ? ",\n" : ",");
    }
    training += "\n], float)\n" +
                filled(descentInPython, std::array{std::to_string(run.stepCount()),
                                                   rate + " * " + roundTripText(learner.number("decay"))});
    const bool overshoots = dynamic_cast<const DescentHistory&>(*run.history).overshootsAfter(0);
    return {.module = "neural_network",
            .name = "MLPRegressor",
            .arguments = "hidden_layer_sizes=(" + std::to_string(learner.whole("hidden")) +
                         ",), activation=\"tanh\", solver=\"sgd\", learning_rate_init=" + rate +
                         ",\n                     momentum=0, alpha=0, batch_size=len(points), shuffle=False",
            .f = "model.predict(inputs(at))",
            .inputs = Estimator::Inputs::Points,
            .training = training,
            .caveat = overshoots ? "Some steps overshoot, which can magnify round-off until f differs." : ""};
}

std::vector<Parameter> networkParameters() {
    Parameter maxSteps = maxStepsParameter();
    maxSteps.initial = 20'000;
    maxSteps.allowed.high = limits::networkSteps;
    return {
        {.key = "hidden",
         .title = translated("hidden units"),
         .help =
             translated("Each unit is a soft step across a line of its own, and f is their weighted sum."),
         .kind = Parameter::Kind::Whole,
         .initial = 2,
         .allowed = {1, simd::mostUnits},
         .scale = Parameter::Scale::Linear,
         .slider = {1, simd::mostUnits}},
        {.key = "rate",
         .title = translated("learning rate"),
         .help = translated("A step is this many times the gradient. Too small a rate crawls, and too large "
                            "a one overshoots."),
         .initial = 0.2,
         .allowed = {leastMagnitude, 1e9},
         .scale = Parameter::Scale::Logarithmic,
         .slider = {0.001, 10}},
        {.key = "scale",
         .title = translated("size of the start"),
         .help = translated(
             "Every weight starts uniform between minus and plus this. A small start begins on a plateau."),
         .initial = 1,
         .allowed = {0, 1e9},
         .advanced = true,
         .scale = Parameter::Scale::Logarithmic,
         .slider = {0.01, 10}},
        {.key = "decay",
         .title = translated("weight decay"),
         .help = translated(
             "The price of ½‖θ‖² in the loss. It keeps the weights small, as the SVM's ½‖w‖² does."),
         .allowed = {0, 1e9},
         .scale = Parameter::Scale::Linear,
         .slider = {0, 0.2}},
        seedParameter(translated("The same seed gives the same starting weights.")),
        maxSteps};
}

} // namespace

LearnerType networkType() {
    LearnerType type{{"mlp", "network", translated("Neural network"),
                      translated("A multi-layer perceptron. It learns its own features by gradient descent, "
                                 "and where it ends depends on where it starts."),
                      false, networkParameters()},
                     [](const Settings& settings) {
                         return Rules{.loss = Loss::Squared, .hiddenUnits = settings.whole("hidden")};
                     },
                     trainNetwork,
                     networkEstimator};
    type.showProgress = [](Run& run, const Progress& progress) { adoptNetwork(run, progress.coef); };
    type.usesKernel = false;
    type.hasRandomStart = true;
    type.ownView = "network";
    return type;
}

} // namespace kernelscope
