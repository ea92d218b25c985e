#pragma once

#include "ui/session/frame.h"

#include <QCoreApplication>

namespace kernelscope {

/// The words that go with a frame.
class Narration {
    Q_DECLARE_TR_FUNCTIONS(Narration)

public:
    Narration() = default;
    explicit Narration(const Frame& frame);

    QString headline;  ///< what just happened
    QString detail;    ///< the counts, or the cause and what to try
    QStringList notes; ///< what the picture does not show, and the run's warnings

private:
    static QString counts(const Frame& frame);
    static QString missingBoundary(const Frame& frame);
};

} // namespace kernelscope
