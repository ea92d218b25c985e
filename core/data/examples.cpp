#include "core/data/examples.h"

#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/text/translation.h"

#include <algorithm>
#include <array>

namespace kernelscope {
namespace {

using std::numbers::pi;

constexpr std::array<Vec2, 4> squareCorners{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

Dataset truthTable(const std::array<ClassIndex, 4>& classes) {
    Dataset data;
    for (std::size_t i = 0; i < squareCorners.size(); ++i) {
        data.add(squareCorners[i], classes[i]);
    }
    return data;
}

/// Where a point of a class lies before noise; `t` runs from 0 to 1 through the class.
using Shape = Vec2 (*)(bool positive, double t, Random& random);

// Six decimals keep saved scenes readable, and hide the last bit of sin and log, which differs between
// systems.
double sixDecimals(double value) {
    return std::round(value * 1e6) / 1e6 + 0.0;
}

// Classes alternate.
template <Shape Place>
Dataset scatter(const Settings& settings) {
    const std::size_t count = settings.whole("n");
    const double noise = settings.number("noise");

    Random random(settings.whole("seed"));
    Dataset data;
    for (std::size_t i = 0; i < count; ++i) {
        const bool positive = i % 2 == 1;
        const double t = (static_cast<double>(i - i % 2) + 1) / static_cast<double>(count + count % 2);
        const Vec2 place = Place(positive, t, random);
        const Vec2 x = place + noise * Vec2{random.normal(), random.normal()};
        data.add({sixDecimals(x.x1), sixDecimals(x.x2)}, positive ? 1 : 0);
    }
    return data;
}

Vec2 polar(double radius, double angle) {
    return {radius * std::cos(angle), radius * std::sin(angle)};
}

Vec2 xorCorner(bool positive, double t, Random& /*random*/) {
    const double side = t < 0.5 ? -1 : 1;
    return {side, positive ? -side : side};
}

Vec2 blob(bool positive, double /*t*/, Random& /*random*/) {
    return (positive ? 1 : -1) * Vec2{1, 0.8};
}

Vec2 centre(bool /*positive*/, double /*t*/, Random& /*random*/) {
    return {};
}

Vec2 nearBlob(bool positive, double t, Random& random) {
    return 0.55 * blob(positive, t, random);
}

Vec2 ring(bool positive, double t, Random& /*random*/) {
    return polar(positive ? 0.6 : 1.6, 2 * pi * t);
}

Vec2 moon(bool positive, double t, Random& /*random*/) {
    return (positive ? -1 : 1) * (polar(1.25, pi * t) - Vec2{0.625, 0.3125});
}

Vec2 spiral(bool positive, double t, Random& /*random*/) {
    const double along = std::sqrt(t); // even spacing along the arm
    return polar(0.15 + 1.75 * along, 3 * pi * along + (positive ? pi : 0));
}

Vec2 anywhere(bool /*positive*/, double /*t*/, Random& random) {
    return {random.uniform(-2, 2), random.uniform(-2, 2)};
}

Vec2 checker(bool positive, double /*t*/, Random& random) {
    const std::size_t row = random.below(4);
    const std::size_t column = 2 * random.below(2) + (row + (positive ? 1 : 0)) % 2;
    return {static_cast<double>(column) - 2 + random.uniform(),
            static_cast<double>(row) - 2 + random.uniform()};
}

// The last point lies close to the other class.
Dataset blobsWithOutlier(const Settings& settings) {
    Dataset data = scatter<blob>(settings);
    const std::size_t last = data.size() - 1;
    data.move(last, data.label(last) * Vec2{-0.7, 0.3});
    return data;
}

Dataset threeClouds(const Settings& settings) {
    const Dataset noise = scatter<centre>(settings);
    constexpr std::array<Vec2, 3> centres{{{-1, -0.625}, {1, -0.625}, {0, 1}}};
    Dataset data({"A", "B", "C"});
    for (std::size_t i = 0; i < noise.size(); ++i) {
        const Vec2 x = centres[i % 3] + noise.points()[i].position;
        data.add({sixDecimals(x.x1), sixDecimals(x.x2)}, static_cast<ClassIndex>(i % 3));
    }
    return data;
}

/// Points without classes.
template <Vec2 (*Place)(double t, double noise, Random&)>
Dataset unlabelled(const Settings& settings) {
    Random random(settings.whole("seed"));
    Dataset data({""});
    for (std::size_t i = 0; i < settings.whole("n"); ++i) {
        const Vec2 x = Place((static_cast<double>(i) + random.uniform()) / settings.number("n"),
                             settings.number("noise"), random);
        data.add({sixDecimals(x.x1), sixDecimals(x.x2)}, 0);
    }
    data.ensureTwoClasses();
    return data;
}

Vec2 onWave(double t, double noise, Random& random) {
    const double x = 6 * t - 3;
    return {x, 1.2 * std::sin(1.8 * x) + 0.25 * x + noise * random.normal()};
}

Vec2 onArc(double t, double noise, Random& random) {
    return polar(1.4, 1.5 * pi * t) + noise * Vec2{random.normal(), random.normal()};
}

Vec2 onCircle(double t, double noise, Random& random) {
    return polar(1.5, 2 * pi * t) + noise * Vec2{random.normal(), random.normal()};
}

Vec2 onlyNoise(double /*t*/, double noise, Random& random) {
    return noise * Vec2{random.normal(), random.normal()};
}

std::vector<Parameter> scatterParameters(double count, double noise) {
    return {{.key = "n",
             .symbol = "n",
             .title = translated("points"),
             .help = translated("How many points to draw."),
             .kind = Parameter::Kind::Whole,
             .initial = count,
             .allowed = {2, limits::points},
             .scale = Parameter::Scale::Logarithmic,
             .slider = {4, 5000}},
            {.key = "noise",
             .title = translated("noise"),
             .help = translated("The standard deviation of the Gaussian noise added to each coordinate."),
             .initial = noise,
             .allowed = {0, 100},
             .scale = Parameter::Scale::Linear,
             .slider = {0, 1}},
            seedParameter(translated("The same seed gives the same points."))};
}

// Every tenth point is of the positive class, whose cloud lies on the rim of the other.
Dataset rareClass(const Settings& settings) {
    Random random(settings.whole("seed"));
    Dataset data;
    for (std::size_t i = 0; i < settings.whole("n"); ++i) {
        const bool positive = i % 10 == 1;
        const Vec2 x = (positive ? Vec2{0.6, 0.5} : Vec2{-0.2, -0.1}) +
                       settings.number("noise") * Vec2{random.normal(), random.normal()};
        data.add({sixDecimals(x.x1), sixDecimals(x.x2)}, positive ? 1 : 0);
    }
    return data;
}

std::vector<ExampleType> classicExamples() {
    return {
        {{"xor", "", "XOR", translated("Four corners that no line separates."), true, {}},
         "poly(p=2, c=1)",
         "svm(C=10)",
         [](const Settings&) { return truthTable({0, 1, 1, 0}); }},
        {{"and", "", "AND", translated("Four corners; only (1, 1) is positive."), false, {}},
         "linear",
         "svm(C=10)",
         [](const Settings&) { return truthTable({0, 0, 0, 1}); }},
        {{"or", "", "OR", translated("Four corners; only (−1, −1) is negative."), false, {}},
         "linear",
         "svm(C=10)",
         [](const Settings&) { return truthTable({0, 1, 1, 1}); }},
        {{"noisy-xor", "noisy_xor", translated("Noisy XOR"), translated("A cloud at each corner of XOR."),
          false, scatterParameters(80, 0.35)},
         "poly(p=2, c=1)",
         "svm(C=10)",
         scatter<xorCorner>},
        {{"blobs", "", translated("Blobs"), translated("Two clouds that a line separates."), true,
          scatterParameters(40, 0.35)},
         "linear",
         "svm(C=10)",
         scatter<blob>},
        {{"overlapping-blobs", "overlap", translated("Overlapping blobs"),
          translated("Two clouds that overlap, for the soft margin."), false, scatterParameters(80, 0.6)},
         "linear",
         "svm(C=1)",
         scatter<nearBlob>},
        {{"outlier", "", translated("An outlier"),
          translated("Two clouds and one stray point: watch C decide how much it matters."), false,
          scatterParameters(40, 0.3)},
         "linear",
         "svm(C=1)",
         blobsWithOutlier},
        {{"rings", "circles", translated("Rings"), translated("One class inside the other."), true,
          scatterParameters(80, 0.15)},
         "poly(p=2, c=1)",
         "svm(C=10)",
         scatter<ring>},
        {{"moons", "", translated("Moons"), translated("Two half circles that hook into each other."), true,
          scatterParameters(80, 0.2)},
         "gaussian(sigma=0.7)",
         "svm(C=10)",
         scatter<moon>},
        {{"spirals", "", translated("Spirals"), translated("Two arms wound round each other."), false,
          scatterParameters(200, 0.06)},
         "gaussian(sigma=0.3)",
         "svm(C=10)",
         scatter<spiral>},
        {{"checkerboard", "", translated("Checkerboard"),
          translated("Four by four squares of alternating class."), false, scatterParameters(300, 0)},
         "gaussian(sigma=0.4)",
         "svm(C=100)",
         scatter<checker>},
        {{"random-labels", "random_labels", translated("Random labels"),
          translated("The class has nothing to do with the place: whatever fits it has learned nothing."),
          false, scatterParameters(30, 0)},
         "gaussian(sigma=0.5)",
         "svm(C=100)",
         scatter<anywhere>},
        {{"three-classes", "three_classes", translated("Three classes"),
          translated("Three clouds: each pair of classes gets a model, and they vote."), false,
          scatterParameters(60, 0.45)},
         "linear",
         "svm(C=1)",
         threeClouds},
        {{"imbalance", "", translated("A rare class"),
          translated("One point in ten is positive. Set the weight to 1, and the SVM gives many of them up."),
          false, scatterParameters(100, 0.55)},
         "linear",
         "svm(C=1, weight=balanced)",
         rareClass},
    };
}

// One for each learner behind "More".
std::vector<ExampleType> familyExamples() {
    return {
        {{"share", "", translated("A share inside the margin"),
          translated("Overlapping clouds for the ν-SVM: the reduced hulls shrink as ν grows."), false,
          scatterParameters(40, 0.6)},
         "linear",
         "nu-svm(nu=0.5)",
         scatter<nearBlob>},
        {{"least-squares", "least_squares", translated("Least-squares moons"),
          translated("The moons, for the ridge classifier."), false, scatterParameters(80, 0.2)},
         "gaussian(sigma=0.7)",
         "ridge-classifier(lambda=0.01)",
         scatter<moon>},
        {{"mixture", "", translated("Which kernel?"),
          translated("Rings, and a sum of kernels whose weights are learned."), false,
          scatterParameters(60, 0.25)},
         "linear + poly(p=2, c=0) + gaussian(sigma=0.25)",
         "mkl(C=10)",
         scatter<ring>},
        {{"wave", "", translated("Wave, in a tube"),
          translated("A noisy wave for support vector regression."), false, scatterParameters(50, 0.2)},
         "gaussian(sigma=0.7)",
         "svr(C=10, epsilon=0.25)",
         unlabelled<onWave>},
        {{"wave-nu", "wave_nu", translated("Wave, with a learned tube"),
          translated("The wave, for ν-regression."), false, scatterParameters(50, 0.2)},
         "gaussian(sigma=0.7)",
         "nu-svr(C=10, nu=0.4)",
         unlabelled<onWave>},
        {{"wave-ridge", "wave_ridge", translated("Wave, by least squares"),
          translated("The wave, for ridge regression."), false, scatterParameters(50, 0.2)},
         "gaussian(sigma=0.7)",
         "ridge(lambda=0.001)",
         unlabelled<onWave>},
        {{"horseshoe", "", translated("Horseshoe"),
          translated("Points without classes, for the one-class SVM."), false, scatterParameters(120, 0.22)},
         "gaussian(sigma=0.6)",
         "one-class(nu=0.15)",
         unlabelled<onArc>},
        {{"arc", "", translated("Arc"), translated("A noisy arc for kernel PCA and its pre-images."), false,
          scatterParameters(120, 0.12)},
         "gaussian(sigma=0.8)",
         "kpca(component=1)",
         unlabelled<onArc>},
        {{"circle", "noisy-circle", translated("Noisy circle"),
          translated("x₁ and x₂ are uncorrelated, yet kernel CCA finds how they depend on each other."),
          false, scatterParameters(120, 0.08)},
         "gaussian(sigma=0.7)",
         "kcca(lambda=0.01)",
         unlabelled<onCircle>},
        {{"independent", "noise", translated("Independent noise"),
          translated("x₁ says nothing of x₂, yet with too small a λ kernel CCA finds a perfect correlation."),
          false, scatterParameters(100, 1)},
         "gaussian(sigma=0.05)",
         "kcca(lambda=1e-9)",
         unlabelled<onlyNoise>},
    };
}

// The learners that the SVM is compared with.
std::vector<ExampleType> baselineExamples() {
    return {
        {{"xor-network",
          "xor_network",
          translated("XOR, for a network"),
          translated("Two hidden units solve XOR from most starts, but not from all."),
          false,
          {}},
         "poly(p=2, c=1)",
         "mlp(hidden=2, decay=0.01)",
         [](const Settings&) { return truthTable({0, 1, 1, 0}); }},
        {{"odds", "", translated("Probabilities"), translated("Overlapping clouds, for logistic regression."),
          false, scatterParameters(80, 0.6)},
         "linear",
         "logistic(C=1)",
         scatter<nearBlob>},
        {{"neighbours", "", translated("Neighbours"), translated("The moons, for the nearest neighbours."),
          false, scatterParameters(80, 0.3)},
         "linear",
         "knn(k=3)",
         scatter<moon>},
    };
}

} // namespace

const std::vector<ExampleType>& exampleCatalog() {
    static const std::vector<ExampleType> catalog = [] {
        std::vector<ExampleType> all = classicExamples();
        std::ranges::move(familyExamples(), std::back_inserter(all));
        std::ranges::move(baselineExamples(), std::back_inserter(all));
        std::ranges::move(itemExamples(), std::back_inserter(all));
        return all;
    }();
    return catalog;
}

Example parseExample(std::string_view text) {
    return choose(exampleCatalog(), parseExpression(text), "example");
}

Dataset freshPoints(Example example) {
    if (example.entry().parameters.empty()) {
        throw InputError(translated("this example has no generator to draw fresh points from."));
    }
    example.set("seed", example.number("seed") + 1e6);
    return example.type().generate(example);
}

} // namespace kernelscope
