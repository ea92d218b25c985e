#pragma once

#include "ui/session/frame.h"
#include "ui/session/view_type.h"
#include "ui/views/common/view_painter.h"

#include <QCoreApplication>

namespace kernelscope {

/// A view of one frame, with its numbers worked out. It is made off the UI thread, and never changed.
class ViewContent {
public:
    virtual ~ViewContent() = default;
    virtual void paint(ViewPainter& out) const = 0;
};

using ContentPointer = std::shared_ptr<const ViewContent>;

struct ContentRequest {
    FramePointer frame;
    Settings settings;
    std::optional<Vec2> probe;
    ContentPointer previous; ///< of the same view, for the work that still holds
    ItemPointer probeItem;   ///< as `probedItem` gives it
                             /// Shows a part of a long result. It may be called from any thread.
    std::function<void(const ContentPointer&)> publish = [](const ContentPointer&) {};
};

/// Bad input becomes a content that says so.
ContentPointer makeContent(const ViewType& type, const ContentRequest& request, Monitor& monitor);

/// Says why a view has nothing to show, and what to do.
ContentPointer whyUnavailable(const QString& why, const QString& remedy);
/// The content of a view that needs a model, for a run that has none.
ContentPointer noModel(const Run& run);

/// The content of a view that needs `Weights`, for a model that has none.
ContentPointer noWeights();
/// The content of a view of errors, for a learner that predicts nothing.
ContentPointer noErrors(const Scene& scene);

/// A view fills the height that it is given, so only an excess of more than this share counts.
inline constexpr double allowedExcess = 0.015;

/// The largest scale up to `most` at which the whole content fits into `room`.
double fittingScale(const ViewContent& content, Chart& chart, const PaintState& state, QSizeF room,
                    double most);

} // namespace kernelscope
