#include "core/base/limits.h"
#include "core/learners/family.h"
#include "core/learners/kernel_story.h"
#include "core/learners/run.h"
#include "core/model/item_models.h"
#include "core/model/nearest_neighbours.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

namespace kernelscope {

// The k nearest neighbours, by distance in the kernel's feature space. Nothing is trained.

namespace {

class NeighbourVote final : public History, public Story {
public:
    NeighbourVote(const SetPointer& set, std::size_t k)
        : set_(set), k_(k),
          model_(set->hasItems() ? nullptr : std::make_shared<const NearestNeighbours>(set, k)) {}

    std::size_t size() const override { return 0; }
    Snapshot after(std::size_t /*step*/, const Monitor& monitor) const override {
        const ModelPointer model = model_
                                       ? ModelPointer(model_)
                                       : std::make_shared<NearestItems>(set_->itemValues, set_->labels, k_);
        return snapshotOf(0, model, *set_, monitor);
    }

    Formula formula(const Snapshot& /*snapshot*/) const override {
        using namespace math;
        const Formula start = var("f") + brackets(vec("x")) + op("=");
        if (k_ == 1) {
            return start + var("y") + words(translated(" of the nearest point"));
        }
        return start + text("(1/" + std::to_string(k_) + ")Σ") + var("y").sub(var("i")) +
               words(translated(" over the %1 nearest points", std::to_string(k_)));
    }

    std::vector<Card> cards(const StepOnShow& /*shown*/) const override {
        using namespace math;
        const auto k = [](const char* a, const char* b) {
            return var("k") + brackets(vec(a) + text(", ") + vec(b));
        };
        return {{translated("Nothing to train, so no steps"),
                 {words(translated(
                      "The points themselves are the model. The probe shows which of them decide a place.")),
                  var("d").sup(text("2")) + op("=") + k("x", "x") + op("−") + text("2") + k("x", "z") +
                      op("+") + k("z", "z")}}};
    }

    ProbeStory atProbe(const Snapshot& /*snapshot*/, Vec2 x) const override {
        using namespace math;
        constexpr std::size_t mostListed = 15;
        ProbeStory story{{translated("The probe's nearest points")}, model_->neighboursOf(x)};
        std::size_t positives = 0;
        for (const std::size_t i : story.points) {
            positives += set_->labels[i] > 0 ? 1 : 0;
            if (story.card.lines.size() < mostListed) {
                const double squared = model_->squaredDistance(x, i);
                story.card.lines.push_back(ofPoint(vec("x"), i) + text(":  ") + var("y") + op("=") +
                                           text(set_->labels[i] > 0 ? "+1,  " : "−1,  ") +
                                           var("d").sup(text("2")) + op("=") + number(squared));
                // Far from a narrow kernel every d² rounds to the same, so the order would look arbitrary.
                if (set_->kernel->traits().radial) {
                    story.card.lines.back() += words(
                        translated(",  %1 away", decimalText(length(set_->places[i] - set_->input(x)))));
                }
            }
        }
        if (k_ > mostListed) {
            story.card.lines.push_back(words(translated("and %1 more", countText(k_ - mostListed))));
        }
        story.card.lines.push_back(
            var("f") + coordinates(x) + op("=") +
            brackets(text(countText(positives)) + op("−") + text(countText(k_ - positives))) +
            text("/" + countText(k_)) + op("=") + number((*model_)(x)));
        return story;
    }

private:
    SetPointer set_;
    std::size_t k_;
    std::shared_ptr<const NearestNeighbours> model_; ///< null for items
};

void chooseNeighbours(Run& run, Monitor& /*monitor*/) {
    const std::size_t k = run.scene.learner.whole("k");
    const std::size_t n = run.set->size();
    if (k > n) {
        run.verdict = {Outcome::Infeasible, translated("There are fewer than k = %1 points.", countText(k)),
                       translated("Choose a k from 1 to %1, or add points.", countText(n))};
        return;
    }
    if (const Vec2 reach = boundingBox(run.set->places).reach();
        std::max(reach.x1, reach.x2) > greatestMagnitude) {
        run.verdict = {Outcome::NotFinite,
                       translated("The coordinates are too large for a double to square."),
                       translated("Standardise the axes.")};
        return;
    }
    const auto vote = std::make_shared<const NeighbourVote>(run.set, k);
    run.history = vote;
    run.story = vote;
    if (k == n) {
        run.verdict = {Outcome::NoBoundary,
                       translated("There is no boundary: every point is a neighbour of every place."),
                       translated("Lower k.")};
        return;
    }
    run.verdict = {Outcome::Converged,
                   k == 1 ? translated("Each place takes the class of its nearest point.")
                          : translated("Each place takes the vote of its %1 nearest points.", countText(k)),
                   ""};
    if (k % 2 == 0) {
        run.warnings.push_back(
            {translated("With an even k, two classes can tie: then f = 0."),
             translated("With an even k the vote can be tied. Then f = 0, which counts as wrong.")});
    }
}

Estimator neighboursEstimator(const Run& run) {
    return {.module = "neighbors",
            .name = "KNeighborsRegressor",
            .arguments = "n_neighbors=" + std::to_string(run.scene.learner.whole("k")),
            .targets = ", " + signsInPython(run),
            .f = "model.predict(inputs(at))",
            .inputs = Estimator::Inputs::Distances,
            .caveat = "Where distances are equal, scikit-learn may choose other neighbours."};
}

} // namespace

LearnerType neighboursType() {
    LearnerType type{
        {"knn",
         "neighbours",
         translated("Nearest neighbours"),
         translated(
             "The k nearest points vote, by distance in the kernel's feature space. Nothing is trained."),
         false,
         {{.key = "k",
           .symbol = "k",
           .title = translated("neighbours"),
           .help = translated("How many points vote. A training point is its own nearest neighbour."),
           .kind = Parameter::Kind::Whole,
           .initial = 3,
           .allowed = {1, limits::gramPoints},
           .scale = Parameter::Scale::Linear,
           .slider = {1, 41},
           .lowHint = translated("jagged"),
           .highHint = translated("smooth")}}},
        [](const Settings&) { return Rules{}; },
        chooseNeighbours,
        neighboursEstimator};
    type.needsGram = true;
    type.needsFeatureSpace = true;
    type.ownView = "probe";
    return type;
}

} // namespace kernelscope
