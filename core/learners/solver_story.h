#pragma once

#include "core/learners/kernel_story.h"
#include "core/learners/program_history.h"

namespace kernelscope {

/// The story of any learner that SMO solves.
class SolverStory final : public KernelStory {
public:
    explicit SolverStory(std::shared_ptr<const ProgramHistory> history) : history_(std::move(history)) {}

    CanvasStory onCanvas(const StepOnShow& shown) const override;
    std::vector<Card> cards(const StepOnShow& shown) const override;
    std::vector<Formula> aboutModel(const StepOnShow& shown) const override;
    Curves curves(Monitor& monitor) const override;
    std::vector<ReportField> reportFields(const Snapshot& snapshot) const override;
    std::vector<FieldName> traceColumns() const override;
    void trace(std::size_t lastStep, const TraceVisitor& visit) const override;

private:
    std::string headline(const StepOnShow& shown) const;
    std::string supportCount(const StepOnShow& shown) const;

    std::shared_ptr<const ProgramHistory> history_;
};

} // namespace kernelscope
