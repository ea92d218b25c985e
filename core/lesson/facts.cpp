#include "core/lesson/facts.h"

#include "core/analysis/cover.h"
#include "core/analysis/data_span.h"
#include "core/analysis/spectrum.h"
#include "core/base/error.h"
#include "core/geometry/hulls.h"
#include "core/kernels/catalog.h"
#include "core/kernels/real_features.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"
#include "core/training/scene_parameter.h"

#include <algorithm>

namespace kernelscope {

namespace {

using namespace math;
using Source = const FactSource&;
using Indices = std::span<const std::size_t>;

[[noreturn]] void noSuchValue() {
    throw InputError("");
}

const Snapshot& modelIn(Source source) {
    if (source.now == nullptr) {
        noSuchValue();
    }
    return *source.now;
}

const Weights& weightsIn(Source source) {
    if (!modelIn(source).weights) {
        noSuchValue();
    }
    return *source.now->weights;
}

const Dual& dualIn(Source source) {
    if (!modelIn(source).dual) {
        noSuchValue();
    }
    return *source.now->dual;
}

template <class Item>
const Item& itemOf(const std::vector<Item>& items, std::size_t index) {
    if (index >= items.size()) {
        noSuchValue();
    }
    return items[index];
}

/// For a value that only points of the plane have.
const TrainingSet& planeIn(Source source) {
    if (source.run.set->hasItems()) {
        noSuchValue();
    }
    return *source.run.set;
}

Vec2 placeOf(Source source, std::size_t index) {
    return source.run.rules.input(itemOf(planeIn(source).places, index));
}

double kernelIn(Source source, std::size_t i, std::size_t j) {
    const TrainingSet& set = *source.run.set;
    if (std::max(i, j) >= set.size() || !set.matrix) {
        noSuchValue();
    }
    return set.kernelAt(i, j);
}

Formula whole(std::size_t count) {
    return text(countText(count));
}

Formula ifAny(std::optional<double> value) {
    return value && std::isfinite(*value) ? number(*value) : Formula();
}

template <class Item, class Write>
Formula listed(const std::vector<Item>& items, Write write) {
    constexpr std::size_t most = 10;
    Formula list;
    for (std::size_t k = 0; k < std::min(items.size(), most + 1); ++k) {
        list += text(k == 0 ? "" : ", ") + (k < most ? write(items[k]) : text("…"));
    }
    return list;
}

Formula vectorOf(const std::vector<double>& values) {
    return values.empty() ? Formula() : brackets(listed(values, number));
}

Spectrum spectrumIn(Source source) {
    if (source.run.set->size() == 0) {
        noSuchValue();
    }
    return spectrumOf(source.run.scene, source.monitor);
}

// A count, or a regression's root mean squared error.
Formula errorIn(Source source, const Score& score) {
    const Task task = source.run.rules.task;
    if (!score.hadModel || score.count == 0 || !source.run.rules.predicts()) {
        return {};
    }
    return task == Task::Regression ? decimal(score.loss(task)) : whole(score.errors);
}

Formula errorOn(Source source, const std::vector<Point>& points) {
    return source.now != nullptr || source.vote != nullptr
               ? errorIn(source, scoreOf(source.run, source.now, source.vote, points, source.monitor))
               : Formula();
}

Formula foldedRowSum(Source source, Indices row) {
    const Dataset& data = source.run.scene.data;

    const double label = itemOf(data.points(), row[0]).classIndex == data.sides().negative ? -1 : 1;
    AccurateSum sum;
    for (std::size_t j = 0; j < data.size(); ++j) {
        sum.add(label * data.label(j), kernelIn(source, row[0], j));
    }
    return ifAny(sum.snapped());
}

std::vector<Fact> modelFacts() {
    return {
        {"n", 0, translated("the number of points"),
         [](Source s, Indices) { return whole(s.run.scene.data.size()); }},
        {"step", 0, translated("the step on show"), [](Source s, Indices) { return whole(modelIn(s).step); }},
        {"steps", 0, translated("the steps of the whole run"),
         [](Source s, Indices) { return whole(s.run.stepCount()); }},
        {"model", 0, "f(x) = …",
         [](Source s, Indices) {
             const Snapshot& now = modelIn(s);
             return s.run.story->formula(now);
         }},
        {"w", 0, translated("the weights of the features"),
         [](Source s, Indices) { return vectorOf(weightVector(modelIn(s))); }},
        {"b", 0, translated("the bias"),
         [](Source s, Indices) { return number(weightsIn(s).expansion.bias()); }},
        {"norm", 0, "‖w‖²", [](Source s, Indices) { return number(weightsIn(s).squaredNorm); }},
        {"margin", 0, translated("the margin"), [](Source s, Indices) { return ifAny(modelIn(s).margin); }},
        {"objective", 0, translated("the dual objective"),
         [](Source s, Indices) { return ifAny(dualIn(s).objective); }},
        {"loss", 0, translated("the loss of the network or of logistic regression"),
         [](Source s, Indices) { return ifAny(modelIn(s).loss); }},
        {"support", 0, translated("the number of points with a weight"),
         [](Source s, Indices) { return whole(weightsIn(s).supportVectors); }},
        {"violators", 0, translated("the points inside the margin, or outside the region or tube"),
         [](Source s, Indices) { return whole(dualIn(s).violators); }},
        {"tube", 0, translated("the half width ε of a regression's tube"),
         [](Source s, Indices) { return number(modelIn(s).tube()); }},
        {"alpha", 1, translated("α of a point"),
         [](Source s, Indices i) { return number(std::abs(itemOf(weightsIn(s).coef, i[0]))); }},
        {"coef", 1, translated("the signed weight of a point"),
         [](Source s, Indices i) { return number(itemOf(weightsIn(s).coef, i[0])); }},
        {"f", 1, translated("f at a point"),
         [](Source s, Indices i) { return number(itemOf(modelIn(s).f, i[0])); }},
        {"point", 1, translated("the place of a point"),
         [](Source s, Indices i) {
             const Point& point = itemOf(s.run.scene.data.points(), i[0]);
             constexpr std::size_t mostLetters = 40;
             if (point.item) {
                 return words(itemText(*point.item, mostLetters));
             }
             const Vec2 x = point.position;
             return brackets(listed(std::vector{x.x1, x.x2}, decimal));
         }},
        {"probe", 0, translated("f at the probe"),
         [](Source s, Indices) { return ifAny(modelIn(s).at(s.probe)); }},
        {"pin_margin", 1, translated("the margin of a pinned boundary"),
         [](Source s, Indices i) {
             const auto& pin = itemOf(s.pins, i[0]);
             return pin && pin->hasModel() ? ifAny(lastSnapshot(*pin, s.monitor).margin) : Formula();
         }},
        {"errors", 0, translated("the training error"),
         [](Source s, Indices) {
             return s.run.rules.classifies() && s.now != nullptr ? whole(s.now->errors)
                                                                 : errorOn(s, s.run.scene.data.points());
         }},
        {"test_n", 0, translated("the number of test points"),
         [](Source s, Indices) { return whole(s.run.scene.data.testPoints().size()); }},
        {"test_errors", 0, translated("the test error"),
         [](Source s, Indices) { return errorOn(s, s.run.scene.data.testPoints()); }},
        {"cv_errors", 0, translated("the error of five-fold cross-validation"),
         [](Source s, Indices) { return errorIn(s, crossValidate(s.run.scene, 5, s.monitor)); }},
    };
}

// Each of these has a value only while the learner that offers it is on show.
std::vector<Fact> learnerFacts() {
    std::vector<Fact> facts;
    for (const LearnerType& type : learnerCatalog()) {
        for (const LessonValue& value : type.lessonValues) {
            facts.push_back({value.name, 0, value.help, [&type, name = value.name](Source s, Indices) {
                                 const Snapshot& now = modelIn(s);
                                 return &s.run.scene.learner.type() == &type
                                            ? s.run.story->lessonValue(name, now, s.monitor)
                                            : Formula();
                             }});
        }
    }
    return facts;
}

std::vector<Fact> kernelFacts() {
    return {
        {"kernel", 0, translated("the right side of k(x, z) = …"),
         [](Source s, Indices) { return s.run.scene.kernel.formula(); }},
        {"k", 2, translated("the kernel's value for two points"),
         [](Source s, Indices i) { return ifAny(kernelIn(s, i[0], i[1])); }},
        {"distance", 2, translated("the squared distance between their images"),
         [](Source s, Indices i) {
             const auto k = [&](std::size_t a, std::size_t b) { return kernelIn(s, i[a], i[b]); };
             return ifAny(snapToZero(k(0, 0) + k(1, 1) - 2 * k(0, 1), std::abs(k(0, 0))));
         }},
        {"row", 1, translated("the sum of a row of the label-folded Gram matrix"), foldedRowSum},
        {"features", 0, translated("the coordinates of φ"),
         [](Source s, Indices) {
             const RealFeatures features(*planeIn(s).kernel);
             return features.empty() ? Formula() : brackets(listed(features.names(), std::identity()));
         }},
        {"phi", 1, translated("φ of a point"),
         [](Source s, Indices i) { return vectorOf(RealFeatures(*planeIn(s).kernel).at(placeOf(s, i[0]))); }},
        {"dimension", 0, translated("the number of a polynomial's features, with the bias"),
         [](Source s, Indices) {
             const auto count = featureDimension(s.run.scene);
             return count ? whole(*count) : Formula();
         }},
        {"eigenvalues", 0, translated("those of the Gram matrix"),
         [](Source s, Indices) { return listed(spectrumIn(s).values, number); }},
        {"eigenvalue", 1, translated("one of them, the largest first"),
         [](Source s, Indices i) { return number(itemOf(spectrumIn(s).values, i[0])); }},
        {"least", 0, translated("the least of them"),
         [](Source s, Indices) { return number(spectrumIn(s).values.back()); }},
        {"rank", 0, translated("the rank of the Gram matrix"),
         [](Source s, Indices) { return whole(spectrumIn(s).rank()); }},
        {"inverse", 0, translated("the α that inverting the label-folded Gram matrix gives"),
         [](Source s, Indices) {
             return s.now != nullptr && planeIn(s).rules.classifies() ? vectorOf(invertedDual(s.run))
                                                                      : Formula();
         }},
    };
}

/// ξ of a point, for a classifier.
double slackIn(Source source, std::size_t index) {
    if (!source.run.rules.classifies()) {
        noSuchValue();
    }
    const double f = itemOf(modelIn(source).f, index);
    return std::max(0.0, snapToZero(1 - source.run.set->labels[index] * f, 1));
}

// The entries of vectors and matrices, for writing those out, and what a derivation needs.
std::vector<Fact> workingFacts() {
    return {
        {"weight", 1, translated("one entry of w"),
         [](Source s, Indices i) { return number(itemOf(weightVector(modelIn(s)), i[0])); }},
        {"feature", 2, translated("of a point, one entry of φ"),
         [](Source s, Indices i) {
             return number(itemOf(RealFeatures(*planeIn(s).kernel).at(placeOf(s, i[0])), i[1]));
         }},
        {"folded", 2, translated("an entry of the label-folded Gram matrix"),
         [](Source s, Indices i) {
             const double k = kernelIn(s, i[0], i[1]);
             return s.run.rules.classifies() ? ifAny(s.run.set->labels[i[0]] * s.run.set->labels[i[1]] * k)
                                             : Formula();
         }},
        {"slack", 1, translated("the slack ξ of a point"),
         [](Source s, Indices i) { return ifAny(slackIn(s, i[0])); }},
        {"total_slack", 0, translated("the sum of all slack"),
         [](Source s, Indices) {
             double sum = 0;
             for (std::size_t i = 0; i < modelIn(s).f.size(); ++i) {
                 sum += slackIn(s, i);
             }
             return ifAny(sum);
         }},
        {"length", 0, "‖w‖", [](Source s, Indices) { return ifAny(std::sqrt(weightsIn(s).squaredNorm)); }},
        {"probe_distance", 0, translated("f at the probe over ‖w‖"),
         [](Source s, Indices) {
             return s.run.set->hasItems()
                        ? Formula()
                        : ifAny(modelIn(s).at(s.probe) / std::sqrt(weightsIn(s).squaredNorm));
         }},
    };
}

std::vector<Fact> theoremFacts() {
    return {
        {"bridge", 0, translated("the distance between the convex hulls in the plane"),
         [](Source s, Indices) {
             const auto bridge = s.run.scene.data.hasManyClasses() || s.run.set->hasItems()
                                     ? std::nullopt
                                     : classHulls(s.run.scene.data, s.monitor).bridge;
             return bridge ? number(bridge->length()) : Formula();
         }},
        {"labellings", 0, "2ⁿ",
         [](Source s, Indices) { return ifAny(std::pow(2, s.run.scene.data.size())); }},
        {"separable", 0, translated("how many of them the kernel separates, for up to 12 points"),
         [](Source s, Indices) {
             return s.run.set->hasItems() ? Formula() : whole(separableLabellings(s.run.scene, s.monitor));
         }},
        {"cover", 0, translated("how many it should, by Cover's formula"),
         [](Source s, Indices) {
             const auto count = featureDimension(s.run.scene);
             return count ? ifAny(coverCount(s.run.scene.data.size(), *count)) : Formula();
         }},
    };
}

// Those of every kernel and learner, since the lecturer may switch to another.
std::vector<std::string_view> parameterKeys() {
    std::vector<std::string_view> keys;
    const auto add = [&keys](const CatalogEntry& entry) {
        std::ranges::transform(entry.parameters, std::back_inserter(keys), &Parameter::key);
    };
    std::ranges::for_each(kernelCatalog(), add);
    std::ranges::for_each(learnerCatalog(), add);
    return keys;
}

Formula parameterIn(const Scene& scene, std::string_view key) {
    std::vector<SceneParameter> tunables = kernelParameters(scene.kernel);
    for (std::size_t index = 0; index < scene.learner.entry().parameters.size(); ++index) {
        tunables.push_back({std::nullopt, &scene.learner.entry(), index});
    }
    for (const SceneParameter& tunable : tunables) {
        const Parameter& parameter = tunable.parameter();
        const double value = tunable.valueIn(scene);
        if (parameter.key == key) {
            return parameter.kind == Parameter::Kind::Word ? words(parameter.valueText(value))
                                                           : decimal(value);
        }
        if (parameter.alternative && parameter.alternative->key == key) {
            return decimal(parameter.alternative->fromParameter(value));
        }
    }
    return {};
}

} // namespace

const std::vector<Fact>& factCatalog() {
    static const std::vector<Fact> catalog = [] {
        std::vector<Fact> all = modelFacts();
        std::ranges::copy(learnerFacts(), std::back_inserter(all));
        std::ranges::copy(kernelFacts(), std::back_inserter(all));
        std::ranges::copy(workingFacts(), std::back_inserter(all));
        std::ranges::copy(theoremFacts(), std::back_inserter(all));
        return all;
    }();
    return catalog;
}

Formula fillPlaceholder(const Placeholder& placeholder, const FactSource* source) {
    if (constexpr std::string_view prefix = "beside_"; placeholder.name.starts_with(prefix)) {
        Placeholder own = placeholder;
        own.name = placeholder.name.substr(prefix.size());
        const Formula value = fillPlaceholder(own, source != nullptr ? source->beside : nullptr);
        return source != nullptr && source->beside == nullptr ? words("—") : value;
    }
    if (constexpr std::string_view prefix = "decimal_"; placeholder.name.starts_with(prefix)) {
        return asDecimals(
            fillPlaceholder({placeholder.name.substr(prefix.size()), placeholder.numbers}, source));
    }
    const auto fact = std::ranges::find(factCatalog(), placeholder.name, &Fact::name);
    const bool isFact = fact != factCatalog().end();
    if (std::vector<std::string_view> names = parameterKeys();
        !isFact && std::ranges::count(names, placeholder.name) == 0) {
        std::ranges::transform(factCatalog(), std::back_inserter(names), &Fact::name);
        const std::string hint = suggestion(placeholder.name, names);
        throw InputError(translated("there is no value of that name.%1", hint.size() < 60 ? " " + hint : ""));
    }
    if (const std::size_t wanted = isFact ? fact->numbers : 0; placeholder.numbers.size() != wanted) {
        throw InputError(
            translated("the name takes %1.", countText(wanted, translated("number"), translated("numbers"))));
    }
    if (source == nullptr) {
        return text("…");
    }
    std::vector<std::size_t> indices = placeholder.numbers;
    std::ranges::for_each(indices, [](std::size_t& index) { --index; }); // 0 wraps round to no point at all
    Formula value;
    try {
        value = isFact ? fact->read(*source, indices) : parameterIn(source->run.scene, placeholder.name);
    } catch (const InputError&) {
        value = {};
    }
    return value.empty() ? words("—") : value;
}

} // namespace kernelscope
