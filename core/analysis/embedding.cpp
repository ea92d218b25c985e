#include "core/analysis/embedding.h"

#include "core/kernels/gram_matrix.h"
#include "core/linalg/lanczos.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace kernelscope {

namespace {

// An even number of cells about the centre of the data, so that a symmetric boundary runs along grid lines.
Embedding withGrid(const Run& run, double detail) {
    const Box box = boundingBox(run.scene.data.positions());
    const double longer = std::max(box.half.x1, box.half.x2);
    const auto reach = [longer](double half) {
        return half > 0 ? 1.2 * half : (longer > 0 ? longer / 2 : 1);
    };
    const Vec2 half{reach(box.half.x1), reach(box.half.x2)};
    const double wanted = 4 * std::max(half.x1, half.x2) / detail;
    const auto cells = static_cast<std::size_t>(4 * std::ceil(std::clamp(wanted, 24.0, 48.0) / 4));
    Embedding embedding{
        .points = std::vector<Vec3>(run.set->size()),
        .grid = {box.centre - half, (2.0 / static_cast<double>(cells)) * half, cells + 1, cells + 1},
        .coarse = wanted > 96};
    embedding.nodes.resize(embedding.grid.rows * embedding.grid.columns);
    return embedding;
}

template <class Map>
void setAxis(Embedding& embedding, std::size_t axis, const Run& run, Map coordinate) {
    for (std::size_t i = 0; i < embedding.points.size(); ++i) {
        embedding.points[i][axis] = coordinate(run.scene.data.points()[i].position);
    }
    const Grid& grid = embedding.grid;
    for (std::size_t k = 0; k < embedding.nodes.size(); ++k) {
        embedding.nodes[k][axis] = coordinate(grid.node(k % grid.columns, k / grid.columns));
    }
}

/// scale·model, whose values at the points are known.
void setModelAxis(Embedding& embedding, std::size_t axis, const DecisionFunction& model,
                  const std::vector<double>& atPoints, double scale, const Monitor& monitor) {
    for (std::size_t i = 0; i < embedding.points.size(); ++i) {
        embedding.points[i][axis] = scale * atPoints[i];
    }
    const Grid& grid = embedding.grid;
    const std::vector<double> values = model.onGrid(grid, monitor);
    for (std::size_t k = 0; k < embedding.nodes.size(); ++k) {
        const std::size_t column = k % grid.columns;
        const std::size_t row = k / grid.columns;
        const double value = values[row * grid.stride() + column];
        embedding.nodes[k][axis] =
            std::abs(value) > model.noiseAt(grid.node(column, row)) ? scale * value : 0;
    }
}

// The rotation or reflection of the first two axes that best matches x₁ and x₂ (Procrustes). An eigenvector's
// sign is arbitrary, so without it the picture would jump from step to step.
void alignWithPlane(Embedding& embedding, const Run& run) {
    const Vec2 centre = boundingBox(run.scene.data.positions()).centre;
    Vec2 first;
    Vec2 second;
    for (std::size_t i = 0; i < embedding.points.size(); ++i) {
        const Vec2 x = run.scene.data.points()[i].position - centre;
        first = first + embedding.points[i][0] * x;
        second = second + embedding.points[i][1] * x;
    }
    const double flip = first.x1 * second.x2 < first.x2 * second.x1 ? -1 : 1;
    const double angle = std::atan2(first.x2 - flip * second.x1, first.x1 + flip * second.x2);
    const double cosine = std::cos(angle);
    const double sine = std::sin(angle);
    for (std::vector<Vec3>* places : {&embedding.points, &embedding.nodes}) {
        for (Vec3& p : *places) {
            p = {cosine * p[0] - sine * flip * p[1], sine * p[0] + cosine * flip * p[1], p[2]};
        }
    }
}

double inner(const std::vector<double>& a, const std::vector<double>& b) {
    return simd::dot(a, b.data()).value;
}

} // namespace

FeatureAxes defaultAxes(const RealFeatures& features, bool isOnLine) {
    const std::size_t none = features.size();
    const auto first = features.find({1, 0});
    const auto second = features.find({0, 1});
    // Points on a line are lifted onto the parabola (x, x²).
    if (const auto square = features.find({2, 0}); isOnLine && first && square) {
        const auto cube = features.find({3, 0});
        return cube ? FeatureAxes{*first, *square, *cube}
                    : FeatureAxes{*first, second.value_or(none), *square};
    }
    if (first && second) {
        return {*first, *second, features.find({1, 1}).value_or(none)};
    }
    // Without x₁ and x₂ the plane becomes a cone, which is widest along x₁x₂.
    const auto mixed = features.find({1, 1});
    const auto firstSquare = features.find({2, 0});
    const auto secondSquare = features.find({0, 2});
    if (mixed && firstSquare && secondSquare) {
        return {*mixed, *secondSquare, *firstSquare};
    }
    return {0, std::min<std::size_t>(1, none), std::min<std::size_t>(2, none)};
}

Embedding embedInFeatures(const Run& run, const Snapshot* snapshot, FeatureAxes axes) {
    const RealFeatures features(*run.set->kernel);
    Embedding embedding = withGrid(run, run.set->kernel->detail(0));
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (axes[axis] < features.size()) {
            setAxis(embedding, axis, run, [&](Vec2 x) { return features(axes[axis], x); });
        }
    }
    if (snapshot == nullptr || snapshot->model->isConstant()) {
        return embedding;
    }
    std::vector<double> w = snapshot->weights->expansion.weights();
    Hyperplane plane{{}, snapshot->weights->expansion.bias()};
    if (const auto constant = features.find({})) {
        plane.offset += std::exchange(w[*constant], 0) * features(*constant, {});
    }
    // What each part of w can add to f in the picture. A wave is largest where its partner is 0.
    const Vec2 corner =
        boundingBox(std::array{embedding.grid.first,
                               embedding.grid.node(embedding.grid.columns - 1, embedding.grid.rows - 1)})
            .reach();
    std::vector<double> effects(w.size());
    for (std::size_t k = 0; k < w.size(); ++k) {
        effects[k] = std::abs(w[k] * (run.set->kernel->traits().waves.empty() ? features(k, corner) : 1));
    }
    // A feature with less than this share of the largest effect has only round-off for a weight.
    constexpr double leastEffect = 1e-9;
    const double negligible = leastEffect * std::ranges::max(effects);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        plane.normal[axis] = axes[axis] < w.size() ? std::exchange(w[axes[axis]], 0) : 0;
    }
    for (std::size_t k = 0; k < w.size(); ++k) {
        if (w[k] != 0 && effects[k] > negligible) {
            embedding.missing.push_back(k);
        }
    }
    std::ranges::stable_sort(embedding.missing, std::greater(),
                             [&effects](std::size_t k) { return effects[k]; });
    if (embedding.missing.empty()) {
        embedding.plane = plane;
    }
    return embedding;
}

// With g = K·coef, the features less their part along w have the Gram matrix K − ggᵀ/‖w‖². An eigenvector v
// of its centred form gives the unit direction Σ aᵢφ(xᵢ), with a = (v − coef·vᵀg/‖w‖²)/√λ.
Embedding embedAlongWeights(const Run& run, const Snapshot& snapshot, const Monitor& monitor) {
    const TrainingSet& set = *run.set;
    const std::size_t n = set.size();
    snapshot.weights->requireSum();
    checkGramLimit(n);
    const GramMatrix gram(*kernelMatrix(set.kernel, set.points), monitor);
    std::vector<double> coef = snapshot.weights->coef;
    coef.resize(simd::padded(n));
    const std::vector<double> g = gram.times(coef);
    const double perSquaredNorm = snapshot.weights->squaredNorm > 0 ? 1 / snapshot.weights->squaredNorm : 0;
    const auto withoutW = [&](std::vector<double> v) {
        const double along = inner(v, g) * perSquaredNorm;
        std::ranges::transform(v, coef, v.begin(),
                               [along](double entry, double c) { return entry - along * c; });
        return v;
    };

    std::vector<double> even(coef.size());
    std::fill_n(even.data(), n, 1 / std::sqrt(n));
    // The axes are only drawn, so they need fewer digits than a reported component.
    constexpr double axisAccuracy = 1e-7;
    const std::vector<Eigenpair> pairs = centredEigenpairs(
        gram.diagonal(), [&](const std::vector<double>& v) { return gram.times(withoutW(v)); }, 2,
        axisAccuracy, monitor);

    Embedding embedding = withGrid(run, snapshot.model->detail().width);
    embedding.converged = std::ranges::all_of(pairs, &Eigenpair::converged);
    for (std::size_t axis = 0; axis < pairs.size(); ++axis) {
        const std::vector<double> a = withoutW(pairs[axis].vector);
        std::vector<double> along = gram.times(a);
        const double mean = inner(along, even) / std::sqrt(n);
        std::ranges::transform(along, along.begin(), [mean](double value) { return value - mean; });
        setModelAxis(embedding, axis, KernelExpansion(set.kernel, set.points, a, -mean, set.origin), along,
                     1 / std::sqrt(pairs[axis].value), monitor);
    }
    alignWithPlane(embedding, run);
    if (perSquaredNorm > 0) {
        setModelAxis(embedding, 2, *snapshot.model, snapshot.f, std::sqrt(perSquaredNorm), monitor);
        embedding.plane = Hyperplane{{0, 0, std::sqrt(snapshot.weights->squaredNorm)}, 0};
    }
    return embedding;
}

Embedding embedInUnits(const Run& run, const Network& network) {
    Embedding embedding = withGrid(run, network.detail().width);
    Hyperplane plane{{}, network.bias()};
    Vec3 corner{};
    for (std::size_t j = 0; j < network.size(); ++j) {
        setAxis(embedding, j, run, network.unit(j));
        plane.normal[j] = network.unit(j).v;
        corner[j] = 1;
    }
    embedding.corners = {corner, -1 * corner};
    if (!network.isConstant()) {
        embedding.plane = plane;
    }
    return embedding;
}

Embedding embedAsSurface(const Run& run, const Snapshot& snapshot, const Monitor& monitor) {
    Embedding embedding = withGrid(run, snapshot.model->detail().width);
    setAxis(embedding, 0, run, [](Vec2 x) { return x.x1; });
    setAxis(embedding, 1, run, [](Vec2 x) { return x.x2; });
    setModelAxis(embedding, 2, *snapshot.model, snapshot.f, 1, monitor);
    if (!snapshot.model->isConstant()) {
        embedding.plane = Hyperplane{{0, 0, 1}, 0};
    }
    return embedding;
}

} // namespace kernelscope
