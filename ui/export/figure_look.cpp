#include "ui/export/figure_look.h"

namespace kernelscope {

QSize FigureLook::size() const {
    return centimetres ? (*centimetres * dotsPerInch / 2.54).toSize() : pixels;
}

Figures FigureLook::appliedTo(Figures figures) const {
    constexpr double axisText = 12; // in the units of a layout
    for (Figure& figure : figures) {
        figure.parts = parts;
        if (centimetres) {
            figure.scale = textPoints * dotsPerInch / 72 / axisText;
            figure.keepsScale = true;
        }
    }
    return figures;
}

FigureLook FigureLook::coarser() const {
    FigureLook look = *this;
    const QSizeF full = size();
    look.dotsPerInch *= std::min(1.0, 1400 / std::max(full.width(), full.height()));
    // Beyond this size a larger picture is only drawn finer.
    look.pixels /= std::max(1.0, std::min(pixels.width() / 800.0, pixels.height() / 720.0));
    return look;
}

} // namespace kernelscope
