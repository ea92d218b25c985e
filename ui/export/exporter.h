#pragma once

#include "ui/export/figure.h"
#include "ui/export/formats.h"
#include "ui/style/theme.h"

namespace kernelscope {

using Painting = std::function<void(Page&, FigurePainter&)>;

/// Pictures for one file, or for numbered files.
struct PageOrder {
    QString path;
    QSize size;
    const Theme* theme = &lightTheme();
    std::vector<std::size_t> numbers; ///< of the pages, rising; empty for a single picture
    QString thinning;                 ///< "one picture every 5 steps", if any are left out
    /// Works a page out, on any thread. The pages are asked for in order, from 0.
    std::function<Painting(std::size_t page, Page::Medium, Monitor&)> prepare;
    std::optional<QSizeF> centimetres; ///< if it is for paper, at 300 dots to the inch

    std::size_t total() const { return std::max<std::size_t>(numbers.size(), 1); }
};

/// Writes them, on any thread. `onProgress` hears how many are done. Returns the least `shareOfScale` of any
/// page. After an InputError, a WriteError or a cancellation nothing is left on the disk.
double writePages(const PageOrder& order, FigurePainter& painter, Monitor& monitor,
                  const std::function<void(std::size_t done)>& onProgress, const UiCall& onUiThread = {});

} // namespace kernelscope
