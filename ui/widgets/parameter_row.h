#pragma once

#include "core/params/parameter.h"

#include <QWidget>

namespace kernelscope {

/// The controls for one parameter, made from what the parameter declares.
class ParameterRow : public QWidget {
    Q_OBJECT

public:
    static ParameterRow* create(const Parameter& parameter);

    virtual void showValue(double value) = 0;
    /// Gives the slider a range that suits points of this size.
    virtual void showScale(DataScale /*data*/) {}
    /// Marks the values outside this range, which the data do not allow.
    virtual void showFeasible(Interval /*range*/) {}

signals:
    void edited(double value);
    void slideBegan();
    void slideEnded();
};

} // namespace kernelscope
