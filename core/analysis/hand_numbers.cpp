#include "core/analysis/hand_numbers.h"

#include "core/analysis/svm_dual.h"
#include "core/base/error.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <Eigen/LU>
#include <algorithm>
#include <bit>
#include <cmath>

namespace kernelscope {

namespace {

constexpr std::size_t mostHandFeatures = 10;
// In units of the margin. Nothing smaller shows in four digits.
constexpr double handTolerance = 1e-6;

void requireSmallSvm(const Run& run) {
    if (!run.rules.classifies() || !run.rules.hasMargins ||
        (run.hasModel() && (!hasSvmDual(run) || programHistoryOf(run) == nullptr))) {
        throw InputError(translated("only the SVM is worked on paper. Choose it as the learner, or follow "
                                    "this learner in the Step view."));
    }
    if (!run.pairs.empty()) {
        throw InputError(translated(
            "an SVM separates two classes. Pick one pair under the canvas, with C, or with --pair."));
    }
    if (run.set->size() > mostHandPoints) {
        throw InputError(translated("a solution on paper is for up to %1 points, and there are %2. Remove "
                                    "some: points that are no support vectors change nothing.",
                                    countText(mostHandPoints), countText(run.set->size())));
    }
    const Outcome outcome = run.verdict.outcome;
    if (!run.hasModel() || (outcome != Outcome::Converged && outcome != Outcome::NoBoundary)) {
        throw InputError(outcome == Outcome::Provisional ? translated("training has not finished.")
                                                         : run.verdict.message());
    }
}

std::vector<Feature> shortFeatureMap(const TrainingSet& set) {
    std::vector<Feature> features = featureMap(*set.kernel);
    std::erase_if(features, [&set](const Feature& feature) {
        return set.hasOneFeature && feature.monomial.power2 > 0;
    });
    const bool isReal =
        std::ranges::all_of(features, [](const Feature& feature) { return feature.weight > 0; });
    return isReal && features.size() <= mostHandFeatures ? features : std::vector<Feature>();
}

void findImages(HandNumbers& numbers, const TrainingSet& set) {
    if (set.hasLinearVectors && set.items.front()->vector().size() <= mostHandFeatures) {
        for (const ItemPointer& item : set.items) {
            numbers.images.emplace_back(item->vector().begin(), item->vector().end());
        }
    }
    const std::vector<Feature> features = set.hasItems() ? std::vector<Feature>() : shortFeatureMap(set);
    for (std::size_t i = 0; !features.empty() && i < set.size(); ++i) {
        std::ranges::transform(features, std::back_inserter(numbers.images.emplace_back()),
                               [x = set.places[i]](const Feature& feature) { return feature(x); });
    }
    if (!set.isPlainLinear()) {
        numbers.features = features;
    }
    for (std::size_t d = 0; !numbers.images.empty() && d < numbers.images.front().size(); ++d) {
        std::vector<double> terms(set.size());
        for (std::size_t i = 0; i < set.size(); ++i) {
            terms[i] = numbers.coef(i) * numbers.images[i][d];
        }
        numbers.w.push_back(sumByHand(terms));
    }
}

double biasByHand(const HandNumbers& numbers, const Snapshot& last) {
    std::vector<double> terms;
    for (std::size_t i = 0; numbers.bias == BiasMode::Absorbed && i < numbers.size(); ++i) {
        terms.push_back(numbers.coef(i));
    }
    if (numbers.bias != BiasMode::Free) {
        return sumByHand(terms);
    }
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (numbers.isFree(i)) {
            return sumByHand({numbers.y[i], -numbers.scores[i]});
        }
    }
    const double b = sumByHand({last.f.front(), -numbers.scores.front()});
    return std::abs(b) < 1e-12 ? 0 : b;
}

// Moves the α of these points along the one direction that leaves f alone, until one of them meets a bound.
std::optional<std::vector<double>> movedToBound(const HandNumbers& numbers,
                                                const std::vector<std::size_t>& points,
                                                const Eigen::VectorXd& direction) {
    std::vector<double> change(numbers.size());
    double reach = infinity;
    for (std::size_t m = 0; m < points.size(); ++m) {
        const std::size_t i = points[m];
        change[i] = numbers.y[i] * direction(static_cast<Eigen::Index>(m));
        reach = std::min(reach, (change[i] > 0 ? numbers.cap(i) - numbers.alpha[i] : numbers.alpha[i]) /
                                    std::abs(change[i]));
    }
    if (reach == infinity || !(reach > handTolerance * std::ranges::max(numbers.alpha))) {
        return std::nullopt;
    }
    std::vector<double> other(numbers.size());
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        other[i] = sumByHand({numbers.alpha[i], reach * change[i]});
        double shift = 0;
        for (const std::size_t j : points) {
            shift += reach * change[j] * numbers.y[j] * numbers.trained(i, j);
        }
        if (std::abs(shift) > 1e-3 * handTolerance) {
            return std::nullopt;
        }
    }
    return other;
}

// Its kernel holds the changes of these points' αy that keep w, and with a free bias Σαy too.
Eigen::FullPivLU<Eigen::MatrixXd> effectsOf(const HandNumbers& numbers,
                                            const std::vector<std::size_t>& points) {
    const auto count = std::ssize(points);
    Eigen::MatrixXd effects(count + 1, count);
    double largest = 0;
    for (Eigen::Index r = 0; r < count; ++r) {
        for (Eigen::Index c = 0; c < count; ++c) {
            effects(r, c) = numbers.trained(points.begin()[r], points.begin()[c]);
            largest = std::max(largest, std::abs(effects(r, c)));
        }
    }
    const double ofSum = largest > 0 ? largest : 1;
    effects.row(count).setConstant(numbers.bias == BiasMode::Free ? ofSum : 0);
    Eigen::FullPivLU<Eigen::MatrixXd> factors(effects);
    factors.setThreshold(1e-12);
    return factors;
}

} // namespace

double sumByHand(const std::vector<double>& terms) {
    constexpr double leftOver = 1e-11;
    double sum = 0;
    double size = 0;
    for (const double term : terms) {
        sum += term;
        size += std::abs(term);
    }
    return std::abs(sum) <= leftOver * size ? 0 : sum;
}

HandNumbers::HandNumbers(const Run& run, const Monitor& monitor) : bias(run.rules.bias) {
    requireSmallSvm(run);
    const TrainingSet& set = *run.set;
    const Snapshot last = lastSnapshot(run, monitor);
    caps = last.dual->caps;
    isSemidefinite = set.definiteness() != Definiteness::Unknown;
    model = run.story->formula(last);
    y = set.labels;
    k.assign(size(), std::vector<double>(size()));
    alpha = scores = margins = std::vector<double>(size());
    std::vector<double> terms(size());
    for (std::size_t i = 0; i < size(); ++i) {
        for (std::size_t j = 0; j < size(); ++j) {
            k[i][j] = set.kernelAt(i, j);
            terms[j] = last.weights->coef[j] * k[i][j];
        }
        alpha[i] = last.weights->alpha(i);
        scores[i] = sumByHand(terms);
    }
    b = biasByHand(*this, last);
    for (std::size_t i = 0; i < size(); ++i) {
        const double margin = y[i] * sumByHand({scores[i], b});
        margins[i] = std::abs(margin - 1) <= handTolerance ? 1 : margin;
        if (!std::isfinite(margin) || (margins[i] > 1 && alpha[i] > 0) || (margins[i] < 1 && !isCapped(i))) {
            throw InputError(
                translated("these α are not exact enough to be checked on paper. Bring the coordinates and C "
                           "nearer to 1, and leave the solver's tolerance as it was."));
        }
        terms[i] = coef(i) * scores[i];
    }
    squaredNorm = sumByHand(terms);
    findImages(*this, set);
}

// Only the α of points on a margin can change. Every change that keeps w is a sum of changes with the same
// signs on minimal dependent sets of points, so it is enough to try those.
std::optional<std::vector<double>> otherOptimum(const HandNumbers& numbers, const Monitor& monitor) {
    std::vector<std::size_t> onMargin;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (numbers.margins[i] == 1) {
            onMargin.push_back(i);
        }
    }
    const Eigen::Index rank = onMargin.empty() ? 0 : effectsOf(numbers, onMargin).rank();
    for (unsigned chosen = 1; rank < std::ssize(onMargin) && chosen < 1U << onMargin.size(); ++chosen) {
        monitor.throwIfCancelled();
        if (std::popcount(chosen) > rank + 1) {
            continue;
        }
        std::vector<std::size_t> points;
        for (std::size_t m = 0; m < onMargin.size(); ++m) {
            if ((chosen >> m & 1U) != 0) {
                points.push_back(onMargin[m]);
            }
        }
        const Eigen::FullPivLU<Eigen::MatrixXd> factors = effectsOf(numbers, points);
        if (factors.dimensionOfKernel() != 1) {
            continue;
        }
        const Eigen::MatrixXd kernel = factors.kernel();
        const Eigen::VectorXd direction = kernel.col(0).normalized();
        for (const double way : {1.0, -1.0}) {
            if (auto other = direction.cwiseAbs().minCoeff() > 1e-9
                                 ? movedToBound(numbers, points, way * direction)
                                 : std::nullopt) {
                return other;
            }
        }
    }
    return std::nullopt;
}

} // namespace kernelscope
