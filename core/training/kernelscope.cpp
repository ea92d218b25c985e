#include "core/kernelscope.h"

#include "core/base/error.h"
#include "core/text/translation.h"
#include "core/training/train.h"

#include <set>

namespace kernelscope {

namespace {

Scene sceneOfSamples(const std::vector<Sample>& samples, std::string_view kernel, std::string_view learner) {
    Scene scene{{}, parseKernel(kernel), parseLearner(learner)};
    std::set<std::string> labels;
    for (const Sample& sample : scene.rules().classifies() ? samples : std::vector<Sample>()) {
        labels.insert(sample.label);
    }
    if (labels.size() > 2) {
        throw InputError(translated("a classifier takes two classes. Train each pair by itself."));
    }
    scene.data = labels.empty() ? Dataset() : Dataset({labels.begin(), labels.end()});
    for (const Sample& sample : samples) {
        if (!std::isfinite(sample.x1) || !std::isfinite(sample.x2)) {
            throw InputError(translated("sample %1 is not finite.", std::to_string(scene.data.size() + 1)));
        }
        scene.data.add({sample.x1, sample.x2}, scene.data.classCalled(sample.label).value_or(0));
    }
    scene.data.ensureTwoClasses();
    return scene;
}

} // namespace

struct Fit::State : Snapshot {};
struct Training::State : Run {};

Fit::Fit(std::shared_ptr<const State> state) : state_(std::move(state)) {}

double Fit::operator()(double x1, double x2) const {
    return state_->at({x1, x2});
}

const std::vector<double>& Fit::coef() const {
    static const std::vector<double> none;
    return state_->weights ? state_->weights->coef : none;
}

double Fit::bias() const {
    return state_->weights ? state_->weights->expansion.bias() : 0;
}

std::optional<double> Fit::margin() const {
    return state_->margin;
}

std::optional<double> Fit::objective() const {
    return state_->dual ? state_->dual->objective : std::nullopt;
}

Training::Training(const std::vector<Sample>& samples, std::string_view kernel, std::string_view learner) {
    try {
        state_ = std::make_shared<const State>(State{train(sceneOfSamples(samples, kernel, learner))});
    } catch (const InputError& error) {
        throw std::invalid_argument(error.what());
    }
}

std::string_view Training::outcome() const {
    return outcomeName(state_->verdict.outcome);
}

std::string Training::message() const {
    return state_->verdict.message();
}

std::size_t Training::steps() const {
    return state_->stepCount();
}

std::optional<Fit> Training::fitAfter(std::size_t step) const {
    if (!state_->hasModel()) {
        return std::nullopt;
    }
    return Fit(std::make_shared<const Fit::State>(Fit::State{snapshotAt(*state_, step)}));
}

} // namespace kernelscope
