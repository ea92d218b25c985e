#pragma once

#include "ui/style/theme.h"

#include <QRect>

class QPainter;

namespace kernelscope {

/// Where a pane goes, in the window, in the presenter or on a page.
struct PanePlace {
    QRect title; ///< empty if there is none
    QRect view;
    double zoom = 1; ///< of text and lines
};

/// Two panes stand side by side, or one above the other in a tall area. One pixel is left between them.
std::vector<PanePlace> placePanes(QSize area, std::size_t count, bool titled, double zoom);

/// How large the content of a view is drawn when it fills a pane of this size in the window.
double paneContentZoom(QSize size);

/// The name of a pane's model, over the pane. `endRoom` is kept free for a button.
void paintPaneTitle(QPainter& painter, const Theme& theme, const QRect& rect, const QString& name,
                    bool active, int endRoom = 0);

} // namespace kernelscope
