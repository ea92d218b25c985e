#include "core/base/limits.h"
#include "core/learners/family.h"
#include "core/learners/kernel_story.h"
#include "core/learners/run.h"
#include "core/solver/canonical_pair.h"
#include "core/solver/centred_basis.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>

namespace kernelscope {

// Kernel canonical correlation analysis (Bach and Jordan 2002). x₁ and x₂ are two views of each point, and
// the kernel is applied to each alone. Over f(x₁) and g(x₂) it maximises
//
//     ρ = cov(f, g) / √((var f + λ‖f‖²)(var g + λ‖g‖²)).

namespace {

// The eigenvalues of this many directions take about a second, and cannot be cancelled.
constexpr std::size_t mostDirections = 600;

class CorrelationRun final : public History, public Story {
public:
    CorrelationRun(SetPointer set, std::shared_ptr<const Correlates> found)
        : set_(std::move(set)), found_(std::move(found)) {}

    std::size_t size() const override { return 0; }

    Snapshot after(std::size_t /*step*/, const Monitor& /*monitor*/) const override {
        Snapshot snapshot{.model = {found_, &found_->f}, .f = valuesOf(&Vec2::x1), .correlates = found_};
        snapshot.markErrors(*set_);
        return snapshot;
    }

    Formula formula(const Snapshot& /*snapshot*/) const override {
        using namespace math;
        const auto written = [](const char* name, const char* axis, const char* weight) {
            const Formula x = var("x").sub(text(axis));
            return var(name) + brackets(x) + op("=") + text("Σ") + var(weight).sub(var("i")) + text(" ") +
                   var("k") + brackets(var("x").sub(var("i") + text(axis)) + text(", ") + x) + op("+") +
                   var("b").sub(text(axis));
        };
        return written("f", "1", "α") + text(",  ") + written("g", "2", "β");
    }

    CanvasStory onCanvas(const StepOnShow& /*shown*/) const override {
        CanvasStory story{"", {translated("ρ = %1", decimalText(found_->rho))}};
        if (const auto plain = plainCorrelation(set_->places)) {
            story.counts.push_back(translated("x₁ and x₂ themselves: %1", decimalText(*plain)));
        }
        if (const std::optional<double> tested = found_->testCorrelation) {
            story.counts.push_back(translated("f and g on the test points: %1", decimalText(*tested)));
        }
        return story;
    }

    std::vector<Card> cards(const StepOnShow& /*shown*/) const override {
        using namespace math;
        const auto spread = [](const char* name) {
            return brackets(text("var ") + var(name) + op("+") + var("λ") + text("‖") + var(name) +
                            text("‖").sup(text("2")));
        };
        return {{translated("An eigenproblem, so no steps"),
                 {var("ρ").sup(text("2")) + op("=") + text("cov") +
                      brackets(var("f") + text(", ") + var("g")).sup(text("2")) + op("/") +
                      brackets(spread("f") + spread("g")),
                  var("ρ") + op("=") + decimal(found_->rho),
                  words(translated("Without the terms in λ, the same f and g have the correlation %1.",
                                   decimalText(found_->correlation)))}}};
    }

    ProbeStory atProbe(const Snapshot& /*snapshot*/, Vec2 x) const override {
        using namespace math;
        const Vec2 values = found_->both(x);
        if (!std::isfinite(values.x1 - values.x2)) {
            return {{translated("f or g overflows at the probe."),
                     {words(translated("Move it nearer to the points."))}}};
        }
        return {{translated("f and g at the probe"),
                 {var("f") + brackets(decimal(x.x1)) + op("=") + decimal(values.x1),
                  var("g") + brackets(decimal(x.x2)) + op("=") + decimal(values.x2),
                  words(translated("Where the two agree, the place fits the relation that was found."))}}};
    }

    std::vector<ReportField> reportFields(const Snapshot& /*snapshot*/) const override {
        std::vector<ReportField> fields{{{"rho", math::var("ρ")}, found_->rho},
                                        {{"correlation", math::words("correlation")}, found_->correlation},
                                        {{"g", math::var("g")}, valuesOf(&Vec2::x2)}};
        if (const std::optional<double> tested = found_->testCorrelation) {
            // It is copied, since g++ 12 warns falsely about moving its variant.
            const ReportField field{{"test_correlation", math::words("test correlation")}, *tested};
            fields.push_back(field);
        }
        return fields;
    }

    Formula lessonValue(std::string_view name, const Snapshot& /*snapshot*/,
                        Monitor& /*monitor*/) const override {
        return math::decimal(name == "rho" ? found_->rho : found_->correlation);
    }

private:
    std::vector<double> valuesOf(double Vec2::* view) const {
        std::vector<double> values(found_->atPoints.size());
        std::ranges::transform(found_->atPoints, values.begin(), view);
        return values;
    }

    SetPointer set_;
    std::shared_ptr<const Correlates> found_;
};

/// The points with x₂ in the place of x₁, which is all that the kernel sees.
TrainingSet secondView(const Run& run) {
    Dataset swapped;
    for (const Vec2 x : run.set->places) {
        swapped.add({x.x2, x.x1}, 0);
    }
    return {swapped, run.scene.kernel, run.rules};
}

/// The most directions in which the images of one coordinate can spread.
std::size_t possibleDirections(const TrainingSet& view) {
    const std::vector<std::size_t> first = firstAtSamePlace(view.points);
    std::size_t places = 0;
    for (std::size_t i = 0; i < first.size(); ++i) {
        places += first[i] == i ? 1 : 0;
    }
    const std::vector<double>& polynomial = view.kernel->traits().dotPolynomial;
    if (polynomial.empty()) {
        return places - 1;
    }
    return std::min(places - 1,
                    static_cast<std::size_t>(std::count_if(polynomial.begin() + 1, polynomial.end(),
                                                           [](double a) { return a != 0; })));
}

/// One coordinate of the points, with a basis of its feature space.
struct CoordinateView {
    CoordinateView(TrainingSet given, const char* axis, const Monitor& monitor)
        : set(std::move(given)), name(axis),
          basis(*set.matrix, std::min(possibleDirections(set), mostDirections + 1), monitor) {}

    /// Why there is no such component, or nothing.
    std::optional<Verdict> obstacle(std::size_t component) const {
        if (basis.size() == 0) {
            return Verdict{
                Outcome::NeedsData, translated("%1 does not vary, so nothing can correlate with it.", name),
                translated("The kernel gives it the same image at every point. Add points with another %1.",
                           name)};
        }
        if (basis.size() > mostDirections) {
            return Verdict{Outcome::Infeasible, translated("There are too many points for this kernel."),
                           translated("The images of %1 span more than the limit of %2 directions. Take "
                                      "fewer points, or a wide Gaussian.",
                                      name, countText(mostDirections))};
        }
        if (basis.size() < component) {
            return Verdict{
                Outcome::Infeasible, translated("There is no component %1.", countText(component)),
                translated("The images of %1 span only %2.", name,
                           countText(basis.size(), translated("direction"), translated("directions")))};
        }
        return std::nullopt;
    }

    /// The share of ρ that round-off, or the directions lost in it, might change. It is the noise in a
    /// variance, over λ. If no direction was lost, the least variance is added to λ.
    double doubt(double lambda) const {
        const bool isWhole = basis.size() == possibleDirections(set);
        return basis.noise() / (lambda + (isWhole ? basis.leastPivot() : 0));
    }

    /// x ↦ w·φ(x) + b, with the b that centres it. `coef` are the points' weights in w.
    KernelExpansion function(const Eigen::VectorXd& w, const std::vector<double>& coef) const {
        const double uncentred = KernelExpansion(set.kernel, set.points, coef, 0)(set.points.front());
        KernelExpansion expansion(set.kernel, set.points, coef, basis.coordinates().row(0).dot(w) - uncentred,
                                  set.origin);
        expansion.ignoreSecondAxis();
        return expansion;
    }

    TrainingSet set;
    const char* name;
    CentredBasis basis;
};

// Both get variance 1, and the largest |f| is positive. Of values that are equally large, the first decides.
std::shared_ptr<const Correlates> correlatesOf(const Run& run, const CoordinateView& first,
                                               const CoordinateView& second, const CanonicalPair& pair,
                                               const Monitor& monitor) {
    constexpr double equallyLarge = 1 - 1e-9;
    const Eigen::VectorXd f = first.basis.coordinates() * pair.a;
    const Eigen::VectorXd g = second.basis.coordinates() * pair.b;
    const double largest = *std::ranges::find_if(f, [most = f.cwiseAbs().maxCoeff()](double value) {
        return !(std::abs(value) < equallyLarge * most);
    });
    const double unit = std::copysign(std::sqrt(f.size()), largest);
    const Vec2 scale{unit / f.norm(), unit / g.norm()};

    const std::vector<double> alpha = first.basis.coefOf(scale.x1 * pair.a);
    const std::vector<double> beta = second.basis.coefOf(scale.x2 * pair.b);
    const auto found = std::make_shared<Correlates>(first.function(scale.x1 * pair.a, alpha),
                                                    second.function(scale.x2 * pair.b, beta));
    std::ranges::transform(alpha, beta, std::back_inserter(found->coef),
                           [](double a, double b) { return Vec2{a, b}; });
    for (Eigen::Index i = 0; i < f.size(); ++i) {
        found->atPoints.push_back({snapToZero(scale.x1 * f(i), 1), snapToZero(scale.x2 * g(i), 1)});
    }
    found->correlation = pair.rho == 0 ? 0 : plainCorrelation(found->atPoints).value_or(0);
    found->rho = std::min(pair.rho, found->correlation);
    found->testCorrelation = plainCorrelation(found->both(run.scene.data.testPoints(), monitor));
    return found;
}

Verdict tooLittleRegularised() {
    return {Outcome::PrecisionLimit,
            translated("Not solved: λ is lost in the round-off of the kernel's values."),
            translated("Raise λ, or bring the coordinates and the kernel's scale nearer to 1.")};
}

void judgeCorrelation(Run& run, const Correlates& found, const CanonicalPair& pair, double doubt) {
    // The doubt is a bound, which the true error stays far below.
    constexpr double visibleDoubt = 1e-3;
    run.verdict = {Outcome::Converged,
                   translated("f(x₁) and g(x₂) have the correlation %1.", decimalText(found.correlation)),
                   ""};
    if (pair.isRepeated) {
        run.hasRivalModels = true;
        run.warnings.push_back(
            {translated("Other f and g do as well."),
             translated("This ρ is repeated, so other f and g do as well as those shown.")});
    }
    if (doubt > visibleDoubt) {
        run.warnings.push_back({translated("λ is near the round-off of the kernel's values."),
                                translated("λ is near the round-off of the kernel's values, so the last "
                                           "digits are in doubt. Raise it.")});
    }
}

void trainKernelCca(Run& run, Monitor& monitor) {
    const double lambda = run.scene.learner.number("lambda");
    const std::size_t component = run.scene.learner.whole("component");
    const TrainingSet swapped = secondView(run);

    if (!std::ranges::all_of(swapped.matrix->sizes(), [](double size) { return size < limits::gramSize; })) {
        run.verdict = {Outcome::NotFinite, translated("The kernel overflows on x₂."),
                       translated("Lower the degree or the scale, or use smaller coordinates.")};
        return;
    }
    std::vector<CoordinateView> views;
    for (const char* name : {"x₁", "x₂"}) {
        if (const auto obstacle =
                views.emplace_back(views.empty() ? *run.set : swapped, name, monitor).obstacle(component)) {
            run.verdict = *obstacle;
            return;
        }
    }
    const double doubt = std::max(views[0].doubt(lambda), views[1].doubt(lambda));
    const std::optional<CanonicalPair> pair =
        doubt < 1 ? canonicalPair(views[0].basis.coordinates(), views[1].basis.coordinates(), lambda,
                                  static_cast<Eigen::Index>(component) - 1)
                  : std::nullopt;
    if (!pair) {
        run.verdict = tooLittleRegularised();
        return;
    }
    if (pair->rho == 0 && component > 1) {
        run.verdict = {Outcome::Infeasible, translated("There is no component %1.", countText(component)),
                       translated("No correlation above round-off is left for it. Choose an earlier one.")};
        return;
    }
    const std::shared_ptr<const Correlates> found = correlatesOf(run, views[0], views[1], *pair, monitor);
    const auto solved = std::make_shared<const CorrelationRun>(run.set, found);
    run.history = solved;
    run.story = solved;
    judgeCorrelation(run, *found, *pair, doubt);
}

} // namespace

LearnerType kernelCcaType() {
    LearnerType type{
        {"kcca",
         "kernel-cca",
         translated("Kernel CCA"),
         translated("Finds a function of x₁ and a function of x₂ that correlate. Classes are ignored."),
         false,
         {{.key = "lambda",
           .symbol = "λ",
           .title = translated("price of ‖f‖² and ‖g‖²"),
           .help =
               translated("Too small a λ lets f and g wiggle until they agree on any points, even on noise."),
           .initial = 0.01,
           .allowed = {leastMagnitude, greatestMagnitude},
           .scale = Parameter::Scale::Logarithmic,
           .slider = {1e-9, 10},
           .lowHint = translated("fits noise"),
           .highHint = translated("smooth")},
          {.key = "component",
           .title = translated("component"),
           .help = translated("Which pair of functions to show, from the one with the largest ρ."),
           .kind = Parameter::Kind::Whole,
           .initial = 1,
           .allowed = {1, 50},
           .scale = Parameter::Scale::Linear,
           .slider = {1, 8}}}},
        [](const Settings&) { return Rules{Task::Correlation}; },
        trainKernelCca};
    type.needsGram = true;
    type.needsFeatureSpace = true;
    type.lessonValues = {{"rho", translated("the regularised correlation of kernel CCA")},
                         {"correlation", translated("the plain correlation of its f and g")}};
    type.ownView = "correlation";
    return type;
}

} // namespace kernelscope
