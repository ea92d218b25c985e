#include "core/training/trace.h"

#include "core/text/translation.h"

namespace kernelscope {

std::string_view TraceRow::note() const {
    if (step.kind == StepKind::Presentation) {
        return step.isUpdate() ? "mistake" : "correct";
    }
    if (step.kind == StepKind::Finish) {
        return kernelWeights.empty() ? translated("active-set finish") : translated("new kernel weights");
    }
    return step.clipped ? "clipped" : translated("not clipped");
}

std::size_t passOf(const Run& run, std::size_t step) {
    return step == 0 ? 1 : (step - 1) / run.set.size() + 1;
}

void replay(const Run& run, std::size_t lastStep, const std::function<void(const TraceRow&)>& visit) {
    Iterate iterate = startOf(run, {});
    const auto alphas = [&iterate](const Step& step) {
        std::vector<double> values;
        values.reserve(step.points.size());
        for (const std::size_t point : step.points) {
            values.push_back(std::abs(iterate.coef[point]));
        }
        return values;
    };
    double bias = 0;
    for (std::size_t number = 1; number <= lastStep; ++number) {
        TraceRow row{.number = number, .pass = passOf(run, number), .step = run.steps.step(number)};
        row.alphaBefore = alphas(row.step);
        const Run& stage = stageAt(run, number);
        if (!run.stages.empty() || (number == run.steps.size() && !run.last.scores.empty())) {
            iterate = stage.last;
        } else {
            applyStep(run, row.step, iterate);
        }
        row.alphaAfter = alphas(row.step);
        if (row.step.isUpdate()) {
            bias = stage.set.origin == Vec2{} ? offsetOf(stage, iterate) : modelOf(stage, iterate).bias();
        }
        row.bias = bias;
        if (run.rules.solvesProgram()) {
            row.objective = dualObjective(stage, iterate);
        }
        row.kernelWeights = stage.kernelWeights;
        for (std::size_t& variable : row.step.points) {
            variable %= run.set.size();
        }
        visit(row);
    }
}

} // namespace kernelscope
