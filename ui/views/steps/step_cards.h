#pragma once

#include "core/text/formula.h"
#include "ui/session/frame.h"

#include <QCoreApplication>

namespace kernelscope {

/// The arithmetic of a frame's step, written out as a student would, and the model that it led to.
class StepCards {
    Q_DECLARE_TR_FUNCTIONS(StepCards)

public:
    StepCards() = default;
    explicit StepCards(const Frame& frame);
    explicit StepCards(std::vector<Card> cards) : step_(std::move(cards)) {}

    const std::vector<Card>& step() const { return step_; }
    const std::vector<Formula>& model() const { return model_; }
    const StepTable& table() const { return table_; }
    bool isByBeat() const { return isByBeat_; }
    QString plainText() const;

private:
    std::vector<Card> step_;
    std::vector<Formula> model_;
    StepTable table_;
    bool isByBeat_ = false;
};

} // namespace kernelscope
