#pragma once

#include <QGraphicsEffect>

namespace kernelscope {

/// The colour that stands for this one in the dark theme. Its brightness is turned round and its hue is kept,
/// so that paper becomes nearly black and each class stays recognisable.
QRgb inTheDark(QRgb colour);

/// Shows a widget in those colours. The mapping is linear, so smoothed edges stay right, and no view, cached
/// frame or export needs to know of the theme.
class DarkEffect final : public QGraphicsEffect {
protected:
    void draw(QPainter* painter) override;
};

} // namespace kernelscope
