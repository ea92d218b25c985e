#pragma once

#include "ui/panels/section.h"
#include "ui/session/session.h"

class QLabel;

namespace kernelscope {

class ParameterForm;
class Segments;

class LearnerPanel : public Section {
    Q_OBJECT

public:
    explicit LearnerPanel(Session& session);

private:
    void choose(const LearnerType& type);
    void setLearner(const Learner& learner);
    void refresh();
    void showFeasibleRange();

    Session& session_;
    Remembered<LearnerType> remembered_;
    Segments* choices_;
    QLabel* name_;
    QLabel* range_;
    ParameterForm* form_;
    QPushButton* newStart_;
};

} // namespace kernelscope
