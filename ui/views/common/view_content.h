#pragma once

#include "ui/session/frame.h"
#include "ui/views/common/view_painter.h"

#include <QCoreApplication>

namespace kernelscope {

/// A view of one frame, with its numbers worked out. It is made off the UI thread, and never changed.
class Sheet {
public:
    virtual ~Sheet() = default;
    virtual void paint(Easel& easel) const = 0;
};

using SheetPointer = std::shared_ptr<const Sheet>;

struct SheetRequest {
    FramePointer frame;
    Settings settings;
    std::optional<Vec2> probe;
    SheetPointer previous; ///< of the same view, for the work that still holds
    /// Shows a part of a long result. It may be called from any thread.
    std::function<void(const SheetPointer&)> publish = [](const SheetPointer&) {};
};

/// Says why a view has nothing to show, and what to do.
SheetPointer excuse(const QString& why, const QString& remedy);
/// The excuse of a view that needs a model, for a run that has none.
SheetPointer noModel(const Run& run);

/// The excuse of a view of errors, for kernel PCA.
SheetPointer noErrors();

/// The largest scale up to `most` at which the whole sheet fits into `room`.
double fittingScale(const Sheet& sheet, Chart& chart, const Outlook& outlook, QSizeF room, double most);

} // namespace kernelscope
