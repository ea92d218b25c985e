#pragma once

#include "ui/lesson/lesson.h"

#include <QRect>

namespace kernelscope {

/// Where the parts of a slide go, on a screen or on a page of the handout.
struct SlideLayout {
    /// `textScale` is the lecturer's setting, 1 by default. It typesets the words to measure them.
    SlideLayout(QSize page, const Slide& slide, bool hasView, std::size_t panes, double textScale = 1);

    /// Without the margins.
    QRectF wordsArea() const;

    double unit; ///< 1.5 at 1920×1080, and 1 at 1024×768
    double zoom; ///< of the canvas, against the window's own sizes
    double viewZoom;
    int textSize; ///< in pixels
    QRect words;  ///< empty for a part that is not there
    QRect canvas;
    QRect view;
    QRect footer;
};

} // namespace kernelscope
