#include "tests/support/reference_svm.h"

#include <svm.h>

#include <array>

namespace kernelscope::testing {
namespace {

using Nodes = std::array<svm_node, 3>;

Nodes nodesOf(Vec2 x) {
    return {{{1, x.x1}, {2, x.x2}, {-1, 0}}};
}

svm_parameter parametersOf(const Scene& scene, double tolerance) {
    svm_parameter parameters{};
    parameters.svm_type = C_SVC;
    parameters.cache_size = 100; // MB, its default
    parameters.shrinking = 1;
    parameters.eps = tolerance;
    parameters.C = scene.learner.number("C");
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
    std::vector<Nodes> nodes;
    std::vector<svm_node*> rows;
    std::vector<double> labels;
    svm_parameter parameters{};
    svm_model* model = nullptr;
};

ReferenceSvm::ReferenceSvm(const Scene& scene, double tolerance) : state_(std::make_unique<State>()) {
    svm_set_print_string_function([](const char*) {});
    state_->parameters = parametersOf(scene, tolerance);
    state_->nodes.reserve(scene.data.size());
    for (std::size_t i = 0; i < scene.data.size(); ++i) {
        state_->rows.push_back(state_->nodes.emplace_back(nodesOf(scene.data.points()[i].position)).data());
        state_->labels.push_back(scene.data.hasManyClasses() ? scene.data.points()[i].classIndex
                                                             : scene.data.label(i));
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

double ReferenceSvm::f(Vec2 x) const {
    double value = 0;
    svm_predict_values(state_->model, nodesOf(x).data(), &value);
    return state_->model->label[0] * value;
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
