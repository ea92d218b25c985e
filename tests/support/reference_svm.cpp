#include "tests/support/reference_svm.h"

#include <svm.h>

#include <array>

namespace kernelscope::testing {
namespace {

std::array<svm_node, 3> nodesOf(Vec2 x) {
    return {{{1, x.x1}, {2, x.x2}, {-1, 0}}};
}

// Zeros are left out of a vector, as in LIBSVM's own files.
std::vector<svm_node> nodesOf(const Point& point, const Rules& rules) {
    if (!point.item) {
        const std::array<svm_node, 3> nodes = nodesOf(rules.input(point.position));
        return {nodes.begin(), nodes.end()};
    }
    std::vector<svm_node> nodes;
    int index = 0;
    for (const double value : point.item->vector()) {
        ++index;
        if (value != 0) {
            nodes.push_back({index, value});
        }
    }
    nodes.push_back({-1, 0});
    return nodes;
}

svm_parameter parametersOf(const Scene& scene, double tolerance) {
    svm_parameter parameters{};
    parameters.cache_size = 100; // MB, its default
    parameters.shrinking = 1;
    parameters.eps = tolerance;
    const Rules rules = scene.rules();
    const Learner& learner = scene.learner;
    const auto given = [&learner](std::string_view key) {
        return learner.has(key) ? learner.number(key) : 0;
    };
    parameters.svm_type = learner.has("nu") ? NU_SVC : C_SVC;
    if (!rules.classifies()) {
        parameters.svm_type =
            rules.task == Task::Novelty ? ONE_CLASS : (learner.has("nu") ? NU_SVR : EPSILON_SVR);
    }
    parameters.C = given("C");
    parameters.nu = given("nu");
    parameters.p = given("epsilon");
    const BaseKernel& kernel = scene.kernel.base.value(); // NOLINT(bugprone-unchecked-optional-access)
    if (kernel.entry().name == "gaussian") {
        parameters.kernel_type = RBF;
        parameters.gamma = 0.5 / wholePower(kernel.number("sigma"), 2);
    } else if (kernel.entry().name == "poly") {
        parameters.kernel_type = POLY;
        parameters.degree = static_cast<int>(kernel.whole("p"));
        parameters.gamma = kernel.number("gamma");
        parameters.coef0 = kernel.number("c");
    }
    return parameters;
}

} // namespace

struct ReferenceSvm::State {
    std::vector<std::vector<svm_node>> nodes;
    std::vector<svm_node*> rows;
    std::vector<double> labels;
    Rules rules;
    svm_parameter parameters{};
    svm_model* model = nullptr;
};

ReferenceSvm::ReferenceSvm(const Scene& scene, double tolerance) : state_(std::make_unique<State>()) {
    svm_set_print_string_function([](const char*) {});
    state_->rules = scene.rules();
    state_->parameters = parametersOf(scene, tolerance);
    state_->nodes.reserve(scene.data.size());
    for (std::size_t i = 0; i < scene.data.size(); ++i) {
        const Point& point = scene.data.points()[i];
        state_->rows.push_back(state_->nodes.emplace_back(nodesOf(point, state_->rules)).data());
        const double label = scene.data.hasManyClasses() ? point.classIndex : scene.data.label(i);
        state_->labels.push_back(state_->rules.classifies() ? label : point.position.x2);
    }
}

ReferenceSvm::~ReferenceSvm() {
    svm_free_and_destroy_model(&state_->model);
}

void ReferenceSvm::train() {
    svm_free_and_destroy_model(&state_->model);
    const svm_problem problem{static_cast<int>(state_->rows.size()), state_->labels.data(),
                              state_->rows.data()};
    state_->model = svm_train(&problem, &state_->parameters);
}

double ReferenceSvm::fAt(const Point& point) const {
    double value = 0;
    const Rules& rules = state_->rules;
    svm_predict_values(state_->model, nodesOf(point, rules).data(), &value);
    if (rules.task == Task::Novelty) { // its α add up to νn
        return value / (state_->parameters.nu * static_cast<double>(state_->rows.size()));
    }
    return rules.classifies() ? state_->model->label[0] * value : value;
}

double ReferenceSvm::predict(Vec2 x) const {
    return svm_predict(state_->model, nodesOf(x).data());
}

// Σα − ½ Σ coefᵢ (f(xᵢ) − b), with LIBSVM's own f.
double ReferenceSvm::objective() const {
    const svm_model& model = *state_->model;
    double sum = 0;
    for (int i = 0; i < model.l; ++i) {
        double value = 0;
        svm_predict_values(&model, model.SV[i], &value);
        sum += std::abs(model.sv_coef[0][i]) - model.sv_coef[0][i] * (value + model.rho[0]) / 2;
    }
    return sum;
}

} // namespace kernelscope::testing
