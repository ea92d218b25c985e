#pragma once

#include "ui/panels/section.h"
#include "ui/state/document.h"

namespace kernelscope {

class ParameterForm;
class Segments;

class LearnerPanel : public Section {
    Q_OBJECT

public:
    explicit LearnerPanel(Document& document);

private:
    void setLearner(const Learner& learner);
    void refresh();

    Document& document_;
    Remembered<LearnerType> remembered_;
    Segments* choices_;
    ParameterForm* form_;
};

} // namespace kernelscope
