#pragma once

#include "ui/style/theme.h"

#include <QImage>

#include <functional>
#include <memory>

class QCPPainter;
class QPaintDevice;
class QPainter;

namespace kernelscope {

/// The one painter of a window or a file. A vector file can be begun only once, and QCustomPlot accepts only
/// its own kind of painter, so everything paints through this.
class Page {
public:
    enum class Medium { Pixels, Vectors };

    Page(QPaintDevice& device, const Theme& theme, Medium medium = Medium::Pixels);
    ~Page();

    QPainter& painter() const;
    QCPPainter& plotPainter() const { return *painter_; }
    const Theme& theme() const { return theme_; }
    bool isVector() const { return medium_ == Medium::Vectors; }
    /// Device pixels to one unit of the painter.
    double pixelRatio() const;

private:
    std::unique_ptr<QCPPainter> painter_;
    const Theme& theme_;
    Medium medium_;
};

QImage paintedImage(QSize size, const Theme& theme, const std::function<void(Page&)>& painting);

} // namespace kernelscope
