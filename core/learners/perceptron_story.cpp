#include "core/learners/perceptron_story.h"

#include "core/learners/kernel_story.h"
#include "core/learners/perceptron_curves.h"
#include "core/learners/perceptron_table.h"
#include "core/model/model_formula.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

namespace kernelscope {

namespace {

using namespace math;

Vec2 weightsInPlane(const Snapshot& snapshot) {
    const std::vector<double> w = weightVector(snapshot);
    return {w[0], w[1]};
}

/// What an update adds to w: y·x, with the rate in front unless that is 1.
Formula weightChange(const PerceptronHistory& history, std::size_t point) {
    return (history.rate == 1 ? Formula() : decimal(history.rate) + text(" ")) + ofPoint(var("y"), point) +
           ofPoint(vec("x"), point);
}

/// The words and the arithmetic of one presentation.
class Presentation {
public:
    Presentation(const PerceptronHistory& history, const StepOnShow& shown)
        : history_(history), set_(*history.set), shown_(shown), step_(history.steps.step(shown.step)),
          point_(step_.points.front()), label_(set_.labels[point_]), place_(set_.places[point_]) {}

    std::size_t point() const { return point_; }

    std::string headline() const {
        const std::string point = std::to_string(point_ + 1);
        switch (shown_.beat.value_or(Beat::Update)) {
        case Beat::Pick:
            return translated("Point %1 is next. Its label is %2.", point, signedOne(label_));
        case Beat::Score:
            return translated("Point %1 scores %2. Is that a mistake?", point, handText(step_.score));
        case Beat::Verdict:
            return step_.isUpdate() ? translated("Yes: point %1 is a mistake.", point)
                                    : translated("No: point %1 is right.", point);
        case Beat::Update:
            break;
        }
        if (!step_.isUpdate()) {
            return translated("Point %1 was right, so nothing changed.", point);
        }
        return set_.isPlainLinear() ? translated("Point %1 was a mistake, so w is corrected.", point)
                                    : translated("Point %1 was a mistake, so its α went up.", point);
    }

    /// One card for each beat that has come.
    std::vector<Card> cards() const {
        constexpr std::size_t mostLetters = 24;
        const Formula shown =
            set_.hasItems() ? words(itemText(*set_.items[point_], mostLetters)) : coordinatesOf(set_, place_);
        const Formula picked = ofPoint(vec("x"), point_) + op("=") + shown + text(",   ") +
                               ofPoint(var("y"), point_) + op("=") + text(signedOne(label_));
        std::vector<Card> all{{translated("Pick"), {picked}}, score(), verdict(), update()};
        all.resize(static_cast<std::size_t>(shown_.beat.value_or(Beat::Update)) + 1);
        all.back().current = shown_.isSubject;
        return all;
    }

private:
    // A line is written with w, as in a first lecture.
    Card scoreFromWeights() const {
        const Vec2 w = weightsInPlane(*shown_.before);
        Formula terms = op("=") + factor(w.x1) + text("·") + factor(place_.x1);
        if (!set_.hasOneFeature) {
            terms += op("+") + factor(w.x2) + text("·") + factor(place_.x2);
        }
        Formula rule = fAtPoint(point_) + op("=") + vec("w") + text("·") + ofPoint(vec("x"), point_);
        if (set_.rules.bias != BiasMode::None) {
            rule += op("+") + var("b");
            terms += op("+") + factor(shown_.before->weights->expansion.bias());
        }
        return {translated("Score"), {rule, terms + op("=") + number(step_.score)}};
    }

    Card score() const {
        if (set_.isPlainLinear() || !history_.startsAtZero()) {
            return scoreFromWeights();
        }
        const Weights& before = *shown_.before->weights;
        const bool biased = set_.rules.bias != BiasMode::None;
        const Formula i = var("i");
        const Formula rule = fAtPoint(point_) + op("=") + text("Σ").sub(i) + text(" ") + var("α").sub(i) +
                             var("y").sub(i) + text(" ") + var("k") +
                             brackets(vec("x").sub(i) + text(", ") + ofPoint(vec("x"), point_)) +
                             (biased ? op("+") + var("b") : Formula());
        if (before.supportVectors == 0) {
            return {translated("Score"),
                    {rule, op("=") + text("0") + words(translated(", as every α is 0"))}};
        }
        Formula terms;
        const std::size_t toWrite = before.supportVectors <= 6 ? before.supportVectors : 3;
        for (std::size_t j = 0, written = 0; written < toWrite; ++j) {
            if (before.coef[j] != 0) {
                terms += op(written++ == 0 ? "=" : "+") + number(before.alpha(j)) + text("·") +
                         brackets(text(signedOne(set_.labels[j]))) + text("·") +
                         factor(set_.kernelAt(j, point_));
            }
        }
        if (toWrite < before.supportVectors) {
            terms += op("+") + words(translated("%1 more", countText(before.supportVectors - toWrite)));
        }
        if (biased) {
            terms += op("+") + factor(before.expansion.bias());
        }
        return {translated("Score"), {rule, terms, op("=") + number(step_.score)}};
    }

    Card verdict() const {
        const bool mistake = step_.isUpdate();
        const Formula y = ofPoint(var("y"), point_);
        const Formula conclusion = words(mistake ? translated(":  a mistake") : translated(":  correct"));
        if (step_.score == 0 && set_.rules.tie != TieRule::Mistake) {
            return {translated("Verdict"),
                    {text("sgn 0") + op("=") + text(signedOne(set_.rules.predictsPositive(0) ? 1 : -1)) +
                     op(mistake ? "≠" : "=") + y + conclusion}};
        }
        return {translated("Verdict"),
                {y + fAtPoint(point_) + op("=") + number(label_ * step_.score) + op(mistake ? "≤" : ">") +
                 text("0") + conclusion}};
    }

    Card updateOfWeights() const {
        const bool biased = set_.rules.bias == BiasMode::Absorbed;
        if (!step_.isUpdate()) {
            return {translated("Update"),
                    {vec("w") +
                     (biased ? words(translated(" and ")) + var("b") + words(translated(" stay as they are"))
                             : words(translated(" stays as it is")))}};
        }
        const Formula sign = op(label_ > 0 ? "+" : "−");
        const Vec2 change = history_.rate * place_;
        Card card{translated("Update"),
                  {vec("w") + op("←") + vec("w") + op("+") + weightChange(history_, point_),
                   op("=") + coordinatesOf(set_, weightsInPlane(*shown_.before)) + sign +
                       (set_.hasOneFeature ? factor(change.x1) : coordinatesOf(set_, change)) + op("=") +
                       coordinatesOf(set_, weightsInPlane(shown_.now))}};
        if (biased) {
            card.lines.push_back(
                var("b") + op("←") + var("b") + op("+") +
                (history_.rate == 1 ? Formula() : decimal(history_.rate) + text(" ")) +
                ofPoint(var("y"), point_) + op("=") + decimal(shown_.before->weights->expansion.bias()) +
                sign + decimal(history_.rate) + op("=") + decimal(shown_.now.weights->expansion.bias()));
        }
        return card;
    }

    Card update() const {
        if (set_.isPlainLinear()) {
            return updateOfWeights();
        }
        const Weights& before = *shown_.before->weights;
        const Weights& now = *shown_.now.weights;
        const Formula alpha = ofPoint(var("α"), point_);
        if (!step_.isUpdate()) {
            return {translated("Update"),
                    {alpha + op("=") + number(now.alpha(point_)) + words(translated(" stays as it is"))}};
        }
        const Formula sign = op(label_ > 0 ? "+" : "−");
        Card card{translated("Update"),
                  {alpha + op("←") + number(before.alpha(point_)) + op("+") + number(history_.rate) +
                   op("=") + number(now.alpha(point_))}};
        if (set_.rules.bias == BiasMode::Absorbed) {
            card.lines.push_back(var("b") + op("←") + number(before.expansion.bias()) + sign +
                                 number(history_.rate) + op("=") + number(now.expansion.bias()));
        }

        return card;
    }

    const PerceptronHistory& history_;
    const TrainingSet& set_;
    const StepOnShow& shown_;
    Step step_;
    std::size_t point_;
    double label_;
    Vec2 place_;
};

class PerceptronStory final : public KernelStory {
public:
    explicit PerceptronStory(std::shared_ptr<const PerceptronHistory> history)
        : history_(std::move(history)) {}

    // The weights are whole multiples of the rate, so no term is round-off.
    Formula formula(const Snapshot& snapshot) const override { return modelFormula(*snapshot.weights, 0); }

    CanvasStory onCanvas(const StepOnShow& shown) const override {
        CanvasStory story{
            startHeadline(),
            {translated("Pass %1", countText(history_->passOf(shown.step))),
             countText(history_->updatesUpTo(shown.now.step), translated("update"), translated("updates"))}};
        if (shown.step > 0) {
            const Presentation presentation(*history_, shown);
            story.headline = presentation.headline();
            story.currentPoints = {presentation.point()};
        }
        // Beat by beat, a margin would give away that no mistake is left.
        if (!shown.beat || shown.isLast) {
            addMargin(story, shown.now);
        }
        if (isLinear()) {
            addArrows(story, shown);
        }
        return story;
    }

    std::vector<Card> cards(const StepOnShow& shown) const override {
        if (history_->size() == 0) {
            return {};
        }
        return shown.step == 0 ? std::vector{startCard()} : Presentation(*history_, shown).cards();
    }

    StepTable table(const StepOnShow& shown) const override {
        return isLinear() ? perceptronTable(*history_, std::min(shown.now.step, history_->size()))
                          : StepTable();
    }

    Curves curves(Monitor& monitor) const override {
        return [history = history_, bound = updateBound(*history_, monitor)](const Snapshot& now) {
            return perceptronCharts(*history, bound, now.step);
        };
    }

    std::vector<ReportField> reportFields(const Snapshot& snapshot) const override {
        PointList updated;
        for (std::size_t count = 1; count <= history_->updatesUpTo(snapshot.step); ++count) {
            updated.indices.push_back(history_->steps.step(history_->stepOfUpdate(count)).points.front());
        }
        return {{{"updates"}, std::move(updated)}};
    }

    std::vector<FieldName> traceColumns() const override {
        if (isLinear()) {
            return {{"points", words("point")},
                    {"x", vec("x")},
                    {"y", var("y")},
                    {"f", words("score")},
                    {"w", words("new ") + vec("w")},
                    {"b", var("b")},
                    {"alpha_before"},
                    {"alpha_after", words("new ") + var("α")},
                    {"pass"},
                    {"mistake"},
                    {"", words("note")}};
        }
        std::vector<FieldName> columns = KernelStory::traceColumns();
        columns.insert(columns.end(),
                       {{"pass"}, {"f", var("f") + words(" before")}, {"mistake"}, {"", words("note")}});
        return columns;
    }

    void trace(std::size_t lastStep, const TraceVisitor& visit) const override {
        const TrainingSet& set = *history_->set;
        LinearWeights weights(*history_);
        std::size_t step = 0;
        history_->replay(lastStep, [&](const KernelHistory::Replayed& row) {
            const bool mistake = row.step.isUpdate();
            const std::string_view note = mistake ? "mistake" : "correct";
            const std::size_t pass = history_->passOf(++step);
            if (!isLinear()) {
                std::vector<ReportValue> values = traceValues(row, set.size());
                values.insert(values.end(), {pass, row.step.score, mistake, note});
                visit(values);
                return;
            }
            const std::size_t point = row.step.points.front();
            if (mistake) {
                weights.update(point);
            }
            const auto valueOf = [&set](Vec2 x) {
                return set.hasOneFeature ? ReportValue(x.x1) : ReportValue(x);
            };
            visit({PointList{row.step.points}, valueOf(set.places[point]), set.labels[point], row.step.score,
                   valueOf(weights.w()), row.bias, row.alphaBefore, row.alphaAfter, pass, mistake, note});
        });
    }

    Formula lessonValue(std::string_view name, const Snapshot& snapshot, Monitor& monitor) const override {
        if (name == "updates") {
            return text(countText(history_->updatesUpTo(snapshot.step)));
        }
        const auto found = updateBound(*history_, monitor);
        const auto* bound = std::get_if<UpdateBound>(&found);
        if (bound == nullptr) {
            return {};
        }
        if (name == "bound") {
            return number(bound->updates());
        }
        return number(name == "radius" ? bound->radius : bound->margin);
    }

private:
    bool isLinear() const { return history_->set->isPlainLinear(); }

    std::string startHeadline() const {
        if (!history_->startsAtZero()) {
            return translated("Before the first step, w and b have their starting values.");
        }
        return isLinear() ? translated("Before the first step, w = 0 and b = 0.")
                          : translated("Before the first step, every α is 0.");
    }

    Card startCard() const {
        if (!isLinear()) {
            return zeroStartCard();
        }
        return {translated("Start"),
                {vec("w") + op("=") + coordinatesOf(*history_->set, history_->startWeights) + text(",   ") +
                 var("b") + op("=") + decimal(history_->givenOffset)}};
    }

    // The update w ← w + y·x is drawn tip to tail.
    void addArrows(CanvasStory& story, const StepOnShow& shown) const {
        const Vec2 w = weightsInPlane(shown.now);
        if (shown.isSubject && shown.before->weights->coef != shown.now.weights->coef) {
            const Vec2 old = weightsInPlane(*shown.before);
            const std::size_t point = story.currentPoints.front();
            story.arrows = {{WeightArrow::Role::Before, {}, old, words(translated("old ")) + vec("w")},
                            {WeightArrow::Role::Change, old, w, weightChange(*history_, point)}};
        }
        story.arrows.push_back({WeightArrow::Role::After, {}, w, vec("w")});
    }

    std::shared_ptr<const PerceptronHistory> history_;
};

} // namespace

std::shared_ptr<const Story> perceptronStory(std::shared_ptr<const PerceptronHistory> history) {
    return std::make_shared<PerceptronStory>(std::move(history));
}

} // namespace kernelscope
