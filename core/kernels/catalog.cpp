#include "core/kernels/catalog.h"

#include "core/base/limits.h"
#include "core/kernels/functions.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

namespace kernelscope {
namespace {

using namespace math;

constexpr Interval positive{leastMagnitude, greatestMagnitude};

Formula affineFormula(double scale, double offset) {
    Formula result = scale == 1 ? Formula() : decimal(scale) + text(" ");
    result += vec("x") + text("·") + vec("z");
    return offset == 0 ? result : result + text(offset < 0 ? " − " : " + ") + decimal(std::abs(offset));
}

Formula distance() {
    return text("‖") + vec("x") + text(" − ") + vec("z") + text("‖");
}

Parameter width(std::string_view help, std::optional<Alternative> alternative = std::nullopt) {
    return {.key = "sigma",
            .symbol = "σ",
            .title = translated("width"),
            .help = help,
            .initial = 1,
            .allowed = positive,
            .scale = Parameter::Scale::Logarithmic,
            .slider = {0.05, 10},
            .unit = Parameter::Unit::Length,
            .lowHint = translated("wiggly"),
            .highHint = translated("smooth"),
            .alternative = alternative,
            .keyword = "auto"};
}

std::string literal(const Settings& settings, std::string_view key) {
    return roundTripText(settings.number(key));
}

PythonKernel pythonPoly(const Settings& s) {
    return {"(" + literal(s, "gamma") + " * A @ B.T + " + literal(s, "c") + ") ** " + literal(s, "p"),
            "kernel=\"poly\", degree=" + literal(s, "p") + ", gamma=" + literal(s, "gamma") +
                ", coef0=" + literal(s, "c")};
}

PythonKernel pythonGaussian(const Settings& s) {
    const std::string gamma = roundTripText(0.5 / wholePower(s.number("sigma"), 2));
    return {"np.exp(-" + gamma + " * cdist(A, B, \"sqeuclidean\"))", "kernel=\"rbf\", gamma=" + gamma};
}

// scikit-learn's sigmoid takes no negative slope.
PythonKernel pythonTanh(const Settings& s) {
    return {"np.tanh(" + literal(s, "beta1") + " * A @ B.T + " + literal(s, "beta2") + ")",
            s.number("beta1") > 0
                ? "kernel=\"sigmoid\", gamma=" + literal(s, "beta1") + ", coef0=" + literal(s, "beta2")
                : ""};
}

KernelPointer fourierOf(const Settings& s) {
    return fourierKernel(s.number("sigma"), s.whole("waves"), s.whole("seed"));
}

PythonKernel pythonFourier(const Settings& s) {
    const KernelPointer kernel = fourierOf(s);
    std::string waves;
    for (const Vec2 wave : kernel->traits().waves) {
        waves += "\n        [" + roundTripText(wave.x1) + ", " + roundTripText(wave.x2) + "],";
    }
    return {"(sum(np.cos((A @ w)[:, None] - B @ w) for w in np.array([" + waves + "])) / " +
            literal(s, "waves") + ")"};
}

KernelType linear() {
    return {{"linear",
             "",
             translated("Linear"),
             translated("x·z: the plain dot product, so the boundary is a straight line."),
             true,
             {}},
            [](const Settings&) { return polynomialKernel(1, 0, 1); },
            [](const Settings&) { return affineFormula(1, 0); },
            [](const Settings&) { return PythonKernel{"(A @ B.T)", "kernel=\"linear\""}; },
            translated("It is a dot product, with φ(x) = x.")};
}

KernelType poly() {
    return {{"poly",
             "polynomial",
             translated("Poly"),
             translated("(γ x·z + c)ᵖ: every product of up to p coordinates is a feature."),
             true,
             {{.key = "p",
               .symbol = "p",
               .title = translated("degree"),
               .help = translated(
                   "The highest power among the features. Degree 2 draws conics, which is enough for XOR."),
               .kind = Parameter::Kind::Whole,
               .initial = 2,
               .allowed = {1, limits::degree},
               .scale = Parameter::Scale::Linear,
               .slider = {1, 9}},
              {.key = "c",
               .symbol = "c",
               .title = translated("offset"),
               .help = translated("The weight of the lower powers. At 0 only degree p is left; below 0 the "
                                  "kernel is indefinite."),
               .initial = 1,
               .scale = Parameter::Scale::Linear,
               .slider = {0, 5}},
              {.key = "gamma",
               .symbol = "γ",
               .title = translated("scale"),
               .help = translated("Multiplies the dot product before c is added."),
               .initial = 1,
               .allowed = positive,
               .advanced = true,
               .scale = Parameter::Scale::Logarithmic,
               .slider = {0.01, 10},
               .unit = Parameter::Unit::PerArea}}},
            [](const Settings& s) {
                return polynomialKernel(static_cast<int>(s.whole("p")), s.number("c"), s.number("gamma"));
            },
            [](const Settings& s) {
                return brackets(affineFormula(s.number("gamma"), s.number("c"))).sup(decimal(s.number("p")));
            },
            pythonPoly,
            translated("It is a product of p kernels γ x·z + c."),
            translated("With c < 0, γ x·z + c is not a kernel.")};
}

KernelType gaussian() {
    const Alternative gamma{"gamma", "γ", [](double g) { return std::sqrt(1 / (2 * g)); },
                            [](double sigma) { return 1 / (2 * sigma * sigma); }};
    return {
        {"gaussian",
         "rbf",
         translated("Gauss"),
         translated("exp(−‖x − z‖² / 2σ²): a smooth bump on each point. γ = 1/2σ² may be given instead."),
         true,
         {width(translated("How far a point's influence reaches. Other tools ask for γ = 1/2σ²."), gamma)}},
        [](const Settings& s) { return gaussianKernel(s.number("sigma")); },
        [](const Settings& s) {
            const Formula sigma = decimal(s.number("sigma"));
            const bool hasPower = !withFixedNumbers(sigma).atoms.back().superscript.empty();
            return text("exp") +
                   brackets(text("−") + distance().sup(text("2")) + text("/") +
                            brackets(text("2·") + (hasPower ? brackets(sigma) : sigma).sup(text("2"))));
        },
        pythonGaussian,
        translated("It is normalize(exp(x·z/σ²)), which the closure rules allow.")};
}

KernelType tanhType() {
    return {{"tanh",
             "sigmoid",
             "tanh",
             translated("tanh(β₁ x·z + β₂): a neuron's response. Usually indefinite, so no true kernel."),
             true,
             {{.key = "beta1",
               .symbol = "β₁",
               .title = translated("slope"),
               .help = translated("How steeply the response rises with x·z."),
               .initial = 1,
               .scale = Parameter::Scale::Logarithmic,
               .slider = {0.01, 10},
               .unit = Parameter::Unit::PerArea},
              {.key = "beta2",
               .symbol = "β₂",
               .title = translated("offset"),
               .help = translated("Shifts the response. No value makes the kernel safe."),
               .initial = 0,
               .scale = Parameter::Scale::Linear,
               .slider = {-3, 3}}}},
            [](const Settings& s) { return tanhKernel(s.number("beta1"), s.number("beta2")); },
            [](const Settings& s) {
                return text("tanh") + brackets(affineFormula(s.number("beta1"), s.number("beta2")));
            },
            pythonTanh,
            "",
            translated("No closure rule gives tanh.")};
}

KernelType laplacian() {
    return {
        {"laplacian",
         "",
         translated("Laplacian"),
         translated("exp(−‖x − z‖ / σ): a pointed peak on each point."),
         false,
         {width(translated("How far a point's influence reaches."))}},
        [](const Settings& s) { return laplacianKernel(s.number("sigma")); },
        [](const Settings& s) {
            return text("exp") + brackets(text("−") + distance() + text("/") + decimal(s.number("sigma")));
        },
        [](const Settings& s) { return PythonKernel{"np.exp(-cdist(A, B) / " + literal(s, "sigma") + ")"}; },
        translated("It is a mixture of Gaussians with positive weights.")};
}

KernelType fourier() {
    Parameter seed = seedParameter(translated("The same seed gives the same waves."));
    seed.scale = Parameter::Scale::Linear;
    seed.slider = {1, 30};
    return {
        {"fourier",
         "",
         translated("Fourier"),
         translated("The mean of random waves cos(ω·(x − z)). It tends to the Gaussian as they grow many."),
         false,
         {width(
              translated("The σ of the Gaussian that the waves add up to. Their frequencies are about 1/σ.")),
          {.key = "waves",
           .symbol = "m",
           .title = translated("waves"),
           .help = translated("How many waves to average. Each gives two features, a cosine and a sine."),
           .kind = Parameter::Kind::Whole,
           .initial = 50,
           .allowed = {1, limits::waves},
           .scale = Parameter::Scale::Logarithmic,
           .slider = {1, 1000}},
          seed}},
        fourierOf,
        [](const Settings& s) {
            const Formula j = var("j");
            return text("Σ").sub(j) + text(" cos") +
                   brackets(vec("ω").sub(j) + text("·") + brackets(vec("x") + text(" − ") + vec("z"))) +
                   text("/") + decimal(s.number("waves"));
        },
        pythonFourier,
        translated("It is a dot product of cosines and sines."),
        "",
        [](const Settings& s) { return gaussianKernel(s.number("sigma")); }};
}

} // namespace

const std::vector<KernelType>& kernelCatalog() {
    static const std::vector<KernelType> catalog = [] {
        std::vector<KernelType> all{linear(), poly(), gaussian(), tanhType(), laplacian(), fourier()};
        std::ranges::move(itemKernelTypes(), std::back_inserter(all));
        return all;
    }();
    return catalog;
}

} // namespace kernelscope
