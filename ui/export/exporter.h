#pragma once

#include "ui/export/figure.h"
#include "ui/export/picture_sink.h"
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
};

/// Writes them. The window and `render` differ only in which thread does the working.
class Exporter {
public:
    /// Throws InputError or WriteError.
    explicit Exporter(PageOrder order);

    const PageOrder& order() const { return order_; }
    std::size_t total() const { return std::max<std::size_t>(order_.numbers.size(), 1); }
    std::size_t painted() const { return painted_; }

    /// On any thread: stores the last picture and prepares the next. False once the file is written.
    bool work(Monitor& monitor);
    /// On the UI thread, after each `work` that returned true.
    void paint(FigurePainter& painter);

private:
    PageOrder order_;
    std::unique_ptr<PictureSink> sink_;
    Painting prepared_;
    std::size_t painted_ = 0;
};

} // namespace kernelscope
