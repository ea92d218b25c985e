#include "core/kernelscope.h"

#include "core/base/error.h"
#include "core/data/given_gram.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"
#include "core/training/train.h"

#include <set>

namespace kernelscope {

namespace {

/// With the classes of these labels, and no points yet.
Scene emptyScene(const std::set<std::string>& labels, std::string_view kernel, std::string_view learner) {
    Scene scene{{}, parseKernel(kernel), parseLearner(learner)};
    if (scene.rules().classifies() && labels.size() > 2) {
        throw InputError(translated("a classifier takes two classes. Train each pair by itself."));
    }
    if (scene.rules().classifies()) {
        scene.data = Dataset({labels.begin(), labels.end()});
    }
    return scene;
}

Scene sceneOfGram(const std::vector<std::vector<double>>& gram, const std::vector<std::string>& labels,
                  std::string_view learner) {
    if (labels.size() != gram.size()) {
        throw InputError(
            translated("there are %1 rows and %2 labels.", countText(gram.size()), countText(labels.size())));
    }
    Scene scene = emptyScene({labels.begin(), labels.end()}, "precomputed", learner);
    scene.data.setForm({ItemKind::GramRow});
    checkItemCount(scene.data.form(), gram.size());
    std::vector<GramRow> rows(gram.size());
    for (std::size_t i = 0; i < gram.size(); ++i) {
        rows[i] = {gram[i], i};
    }
    checkGivenGram(rows, cellByNumbers);
    for (std::size_t i = 0; i < gram.size(); ++i) {
        const std::optional<double> target = parseNumber(labels[i]);
        if (!target && scene.rules().task == Task::Regression) {
            throw InputError(translated("a regression needs numbers as labels, and label %1 is %2.",
                                        std::to_string(i + 1), inQuotes(labels[i])));
        }
        scene.data.addItem(makeItem(std::move(rows[i]), target),
                           scene.data.classCalled(labels[i]).value_or(0));
    }
    scene.data.ensureTwoClasses();
    return scene;
}

Scene sceneOfSamples(const std::vector<Sample>& samples, std::string_view kernel, std::string_view learner) {
    std::set<std::string> labels;
    for (const Sample& sample : samples) {
        labels.insert(sample.label);
    }
    Scene scene = emptyScene(labels, kernel, learner);
    checkFit(scene.kernel, ItemKind::Point);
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

struct Fit::State : Snapshot {
    SetPointer set;
};
struct Training::State : Run {};

Fit::Fit(std::shared_ptr<const State> state) : state_(std::move(state)) {}

double Fit::operator()(double x1, double x2) const {
    if (state_->set->hasItems()) {
        throw std::invalid_argument(
            translated("this model was trained from a Gram matrix, so it takes kernel values."));
    }
    return state_->at({x1, x2});
}

double Fit::fromKernelValues(const std::vector<double>& values) const {
    if (!state_->set->hasItems() || values.size() != state_->set->size()) {
        throw std::invalid_argument(
            translated("this needs a model from a Gram matrix, and one value for each of its rows."));
    }
    return state_->of({.item = makeItem(GramRow{values})});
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

Training::Training(std::shared_ptr<const State> state) : state_(std::move(state)) {}

Training Training::fromGram(const std::vector<std::vector<double>>& gram,
                            const std::vector<std::string>& labels, std::string_view learner) {
    try {
        return Training(std::make_shared<const State>(State{train(sceneOfGram(gram, labels, learner))}));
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
    return Fit(std::make_shared<const Fit::State>(Fit::State{snapshotAt(*state_, step), state_->set}));
}

} // namespace kernelscope
