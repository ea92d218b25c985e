#include "core/analysis/placement.h"

#include "core/base/random.h"
#include "core/kernels/gram_matrix.h"
#include "core/linalg/lanczos.h"
#include "core/text/number_text.h"

#include <numeric>

namespace kernelscope {

namespace {

// The direction across is found among this many items. Any direction orthogonal to w keeps the picture exact.
constexpr std::size_t mostForDirection = 300;

/// f(x) = slope·x + offset
class PlaneFunction final : public DecisionFunction {
public:
    PlaneFunction(Vec2 slope, double offset) : slope_(slope), offset_(offset) {}

    double operator()(Vec2 x) const override { return dot(slope_, x) + offset_; }
    Detail detail() const override { return {.nodeCost = 0}; }
    bool isConstant() const override { return slope_ == Vec2{}; }

private:
    Vec2 slope_;
    double offset_;
};

/// f on the items that differ from one item in two of its numbers.
class SliceFunction final : public DecisionFunction {
public:
    SliceFunction(ModelPointer whole, const Item& rest, std::array<std::size_t, 2> axes, Detail detail)
        : whole_(std::move(whole)), kind_(rest.kind()), numbers_(numbersOf(rest)), axes_(axes),
          detail_(std::move(detail)) {}

    double operator()(Vec2 x) const override {
        std::vector<double> numbers = numbers_;
        numbers[axes_[1]] = x.x2;
        numbers[axes_[0]] = x.x1;
        return whole_->at(
            {.item = std::make_shared<const Item>(Item{contentOfNumbers(kind_, std::move(numbers))})});
    }
    Detail detail() const override { return detail_; }
    bool isConstant() const override { return whole_->isConstant(); }

private:
    ModelPointer whole_;
    ItemKind kind_;
    std::vector<double> numbers_;
    std::array<std::size_t, 2> axes_;
    Detail detail_;
};

std::vector<Point> withTestPoints(const Dataset& data) {
    std::vector<Point> all = data.points();
    all.insert(all.end(), data.testPoints().begin(), data.testPoints().end());
    return all;
}

/// The coordinates of all items along up to `count` orthonormal directions of most spread, around their mean.
/// With `along`, each item's coordinate on a unit vector, the directions are orthogonal to that vector.
std::vector<std::vector<double>> spreadCoordinates(const TrainingSet& set, const std::vector<Point>& all,
                                                   std::vector<double> along, std::size_t count,
                                                   const Monitor& monitor) {
    along.resize(all.size());
    const std::vector<std::size_t> sample = fixedSample(set.size(), mostForDirection);
    const ItemMatrixPointer among = set.itemValues->among(sample);
    GramMatrix gram(*among, monitor);
    const std::vector<double> diagonal = gram.diagonal();
    for (std::size_t i = 0; i < sample.size(); ++i) {
        for (std::size_t j = 0; j < sample.size(); ++j) {
            gram.row(i)[j] -= along[sample[i]] * along[sample[j]];
        }
    }
    // The axes are only drawn, so they need few digits.
    constexpr double accuracy = 1e-5;
    const std::vector<Eigenpair> pairs = centredEigenpairs(
        diagonal, [&gram](const std::vector<double>& v) { return gram.times(v); }, count, accuracy, monitor);
    std::vector<std::vector<double>> coordinates(count, std::vector<double>(all.size()));
    for (std::size_t i = 0; i < all.size() && !pairs.empty(); ++i) {
        monitor.throwIfCancelled();
        const std::vector<double> values = among->against(all[i].item);
        for (std::size_t axis = 0; axis < pairs.size(); ++axis) {
            double sum = 0;
            for (std::size_t j = 0; j < sample.size(); ++j) {
                sum += pairs[axis].vector[j] * (values[j] - along[i] * along[sample[j]]);
            }
            coordinates[axis][i] = sum / std::sqrt(pairs[axis].value);
        }
    }
    // An eigenvector's sign is arbitrary. Later items go to the right, so that the picture seldom flips.
    for (std::vector<double>& axis : coordinates) {
        const auto trained = std::span(axis).first(set.size());
        const double mean = std::reduce(trained.begin(), trained.end()) / static_cast<double>(set.size());
        double lean = 0;
        for (std::size_t i = 0; i < trained.size(); ++i) {
            lean += (trained[i] - mean) * std::sqrt(i);
        }
        std::ranges::transform(axis, axis.begin(),
                               [=](double value) { return lean < 0 ? mean - value : value - mean; });
    }
    return coordinates;
}

std::vector<Vec2> zipped(const std::vector<double>& across, const std::vector<double>& up) {
    std::vector<Vec2> places(across.size());
    std::ranges::transform(across, up, places.begin(), [](double x1, double x2) {
        return std::isfinite(x1 + x2) ? Vec2{x1, x2} : Vec2{};
    });
    return places;
}

/// `heights` must be in view too. The axes have their own scales, as a chart's do.
Placement placed(Placement::Kind kind, const Dataset& data, std::vector<Vec2> places, ModelPointer model,
                 const std::vector<double>& heights = {}) {
    Placement placement{kind, data.placedAt(places), std::move(model)};
    for (const double height : heights) {
        places.push_back({places.empty() ? 0 : places.front().x1, height});
    }
    const Box box = boundingBox(places);
    const double longer = std::max(box.half.x1, box.half.x2) > 0 ? std::max(box.half.x1, box.half.x2) : 1;
    // A side that is this much shorter than the other is round-off.
    constexpr double flat = 1e-7;
    const double padding = data.size() <= 20 ? 1.5 : 1.22;
    const auto half = [&](double own) { return padding * (own > flat * longer ? own : longer); };
    // The legend lies along the bottom edge. Any picture but the one along w may have a note along the top.
    const double below = 0.12 * half(box.half.x2);
    const double above = kind == Placement::Kind::AlongW ? 0 : below;
    placement.camera =
        Camera{{box.centre + Vec2{0, above - below}, {half(box.half.x1), half(box.half.x2) + below + above}},
               false}
            .withinLimits();
    return placement;
}

/// The least width of the kernel as a function of one mean, where two ellipses together have this least
/// variance.
double widthOverMeans(const Kernel& kernel, double variance) {
    if (kernel.base) {
        return std::sqrt(kernel.base->has("rho") ? variance / kernel.base->number("rho")
                                                 : variance + wholePower(kernel.base->number("sigma"), 2));
    }
    double width = infinity;
    for (const Kernel& operand : kernel.operands) {
        width = std::min(width, widthOverMeans(operand, variance));
    }
    // A product or a power of bumps is narrower than they are.
    return kernel.kind == Kernel::Kind::Product || kernel.kind == Kernel::Kind::Exp ? width / 2 : width;
}

double finestAmongMeans(const Run& run, const Gaussian& shape) {
    const auto leastVariance = [](const Gaussian& own) { return wholePower(length(own.axes()[1]), 2); };
    double thinnest = infinity;
    for (const Point& point : run.scene.data.points()) {
        thinnest = std::min(thinnest, leastVariance(point.item->gaussian()));
    }
    return widthOverMeans(run.scene.kernel, thinnest + leastVariance(shape));
}

Placement sliced(const Run& run, const Snapshot* snapshot, const Vote* vote, const PictureChoice& choice) {
    const Dataset& data = run.scene.data;
    const bool ofMeans = data.kind() == ItemKind::Gaussian;
    const std::array<std::size_t, 2> axes =
        ofMeans ? std::array<std::size_t, 2>{0, 1} : choice.slice.value_or(std::array<std::size_t, 2>{});
    std::vector<Vec2> places;
    for (const Point& point : withTestPoints(data)) {
        places.push_back(ofMeans ? point.position
                                 : Vec2{point.item->vector()[axes[0]], point.item->vector()[axes[1]]});
    }
    Placement placement =
        placed(ofMeans ? Placement::Kind::Means : Placement::Kind::Slice, data, places, nullptr);
    if (!choice.rest) {
        return placement;
    }
    const double width = ofMeans
                             ? finestAmongMeans(run, choice.rest->gaussian())
                             : run.scene.kernel.function()->detail(length(placement.camera.wanted.reach()));
    const Detail detail{.width = width,
                        .nodeCost = static_cast<double>(data.size() * (20 + data.form().features.size())),
                        .jumps = run.rules.weights == WeightKind::None};
    const auto slice = [&](const ModelPointer& whole) -> ModelPointer {
        return std::make_shared<SliceFunction>(whole, *choice.rest, axes, detail);
    };
    placement.model = snapshot != nullptr ? slice(snapshot->model) : nullptr;
    placement.vote = vote != nullptr ? std::optional(vote->withModels(slice)) : std::nullopt;
    return placement;
}

Placement listed(const Dataset& data) {
    std::vector<Vec2> places;
    for (const Point& point : withTestPoints(data)) {
        const double sign = point.classIndex == data.sides().negative ? -1 : 1;
        places.push_back(
            {static_cast<double>(places.size() + 1), data.hasManyClasses() ? point.classIndex + 1 : sign});
    }
    return placed(Placement::Kind::Listed, data, places, nullptr);
}

} // namespace

Viewport Placement::viewportFor(const Viewport& relative) const {
    if (kind == Kind::Means || relative.isEmpty()) {
        return relative;
    }
    // The default camera shows a square, and more along the longer side.
    const Box& view = relative.box;
    const double zoom = std::min(view.half.x1, view.half.x2) / Camera().wanted.half.x1;
    const Vec2 half = zoom * camera.wanted.half;
    const Vec2 shift{view.centre.x1 / view.half.x1 * half.x1, view.centre.x2 / view.half.x2 * half.x2};
    return {Camera{{camera.wanted.centre + shift, half}, false}.withinLimits().wanted, relative.width,
            relative.height};
}

Placement placeItems(const Run& run, const Snapshot* snapshot, const Vote* vote, const PictureChoice& choice,
                     const Monitor& monitor) {
    const Dataset& data = run.scene.data;
    const TrainingSet& set = *run.set;
    if (data.kind() == ItemKind::Gaussian ? choice.keepsMeans : choice.slice.has_value()) {
        return sliced(run, snapshot, vote, choice);
    }
    if (!set.matrix || set.size() == 0 ||
        !std::ranges::all_of(set.matrix->sizes(), [](double size) { return size < limits::gramSize; })) {
        return listed(data);
    }
    const std::vector<Point> all = withTestPoints(data);
    std::vector<double> f = snapshot != nullptr ? snapshot->f : std::vector<double>();
    while (snapshot != nullptr && f.size() < all.size()) {
        monitor.throwIfCancelled();
        f.push_back(snapshot->of(all[f.size()]));
    }
    if (snapshot != nullptr && run.rules.task == Task::Regression) {
        std::vector<double> targets(all.size());
        std::ranges::transform(all, targets.begin(),
                               [&data](const Point& point) { return data.targetOf(point); });
        return placed(Placement::Kind::Fit, data, zipped(f, targets),
                      std::make_shared<PlaneFunction>(Vec2{1, 0}, 0));
    }
    if (snapshot == nullptr || snapshot->model->isConstant()) {
        const auto axes = spreadCoordinates(set, all, {}, 2, monitor);
        return placed(Placement::Kind::Principal, data, zipped(axes[0], axes[1]),
                      snapshot != nullptr ? std::make_shared<PlaneFunction>(Vec2{}, f.front()) : nullptr);
    }
    const bool hasW = snapshot->weights && snapshot->weights->squaredNorm > 0 &&
                      set.definiteness() != Definiteness::Unknown;
    const double norm = hasW ? std::sqrt(snapshot->weights->squaredNorm) : 1;
    std::vector<double> along;
    for (double& value : f) {
        along.push_back(hasW ? (value - snapshot->weights->expansion.bias()) / norm : 0);
        value /= norm;
    }
    const double margin = run.rules.hasMargins ? 1 / norm : 0;
    return placed(hasW ? Placement::Kind::AlongW : Placement::Kind::AlongF, data,
                  zipped(spreadCoordinates(set, all, along, 1, monitor).front(), f),
                  std::make_shared<PlaneFunction>(Vec2{0, norm}, 0), {-margin, margin});
}

ItemPointer meanVector(const Dataset& data) {
    std::vector<double> means;
    for (const Spread spread : data.featureSpreads()) {
        const double unit =
            spread.deviation > 0 ? std::pow(10, std::floor(std::log10(spread.deviation)) - 2) : 0;
        means.push_back(unit > 0 ? roundedToDigits(std::round(spread.mean / unit) * unit, 14) + 0.0
                                 : spread.mean);
    }
    return makeItem(std::move(means));
}

} // namespace kernelscope
