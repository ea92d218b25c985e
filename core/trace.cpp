#include "core/trace.h"

namespace kernelscope {

std::string_view TraceRow::note() const {
    if (step.kind == StepKind::Presentation) {
        return step.isUpdate() ? "mistake" : "correct";
    }
    if (step.kind == StepKind::Finish) {
        return "active-set finish";
    }
    return step.clipped ? "clipped" : "not clipped";
}

std::size_t passOf(const Run& run, std::size_t step) {
    return step == 0 ? 1 : (step - 1) / run.set.size() + 1;
}

void replay(const Run& run, std::size_t lastStep, const std::function<void(const TraceRow&)>& visit) {
    Iterate iterate{std::vector<double>(run.set.size()), std::vector<double>(run.set.size())};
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
        if (number == run.steps.size() && !run.last.scores.empty()) {
            iterate = run.last;
        } else {
            applyStep(run, row.step, iterate);
        }
        row.alphaAfter = alphas(row.step);
        if (row.step.isUpdate()) {
            bias = run.set.origin == Vec2{} ? offsetOf(run, iterate) : modelOf(run, iterate).bias();
        }
        row.bias = bias;
        if (run.rules.method == Method::Svm) {
            row.objective = dualObjective(run, iterate);
        }
        visit(row);
    }
}

} // namespace kernelscope
