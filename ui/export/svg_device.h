#pragma once

#include <QPaintDevice>

#include <memory>
#include <optional>

namespace kernelscope {

/// Paints into SVG text. Qt's own generator drops all clipping, which axes and charts depend on.
///
/// Prose stays text, held to its width in whichever font the reader has. Formulas are outlines.
class SvgDevice final : public QPaintDevice {
public:
    /// With `centimetres`, that is the size which the file states.
    SvgDevice(QSize size, std::optional<QSizeF> centimetres);
    ~SvgDevice() override;

    /// Once the painter has ended.
    QByteArray document() const;
    QPaintEngine* paintEngine() const override;

protected:
    int metric(PaintDeviceMetric which) const override;

private:
    class Engine;

    QSize size_;
    std::unique_ptr<Engine> engine_;
};

} // namespace kernelscope
