#pragma once

#include "ui/paint/page.h"

#include <QSize>
#include <QString>

#include "ui/export/formats.h"
#include "ui/style/theme.h"
#include <functional>
#include <optional>
#include <vector>

namespace kernelscope {

/// Where pictures go, one after the other. Until `finish` nothing has a name on the disk, so giving up leaves
/// nothing behind. All of these throw WriteError.
class PictureSink {
public:
    virtual ~PictureSink() = default;

    virtual void add(const Theme& theme, const std::function<void(Page&)>& painting,
                     const UiCall& onUiThread) = 0;
    virtual void finish() = 0;
};

/// `steps` number the pictures, or are empty for a single one. PNG and SVG files get them in their names.
std::unique_ptr<PictureSink> makeSink(const QString& path, QSize size, std::optional<QSizeF> centimetres,
                                      const std::vector<std::size_t>& steps);

} // namespace kernelscope
