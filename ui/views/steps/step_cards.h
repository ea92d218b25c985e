#pragma once

#include "core/text/formula.h"
#include "ui/session/frame.h"

#include <QCoreApplication>

namespace kernelscope {

struct Card {
    QString title;
    std::vector<Formula> lines;
    bool current = false; ///< the card that the step comes down to
};

/// The arithmetic of a frame's step, written out as a student would, and the model that it led to.
class StepCards {
    Q_DECLARE_TR_FUNCTIONS(StepCards)

public:
    StepCards() = default;
    explicit StepCards(const Frame& frame);

    const std::vector<Card>& step() const { return step_; }
    const std::vector<Formula>& model() const { return model_; }
    QString plainText() const;

private:
    static Card start(const Frame& frame);
    static Card score(const Frame& frame);
    static Card verdict(const Frame& frame);
    static Card perceptronUpdate(const Frame& frame);
    static Card pick(const Frame& frame);
    static Card stepLength(const Frame& frame);
    static Card solverUpdate(const Frame& frame);
    static Card finish(const Frame& frame);
    static Card objective(const Frame& frame);
    static Card kernelWeights(const Frame& frame);
    void describeModel(const Frame& frame);

    std::vector<Card> step_;
    std::vector<Formula> model_;
};

} // namespace kernelscope
