#pragma once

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

    explicit Page(QPaintDevice& device, Medium medium = Medium::Pixels);
    ~Page();

    QPainter& painter() const;
    QCPPainter& plotPainter() const { return *painter_; }
    bool isVector() const { return medium_ == Medium::Vectors; }
    /// Device pixels to one unit of the painter.
    double pixelRatio() const;

private:
    std::unique_ptr<QCPPainter> painter_;
    Medium medium_;
};

QImage paintedImage(QSize size, const std::function<void(Page&)>& painting);

} // namespace kernelscope
