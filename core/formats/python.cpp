#include "core/formats/python.h"

#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>

namespace kernelscope {

namespace {

// Nothing but printable text can stand between the quotes, so no name can end the string or the line.
std::string pythonString(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string result = "\"";
    for (const char c : text) {
        const auto code = static_cast<unsigned char>(c);
        if (code < ' ' || c == '"' || c == '\\') {
            result += {'\\', 'x', hex[code / 16U], hex[code % 16U]};
        } else {
            result += c;
        }
    }
    return result + "\"";
}

// In terms of the matrices A and B, whose rows are points.
std::string numpyOf(const Kernel& kernel) {
    if (kernel.base) {
        return kernel.base->type().python(*kernel.base).numpy;
    }
    if (kernel.kind == Kernel::Kind::Constant) {
        return "np.full((len(A), len(B)), " + roundTripText(kernel.constant) + ", float)";
    }
    std::string inner;
    for (const Kernel& operand : kernel.operands) {
        inner += (inner.empty() ? "" : (kernel.kind == Kernel::Kind::Sum ? " + " : " * ")) + numpyOf(operand);
    }
    if (kernel.kind == Kernel::Kind::Normalize) {
        return "normalize(lambda A, B: " + inner + ", A, B)";
    }
    return (kernel.kind == Kernel::Kind::Exp ? "np.exp(" : "(") + inner + ")";
}

constexpr std::string_view normalizeHelper = R"(def normalize(k, A, B):
    def g(points):
        own = np.array([k(p[None], p[None])[0, 0] for p in points])
        return np.divide(1, np.sqrt(own), out=np.zeros_like(own), where=own != 0)
    return g(A)[:, None] * k(A, B) * g(B)


)";

std::string dataLines(const Run& run) {
    const Dataset& data = run.scene.data;
    std::string text = "points = np.array([\n";
    std::string labels;
    for (const Point& point : data.points()) {
        std::string row;
        for (const double x :
             run.set->hasItems() ? point.item->vector() : std::vector{point.position.x1, point.position.x2}) {
            row += (row.empty() ? "" : ", ") + roundTripText(x);
        }
        text += "    [" + row + "],\n";
        labels += std::to_string(point.classIndex) + (labels.size() % 99 == 96 ? ",\n " : ", ");
    }
    text += "], float)\n";
    if (!run.rules.classifies()) {
        return text;
    }
    text += "classes = [";
    for (const std::string& name : data.classes()) {
        text += pythonString(name) + (&name == &data.classes().back() ? "" : ", ");
    }
    return text + "]\nlabels = np.array([" + labels + "])  # places in classes\n";
}

struct ScriptInputs {
    std::string definition;   ///< of the function `inputs`
    bool needsKernel = false; ///< it calls the function `kernel`
    std::string arguments;    ///< that tell the model what it is given, each with a comma after it
};

constexpr std::string_view featureInputs =
    R"(# The Gram matrix's eigenvectors give an orthonormal basis of the span of the points' images.
values, vectors = np.linalg.eigh(kernel(points, points))
kept = values > 1e-13 * values[-1]


def inputs(at):
    return kernel(np.array(at, float), points) @ vectors[:, kept] / np.sqrt(values[kept])
)";

constexpr std::string_view distanceInputs = R"(def inputs(at):
    at = np.array(at, float)
    squares = np.diag(kernel(at, at))[:, None] - 2 * kernel(at, points) + np.diag(kernel(points, points))
    return np.sqrt(np.maximum(squares, 0))
)";

ScriptInputs inputsOf(const Run& run, Estimator::Inputs kind) {
    const std::string start = "def inputs(at):\n    at = np.array(at, float)";
    switch (kind) {
    case Estimator::Inputs::Points:
        return {start + "\n    return at\n"};
    case Estimator::Inputs::Features:
        return {std::string(featureInputs), true};
    case Estimator::Inputs::Distances:
        return {std::string(distanceInputs), true, "metric=\"precomputed\", "};
    case Estimator::Inputs::Kernel:
        break;
    }
    const std::optional<BaseKernel>& base = run.scene.kernel.base;
    if (const std::string own = base ? base->type().python(*base).arguments : ""; !own.empty()) {
        return {start + (run.rules.seesOnlyX1() ? "[:, :1]" : "") + "\n    return at\n", false, own + ", "};
    }
    const std::string features = run.rules.seesOnlyX1() ? " * [1, 0]" : "";
    return {start + features + "\n    return kernel(at, points" + features + ")\n", true,
            "kernel=\"precomputed\", "};
}

// Where scikit-learn's f cannot be the same, the script says why.
std::string caveats(const Run& run, const Snapshot& last) {
    // The four digits that are on screen.
    constexpr double visibleError = 1e-4;
    std::string text;
    if (run.scene.learner.type().usesKernel && run.set->definiteness() == Definiteness::Unknown) {
        text += "# The kernel may be indefinite, so scikit-learn may stop at another local optimum.\n";
    }

    if (run.hasRivalModels) {
        text += "# The eigenvalue is repeated, so scikit-learn may choose another axis.\n";
    }

    if (last.dual && std::numeric_limits<float>::epsilon() / epsilon *
                             ScoreBound::of(last.weights->coef, *run.set->matrix).scoreNoise() >
                         visibleError) {
        text += "# scikit-learn keeps kernel values in single precision, so it may lose digits of f here.\n";
    }
    return text;
}

// With no free support vector, round-off decides which of the optimal b LIBSVM takes, and for a ν-SVM which
// scale.
std::string bodyOfF(const Run& run, const Snapshot& last, const Estimator& estimator) {
    if (!last.dual || last.dual->isBiasPinned) {
        return "    return " + estimator.f + "\n";
    }
    std::string terms = "(model.predict(inputs(at)) - model.intercept_[0])";
    if (run.rules.task != Task::Regression) {
        double total = 0;
        for (const double coef : last.weights->coef) {
            total += std::abs(coef);
        }
        terms = "(model.decision_function(inputs(at)) - model.intercept_[0]) * " + roundTripText(total) +
                " / abs(model.dual_coef_).sum()";
    }
    return "    # No free support vector fixes b, so a range of values is optimal. This is Kernelscope's "
           "choice.\n    b = " +
           roundTripText(last.weights->expansion.bias()) + "\n    return " + terms + " + b\n";
}

} // namespace

std::string scikitScript(const Run& run) {
    const LearnerType& learner = run.scene.learner.type();
    if (!run.hasModel() && std::ranges::none_of(run.pairs, &Run::hasModel)) {
        throw InputError(translated("there is no model to reproduce. %1", run.verdict.message()));
    }
    if (run.set->hasItems() &&
        (run.scene.data.kind() != ItemKind::Vector || run.rules.task == Task::Regression)) {
        throw InputError(
            translated("a script is written for points, and for vectors without a regression. For %1, take "
                       "the matrix that --gram reports to scikit-learn's kernel \"precomputed\".",
                       pluralOf(run.scene.data.kind())));
    }
    if (learner.estimator == nullptr) {
        throw InputError(
            translated("scikit-learn has nothing like this learner. Choose the SVM for a script."));
    }
    const Estimator estimator = learner.estimator(run);
    const Snapshot last = run.hasModel() ? lastSnapshot(run) : Snapshot();
    std::string text = "# Kernelscope's " + run.scene.learner.text() +
                       (learner.usesKernel ? " with the kernel " + run.scene.kernel.text() : "") + "\n";
    text += caveats(run, last) + (estimator.caveat.empty() ? "" : "# " + estimator.caveat + "\n");

    const ScriptInputs inputs = inputsOf(run, estimator.inputs);
    text += "import numpy as np\n" +
            std::string(inputs.needsKernel ? "from scipy.spatial.distance import cdist\n" : "") +
            "from sklearn." + estimator.module + " import " + estimator.name + "\n\n" + dataLines(run) +
            "\n\n";
    if (inputs.needsKernel) {
        const std::string numpy = numpyOf(run.scene.kernel);
        text += std::string(numpy.find("normalize(") != std::string::npos ? normalizeHelper : "") +
                "def kernel(A, B):\n    return " + numpy + "\n\n\n";
    }
    text += inputs.definition + "\n\n";
    text += "model = " + estimator.name + "(" + inputs.arguments + estimator.arguments + ")\n";
    text += (estimator.training.empty() ? "model.fit(inputs(points)" + estimator.targets + ")\n"
                                        : estimator.training) +
            "\n\n";
    text += "def f(at):\n" + bodyOfF(run, last, estimator) + "\n\n";
    return text + "if __name__ == \"__main__\":\n    print(f(points).tolist())\n";
}

} // namespace kernelscope
