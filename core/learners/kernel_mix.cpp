#include "core/learners/kernel_mix.h"

#include "core/learners/solver_cards.h"
#include "core/learners/solver_story.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

namespace kernelscope {

namespace {

class MixHistory final : public History, public KernelStory {
public:
    MixHistory(std::vector<Kernel> terms, std::vector<KernelMix> mixes)
        : terms_(std::move(terms)), mixes_(std::move(mixes)) {}

    std::size_t size() const override { return mixes_.size() - 1; }
    std::optional<Kernel> kernelAt(std::size_t step) const override { return mixes_[step].kernel; }

    Snapshot after(std::size_t step, const Monitor& monitor) const override {
        Snapshot snapshot = mixes_[step].svm->after(0, monitor);
        snapshot.step = step;
        return snapshot;
    }

    CanvasStory onCanvas(const StepOnShow& shown) const override {
        CanvasStory story = svmStory(shown.step).onCanvas({.now = shown.now, .isLast = shown.isLast});
        story.headline = shown.step > 0
                             ? translated("Weight moved to the kernel that lowers the dual optimum most.")
                             : translated("At the start, all kernels have the same weight.");
        return story;
    }

    std::vector<Card> cards(const StepOnShow& shown) const override {
        using namespace math;
        Card card{translated("Kernel weights"),
                  {words(translated("Each kernel is first scaled to a mean diagonal of 1."))},
                  shown.isSubject};
        for (std::size_t m = 0; m < terms_.size(); ++m) {
            const double now = mixes_[shown.step].weights[m];
            const Formula value =
                shown.step > 0 ? changeOf(mixes_[shown.step - 1].weights[m], now) : number(now);
            card.lines.push_back(ofPoint(var("d"), m) + text(":  ") + value + forTerm(m));
        }
        return {card, objectiveCard(shown)};
    }

    std::vector<Formula> aboutModel(const StepOnShow& shown) const override {
        return svmStory(shown.step).aboutModel(shown);
    }

    Curves curves(Monitor& /*monitor*/) const override {
        return [this](const Snapshot& now) { return charts(now.step); };
    }

    std::vector<ReportField> reportFields(const Snapshot& snapshot) const override {
        return {{{"kernel_weights", math::words("kernel weights")}, mixes_[snapshot.step].weights}};
    }

    std::vector<FieldName> traceColumns() const override {
        std::vector<FieldName> columns = svmStory(0).traceColumns();
        columns.push_back({"kernel_weights"});
        return columns;
    }

    void trace(std::size_t lastStep, const TraceVisitor& visit) const override {
        for (std::size_t step = 1; step <= lastStep; ++step) {
            const ProgramHistory& svm = *mixes_[step].svm;
            const std::vector<double>& before = mixes_[step - 1].svm->last.coef;
            KernelHistory::Replayed row{.bias = svm.expansionOf(svm.last).bias(), .iterate = svm.last};
            for (std::size_t i = 0; i < before.size(); ++i) {
                if (before[i] != svm.last.coef[i]) {
                    row.step.points.push_back(i);
                    row.alphaBefore.push_back(std::abs(before[i]));
                    row.alphaAfter.push_back(std::abs(svm.last.coef[i]));
                }
            }
            std::vector<ReportValue> values = traceValues(row, before.size());
            values.insert(values.end(), {mixes_[step].objective(), 0.0, false, true,
                                         std::string_view("new kernel weights"), mixes_[step].weights});
            visit(values);
        }
    }

    Formula lessonValue(std::string_view /*name*/, const Snapshot& snapshot,
                        Monitor& /*monitor*/) const override {
        return tupleOf(mixes_[snapshot.step].weights, math::number);
    }

private:
    SolverStory svmStory(std::size_t step) const { return SolverStory(mixes_[step].svm); }
    Formula forTerm(std::size_t m) const { return math::words(translated(" for ")) + terms_[m].formula(); }

    StepCharts charts(std::size_t current) const {
        StepChart weights{.title = translated("Kernel weights"), .range = Interval{0, 1}};
        for (std::size_t m = 0; m < terms_.size(); ++m) {
            weights.series.push_back({m % 2 == 0 ? StepSeries::Style::Line : StepSeries::Style::Dashed,
                                      StepSeries::Role::Numbered,
                                      math::number(mixes_[current].weights[m]) + forTerm(m)});
        }
        StepSeries optimum;
        for (std::size_t step = 0; step < mixes_.size(); ++step) {
            optimum.points.push_back({static_cast<double>(step), mixes_[step].objective()});
            for (std::size_t m = 0; m < terms_.size(); ++m) {
                weights.series[m].points.push_back({static_cast<double>(step), mixes_[step].weights[m]});
            }
        }
        return {
            {weights,
             {translated("The SVM's dual optimum falls"), handText(optimum.points[current].x2), {optimum}}}};
    }

    std::vector<Kernel> terms_;
    std::vector<KernelMix> mixes_;
};

} // namespace

void adoptMixes(Run& run, std::vector<KernelMix> mixes) {
    const auto history = std::make_shared<const MixHistory>(run.scene.kernel.terms(), std::move(mixes));
    run.history = history;
    run.story = history;
}

} // namespace kernelscope
