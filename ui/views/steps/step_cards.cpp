#include "ui/views/steps/step_cards.h"

#include "core/kernels/real_features.h"
#include "core/model/model_formula.h"
#include "core/text/number_text.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"

namespace kernelscope {
namespace {

using namespace math;

constexpr std::size_t mostTerms = 6;

Formula of(const Formula& symbol, std::size_t point) {
    return symbol.sub(pointNumber(point));
}

Formula fAt(std::size_t point) {
    return var("f") + brackets(of(vec("x"), point));
}

Formula signedOne(double label) {
    return text(label > 0 ? "+1" : "−1");
}

template <class Item = double, class Write>
Formula tuple(const std::vector<Item>& items, Write write) {
    Formula inner;
    for (const Item& item : items) {
        inner += text(inner.empty() ? "" : ", ") + write(item);
    }
    return brackets(inner);
}

Formula kernelEntry(std::size_t i, std::size_t j) {
    return var("k").sub(pointNumber(i) + text(i < 9 && j < 9 ? "" : ",") + pointNumber(j));
}

// In the scene's own coordinates, as by hand.
double trainedKernelAt(const Run& run, std::size_t i, std::size_t j) {
    return (*run.set.trainedKernel)(run.scene.data.points()[i].position, run.scene.data.points()[j].position);
}

// f less the value at which this variable would be free: y, y ∓ ε, or 0.
double errorAt(const Frame& frame, std::size_t variable) {
    const TrainingSet& set = frame.run().set;
    return snapToZero(frame.before->f[variable % set.size()] - set.dual.target[variable], 1);
}

// A regression has an α and an α* for each point.
Formula ofVariable(const Formula& symbol, const Frame& frame, std::size_t variable) {
    const std::size_t n = frame.run().set.size();
    return variable < n ? of(symbol, variable) : of(symbol, variable - n).sup(text("∗"));
}

Formula errorRule(const Frame& frame, std::size_t variable) {
    const Rules& rules = frame.run().rules;
    const std::size_t i = variable % frame.run().set.size();
    const Formula tube = rules.tube > 0 && !rules.nu ? op(i == variable ? "+" : "−") + var("ε") : Formula();
    return rules.task == Task::Novelty ? fAt(i) : fAt(i) + op("−") + of(var("y"), i) + tube;
}

// Four digits would hide a small change, so it is then written beside the values.
Formula changeOf(double before, double after) {
    Formula both = number(before) + op("→") + number(after);
    if (handText(before) != handText(after) || before == after) {
        return both;
    }
    return number(after) + text(after > before ? "  (+" : "  (") + decimal(after - before) + text(")");
}

} // namespace

StepCards::StepCards(const Frame& frame) {
    if (!frame.run().kernelWeights.empty()) {
        step_ = {kernelWeights(frame), objective(frame)};
    } else if (!frame.before) {
        step_ = {start(frame)};
    } else if (frame.step.kind == StepKind::Presentation) {
        const std::size_t i = frame.step.points.front();
        const Vec2 x = frame.run().scene.data.points()[i].position;
        const Formula picked = of(vec("x"), i) + op("=") + tuple({x.x1, x.x2}, decimal) + text(",   ") +
                               of(var("y"), i) + op("=") + signedOne(frame.run().set.labels[i]);
        step_ = {{tr("Pick"), {picked}}, score(frame), verdict(frame), perceptronUpdate(frame)};
        step_.resize(static_cast<std::size_t>(frame.request.beat.value_or(Beat::Update)) + 1);
        step_.back().current = frame.showsStep();
    } else if (frame.step.kind == StepKind::Finish) {
        step_ = {finish(frame), solverUpdate(frame), objective(frame)};
    } else {
        step_ = {pick(frame), stepLength(frame), solverUpdate(frame), objective(frame)};
    }
    for (std::size_t k = 0; (step_.size() > 1 || frame.isPending()) && k < step_.size(); ++k) {
        step_[k].title = QString("%1  %2").arg(k + 1).arg(step_[k].title);
    }
    if (frame.now) {
        describeModel(frame);
    }
}

Card StepCards::start(const Frame& frame) {
    const Run& run = frame.run();
    if (!run.pairs.empty()) {
        return {tr("One against one"),
                {say(tr("Each pair of classes is trained by itself. A place goes to the class with the most "
                        "votes, and a tie to the earliest.")),
                 say(tr("Pick a pair to step through, under the canvas or with C."))}};
    }
    if (run.steps.size() == 0) {
        return {run.hasModel() && !run.rules.hasAlpha() ? tr("A closed form, so no steps")
                                                        : tr("No steps to show"),
                {words(run.verdict.message())}};
    }
    if (run.rules.nu) {
        return {tr("Start"),
                {say(tr("ν fixes the sum of the α, so the first points start at their cap. No step changes "
                        "that sum.")),
                 say(tr("Press → for the first step, or Space to play."))}};
    }
    return {tr("Start"),
            {var("α").sub(var("i")) + op("=") + text("0") + say(tr(" for every point")),
             say(tr("Press → for the first step, or Space to play."))}};
}

Card StepCards::score(const Frame& frame) {
    const Run& run = frame.run();
    const Snapshot& before = *frame.before;
    const std::size_t point = frame.step.points.front();
    const bool biased = run.rules.bias != BiasMode::None;
    const Formula i = var("i");
    const Formula rule = fAt(point) + op("=") + text("Σ").sub(i) + text(" ") + var("α").sub(i) +
                         var("y").sub(i) + text(" ") + var("k") +
                         brackets(vec("x").sub(i) + text(", ") + of(vec("x"), point)) +
                         (biased ? op("+") + var("b") : Formula());
    Formula terms;
    std::size_t written = 0;
    const std::size_t toWrite = before.supportVectors <= mostTerms ? mostTerms : 3;
    for (std::size_t j = 0; j < run.set.size() && written < toWrite; ++j) {
        if (before.coef[j] != 0) {
            terms += op(written++ == 0 ? "=" : "+") + number(before.alpha(j)) + text("·") +
                     brackets(signedOne(run.set.labels[j])) + text("·") +
                     factor((*run.set.kernel)(run.set.points[j], run.set.points[point]));
        }
    }
    if (written == 0) {
        return {tr("Score"), {rule, op("=") + text("0") + say(tr(", as every α is 0"))}};
    }
    if (written < before.supportVectors) {
        terms += op("+") + say(tr("%1 more").arg(toQString(countText(before.supportVectors - written))));
    }
    if (biased) {
        terms += op("+") + factor(before.model.bias());
    }
    return {tr("Score"), {rule, terms, op("=") + number(frame.step.score)}};
}

Card StepCards::verdict(const Frame& frame) {
    const Rules& rules = frame.run().rules;
    const std::size_t i = frame.step.points.front();
    const bool mistake = frame.step.isUpdate();
    const Formula conclusion = say(mistake ? tr(":  a mistake") : tr(":  correct"));
    if (frame.step.score == 0 && rules.tie != TieRule::Mistake) {
        return {tr("Verdict"),
                {text("sgn 0") + op("=") + signedOne(rules.predictsPositive(0) ? 1 : -1) +
                 op(mistake ? "≠" : "=") + of(var("y"), i) + conclusion}};
    }
    return {tr("Verdict"),
            {of(var("y"), i) + fAt(i) + op("=") + number(frame.run().set.labels[i] * frame.step.score) +
             op(mistake ? "≤" : ">") + text("0") + conclusion}};
}

Card StepCards::perceptronUpdate(const Frame& frame) {
    const Snapshot& before = *frame.before;
    const Snapshot& now = *frame.now;
    const std::size_t i = frame.step.points.front();
    const double label = frame.run().set.labels[i];
    Card card{tr("Update"), {}, frame.showsStep()};
    if (!frame.step.isUpdate()) {
        card.lines = {of(var("α"), i) + op("=") + number(now.alpha(i)) + say(tr(" stays as it is"))};
        return card;
    }
    const Formula sign = op(label > 0 ? "+" : "−");
    card.lines = {of(var("α"), i) + op("←") + number(before.alpha(i)) + op("+") + text("1") + op("=") +
                  number(now.alpha(i))};
    if (frame.run().rules.bias == BiasMode::Absorbed) {
        card.lines.push_back(var("b") + op("←") + number(before.model.bias()) + sign + text("1") + op("=") +
                             number(now.model.bias()));
    }
    if (now.model.isPlainLinear()) {
        const Vec2 x = frame.run().scene.data.points()[i].position;
        card.lines.push_back(vec("w") + op("←") + vec("w") + op("+") + of(var("y"), i) + of(vec("x"), i));
        card.lines.push_back(op("=") + tuple(weightVector(before.model), decimal) + sign +
                             tuple({x.x1, x.x2}, decimal) + op("=") +
                             tuple(weightVector(now.model), decimal));
    }
    return card;
}

Card StepCards::pick(const Frame& frame) {
    const std::vector<std::size_t>& points = frame.step.points;
    const std::size_t n = frame.run().set.size();
    const QString why =
        points.size() == 2
            ? tr("Of the points whose α can raise f, %1 has the lowest error. Point %2 is the partner that "
                 "gains most.")
                      .arg(points[0] % n + 1)
                      .arg(points[1] % n + 1) +
                  (frame.run().set.dual.fixesL1Norm ? tr(" Both must pull f the same way.") : QString())
            : tr("Of the points whose α can move, %1 is furthest from its margin.").arg(points[0] + 1);
    Card card{
        points.size() == 2 ? tr("Pick a pair") : tr("Pick a point"),
        {say(frame.run().set.size() > reproducibleSize ? why + tr(" Settled points are set aside.") : why)}};
    for (const std::size_t i : points) {
        card.lines.push_back(ofVariable(var("E"), frame, i) + op("=") + errorRule(frame, i) + op("=") +
                             number(errorAt(frame, i)));
    }
    return card;
}

Card StepCards::stepLength(const Frame& frame) {
    const Run& run = frame.run();
    const std::size_t first = frame.step.points.front();
    const std::size_t second = frame.step.points.back();
    const std::size_t i = first % run.set.size();
    const std::size_t j = second % run.set.size();
    Formula curvatureRule =
        kernelEntry(i, i) + (run.rules.bias == BiasMode::Absorbed ? op("+") + text("1") : Formula());
    Formula slopeRule = text("|") + of(var("E"), i) + text("|");
    double curvature = trainedKernelAt(run, i, i);
    double slope = std::abs(errorAt(frame, i));
    if (first != second) {
        const KernelMatrix& matrix = *run.set.dual.matrix;
        curvatureRule += op("+") + kernelEntry(j, j) + op("−") + text("2") + kernelEntry(i, j);
        slopeRule =
            brackets(ofVariable(var("E"), frame, second) + op("−") + ofVariable(var("E"), frame, first));
        curvature =
            snapToZero(matrix.at(i, i) + matrix.at(j, j) - 2 * matrix.at(i, j), std::abs(matrix.at(i, i)));
        slope = errorAt(frame, second) - errorAt(frame, first);
    }
    const Formula length = curvature > 0 ? var("t") + op("=") + slopeRule + text("/") + var("η") + op("=") +
                                               number(slope / curvature)
                                         : say(tr("With η ≤ 0 the objective rises all the way to a bound."));
    return {tr("Best step"), {var("η") + op("=") + curvatureRule + op("=") + number(curvature), length}};
}

Card StepCards::solverUpdate(const Frame& frame) {
    const std::vector<std::size_t>& points = frame.step.points;
    Card card{tr("Update"), {}, frame.showsStep()};
    if (frame.step.kind != StepKind::Finish) {
        card.title = frame.step.clipped ? tr("Update, clipped at a bound") : tr("Update, not clipped");
    }
    const std::size_t listed = points.size() <= 4 ? points.size() : 3;
    for (std::size_t k = 0; k < listed; ++k) {
        card.lines.push_back(ofVariable(var("α"), frame, points[k]) + text(":  ") +
                             changeOf(std::abs(frame.before->iterate.coef[points[k]]),
                                      std::abs(frame.now->iterate.coef[points[k]])));
    }
    if (listed < points.size()) {
        card.lines.push_back(say(tr("and %1 more").arg(toQString(countText(points.size() - listed)))));
    }
    return card;
}

Card StepCards::finish(const Frame& frame) {
    return {tr("Exact finish"),
            {say(tr("SMO only creeps towards the optimum. This step solves for all free α at once, putting "
                    "each of their points on its margin.")),
             say(tr("KKT violation before: ")) + decimal(frame.step.violation)}};
}

Card StepCards::objective(const Frame& frame) {
    return {tr("Dual objective"),
            {frame.before ? changeOf(frame.before->objective.value_or(0), frame.now->objective.value_or(0))
                          : number(frame.now->objective.value_or(0))}};
}

Card StepCards::kernelWeights(const Frame& frame) {
    const Run& whole = *frame.request.run;
    const std::vector<double>& now = frame.run().kernelWeights;
    const std::vector<Kernel> terms = whole.scene.kernel.terms();
    Card card{tr("Kernel weights"),
              {say(tr("Each kernel is first scaled to a mean diagonal of 1."))},
              frame.showsStep()};
    for (std::size_t m = 0; m < now.size(); ++m) {
        const Formula value = frame.before
                                  ? changeOf(stageAt(whole, frame.now->step - 1).kernelWeights[m], now[m])
                                  : number(now[m]);
        card.lines.push_back(of(var("d"), m) + text(":  ") + value + say(" " + tr("for") + " ") +
                             terms[m].formula());
    }
    return card;
}

void StepCards::describeModel(const Frame& frame) {
    const Snapshot& now = *frame.now;
    const bool svm = frame.run().rules.method == Method::Svm;
    model_ = {modelFormula(frame.run(), now)};
    if (const std::vector<double> w = weightVector(now.model); svm && !w.empty() && w.size() <= mostTerms) {
        model_.push_back(var("φ") + op("=") +
                         tuple(RealFeatures(now.model.kernel()).names(), std::identity()));
        model_.push_back(vec("w") + op("=") + tuple(w, number));
    }
    if (svm && now.margin) {
        const Formula value = text("1/‖") + vec("w") + text("‖") + op("=") + number(*now.margin);
        model_.push_back(frame.isLast() ? text(tr("margin").toStdString()) + op("=") + value : value);
    }
    if (svm && frame.run().rules.nu && frame.isLast()) {
        model_.push_back(say(tr("This is the SVM with ")) + var("C") + op("=") +
                         number(frame.run().rules.cost));
    }
    for (const Warning& warning : frame.run().warnings) {
        model_.push_back(words(warning.sentence));
    }
}

QString StepCards::plainText() const {
    QStringList lines;
    const auto add = [&lines](const std::vector<Formula>& formulas) {
        for (const Formula& formula : formulas) {
            lines << toQString(kernelscope::plainText(formula));
        }
    };
    for (const Card& card : step_) {
        lines << card.title;
        add(card.lines);
    }
    add(model_);
    return lines.join('\n');
}

} // namespace kernelscope
