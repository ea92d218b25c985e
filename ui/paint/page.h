#pragma once

#include "ui/style/theme.h"

#include <QImage>
#include <functional>
#include <memory>

class QCPPainter;
class QPaintDevice;
class QPainter;

namespace kernelscope {

/// How a worker has a task run on the UI thread, and waits for it. On the UI thread itself it is left empty.
using UiCall = std::function<void(const std::function<void()>&)>;

/// The one painter of a window or a file. A vector file can be begun only once, and QCustomPlot accepts only
/// its own kind of painter, so everything paints through this.
class Page {
public:
    enum class Medium { Pixels, Vectors };

    Page(QPaintDevice& device, const Theme& theme, Medium medium = Medium::Pixels, UiCall onUiThread = {});
    /// A page that shows nothing, for finding out how much room something takes.
    explicit Page(const Theme& theme);
    ~Page();

    QPainter& painter() const;
    /// QCustomPlot is a widget, so `draw` runs on the UI thread. A worker's page gets a recording of it.
    void drawPlot(const std::function<void(QCPPainter&)>& draw);
    const Theme& theme() const { return theme_; }
    bool isVector() const { return medium_ == Medium::Vectors; }
    /// Device pixels to one unit of the painter.
    double pixelRatio() const;

private:
    QImage scrap_; ///< null unless the page shows nothing
    std::unique_ptr<QCPPainter> painter_;
    const Theme& theme_;
    Medium medium_ = Medium::Pixels;
    UiCall onUiThread_;
};

QImage paintedImage(QSize size, const Theme& theme, const std::function<void(Page&)>& painting,
                    const UiCall& onUiThread = {});

} // namespace kernelscope
