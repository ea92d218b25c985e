#pragma once

#include <QPaintDevice>
#include <QSizeF>
#include <memory>

namespace kernelscope {

/// Paints into a PDF. Qt's own writer knows only pages of whole points, and its text loses signs when it is
/// copied.
class PdfDevice final : public QPaintDevice {
public:
    PdfDevice(QSizeF points, int dotsPerInch);
    ~PdfDevice() override;

    void newPage();
    /// Once the painter has ended, on any thread.
    QByteArray document() const;
    QPaintEngine* paintEngine() const override;

protected:
    int metric(PaintDeviceMetric which) const override;

private:
    class Engine;

    std::unique_ptr<Engine> engine_;
};

} // namespace kernelscope
