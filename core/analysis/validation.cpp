#include "core/analysis/validation.h"

#include "core/analysis/leave_one_out.h"
#include "core/base/random.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"
#include "core/training/train.h"

#include <numeric>

namespace kernelscope {

namespace {

// Shuffled, and then class after class.
std::vector<std::size_t> dealingOrder(const Dataset& data) {
    std::vector<std::size_t> order(data.size());
    std::iota(order.begin(), order.end(), 0);
    Random(1).shuffle(order);
    std::ranges::stable_sort(order, {}, [&data](std::size_t i) { return data.points()[i].classIndex; });
    return order;
}

template <class IsHeld>
Dataset withHeldOut(Dataset data, std::vector<Point> test, IsHeld isHeld) {
    const std::vector<std::size_t> order = dealingOrder(data);
    std::vector<bool> held(order.size());
    for (std::size_t place = 0; place < order.size(); ++place) {
        held[order[place]] = isHeld(place);
    }
    for (std::size_t i = 0; i < held.size(); ++i) {
        if (held[i]) {
            test.push_back(data.points()[i]);
        }
    }
    data.removeAt(held);
    data.setTestPoints(std::move(test));
    return data;
}

void checkSameForm(const Dataset& data, const Dataset& other) {
    if (data.kind() != other.kind()) {
        throw InputError(translated("the test data are %1, and the training data are %2.",
                                    pluralOf(other.kind()), pluralOf(data.kind())));
    }
    if (data.kind() != ItemKind::Vector && data.kind() != ItemKind::GramRow) {
        return;
    }
    const auto width = [](const Dataset& own) {
        return own.size() > 0 ? numbersOf(*own.points().front().item).size() : own.form().features.size();
    };
    if (other.size() > 0 && width(data) != width(other)) {
        throw InputError(translated("a test row has %1, and a training row has %2.",
                                    countText(width(other), translated("value"), translated("values")),
                                    countText(width(data))));
    }
}

/// An item of `other` in the units of `data`. A Gram row has no column there.
ItemPointer adoptedItem(const Dataset& data, const Dataset& other, const ItemPointer& item) {
    if (data.kind() == ItemKind::GramRow) {
        return makeItem(GramRow{item->gramRow().values}, item->target);
    }
    if (data.kind() != ItemKind::Vector) {
        return item;
    }
    std::vector<double> x = item->vector();
    for (std::size_t k = 0; k < x.size(); ++k) {
        x[k] = other.isStandardised() ? other.form().scaling[k].undo(x[k]) : x[k];
        x[k] = data.isStandardised() ? data.form().scaling[k].apply(x[k]) : x[k];
    }
    return makeItem(std::move(x), item->target);
}

void checkFolds(const Dataset& data, std::size_t count) {
    if (count < 2 || count > data.size()) {
        throw InputError(translated("the number of folds must be from 2 to the number of points, %1, not %2.",
                                    countText(data.size()), countText(count)));
    }
}

} // namespace

Score& Score::operator+=(const Score& other) {
    count += other.count;
    errors += other.errors;
    squaredError += other.squaredError;
    hadModel = hadModel && other.hadModel;
    for (std::size_t row = 0; row < confusion.size(); ++row) {
        std::ranges::transform(confusion[row], other.confusion[row], confusion[row].begin(), std::plus());
    }
    return *this;
}

double Score::loss(Task task) const {
    const auto n = static_cast<double>(count);
    return !hadModel || count == 0
               ? std::nan("")
               : (task == Task::Regression ? std::sqrt(squaredError / n) : static_cast<double>(errors) / n);
}

Score scoreOf(const Run& run, const Snapshot* snapshot, const Vote* vote, std::span<const Point> points,
              const Monitor& monitor) {
    const Dataset& data = run.scene.data;
    const bool oneClass =
        run.rules.classifies() && run.verdict.outcome == Outcome::NeedsData && data.size() > 0;
    Score score{.count = points.size(),
                .hadModel = snapshot != nullptr || (vote != nullptr && !vote->voters().empty()) || oneClass};
    for (const Point& point : points) {
        monitor.throwIfCancelled();
        const double f = snapshot != nullptr ? snapshot->of(point) : 0;
        bool wrong = !score.hadModel;
        if (score.hadModel && run.rules.classifies()) {
            ClassIndex predicted = data.points().front().classIndex;
            if (!oneClass) {
                predicted = snapshot != nullptr ? data.classOfSign(run.rules.predictsPositive(f) ? 1 : -1)
                                                : vote->of(point);
            }
            ++score.confusion[point.classIndex][predicted];
            wrong = predicted != point.classIndex ||
                    (snapshot != nullptr && f == 0 && run.rules.tie == TieRule::Mistake);
        } else if (snapshot != nullptr && run.rules.task == Task::Novelty) {
            wrong = f < -snapshot->tolerance;
        }
        if (run.rules.task == Task::Regression) {
            score.squaredError +=
                wholePower((run.set->hasItems() ? data.targetOf(point) : point.position.x2) - f, 2);
        }
        score.errors += wrong ? 1 : 0;
        score.wrong.push_back(wrong);
    }
    return score;
}

Score scoreOf(const Run& run, std::span<const Point> points, const Monitor& monitor) {
    // A descent that diverged has steps to show, but no final model.
    if (run.verdict.outcome == Outcome::NotFinite) {
        return scoreOf(run, nullptr, nullptr, points, monitor);
    }
    if (run.hasModel()) {
        const Snapshot last = lastSnapshot(run, monitor);
        return scoreOf(run, &last, nullptr, points, monitor);
    }
    const Vote vote(run, monitor);
    return scoreOf(run, nullptr, &vote, points, monitor);
}

std::vector<std::size_t> foldOfEachPoint(const Dataset& data, std::size_t count) {
    checkFolds(data, count);
    const std::vector<std::size_t> order = dealingOrder(data);
    std::vector<std::size_t> folds(order.size());
    for (std::size_t place = 0; place < order.size(); ++place) {
        folds[order[place]] = place % count;
    }
    return folds;
}

Dataset foldOf(const Dataset& data, std::size_t count, std::size_t index) {
    checkFolds(data, count);
    return withHeldOut(data, {}, [=](std::size_t place) { return place % count == index; });
}

std::vector<Dataset> foldsOf(const Dataset& data, std::size_t count) {
    checkFolds(data, count);
    std::vector<Dataset> folds;
    while (folds.size() < count) {
        folds.push_back(foldOf(data, count, folds.size()));
    }
    return folds;
}

Score crossValidate(const Scene& scene, std::size_t folds, Monitor& monitor) {
    if (!scene.rules().predicts()) {
        throw InputError(translated("%1 predicts nothing, so it has no errors to cross-validate.",
                                    scene.learner.entry().name));
    }
    checkFolds(scene.data, folds);
    Unreported quiet(monitor);
    const Kernel kernel = withLettersOf(scene.data, scene.kernel);
    const auto trainedOn = [&](std::size_t index) {
        const Run run = train({foldOf(scene.data, folds, index), kernel, scene.learner}, quiet);
        return scoreOf(run, run.scene.data.testPoints(), monitor);
    };
    Score total;
    if (folds < scene.data.size()) {
        for (std::size_t index = 0; index < folds; ++index) {
            total += trainedOn(index);
        }
        return total;
    }
    const Run whole = train({scene.data, kernel, scene.learner}, quiet);
    const LeaveOneOut leaveOneOut(whole);
    const std::vector<std::size_t> order = dealingOrder(scene.data);
    for (std::size_t index = 0; index < folds; ++index) {
        if (const std::optional<double> f = leaveOneOut.valueAt(order[index], quiet)) {
            // The point is scored by a model that has this f everywhere.
            const auto model = std::make_shared<KernelExpansion>();
            model->flatten(*f);
            const Snapshot level{.model = model};
            total += scoreOf(whole, &level, nullptr, {&scene.data.points()[order[index]], 1}, monitor);
        } else {
            total += trainedOn(index);
        }
    }
    return total;
}

void holdOut(Dataset& data, double share) {
    // A product that is whole by hand must not be rounded down to the number below.
    constexpr double wholeSlack = 1e-9;
    data = withHeldOut(data, data.testPoints(), [share](std::size_t place) {
        return std::floor(share * static_cast<double>(place + 1) + wholeSlack) >
               std::floor(share * static_cast<double>(place) + wholeSlack);
    });
}

void adoptTestPoints(Dataset& data, const Dataset& other, bool classesMatter) {
    checkSameForm(data, other);
    std::vector<Point> points;
    for (const Point& point : other.points()) {
        const std::string& name = other.classes()[point.classIndex];
        const std::optional<ClassIndex> classIndex = data.classCalled(name);
        if (!classIndex && classesMatter) {
            throw InputError(
                name.empty()
                    ? translated("the test points have no classes.")
                    : translated("the test points have the class %1, which the training points do not.",
                                 inQuotes(name)));
        }
        const Vec2 raw =
            other.scaling() ? other.scaling().value_or(Scaling()).undo(point.position) : point.position;
        points.push_back({data.scaling().value_or(Scaling()).apply(raw),
                          classIndex.value_or(0),
                          {},
                          adoptedItem(data, other, point.item)});
    }
    data.setTestPoints(std::move(points));
}

} // namespace kernelscope
