#pragma once

#include "core/catalog.h"
#include "core/run.h"

#include <QImage>

namespace kernelscope {

/// A view that can be painted without a window.
struct ViewType : CatalogEntry {
    QImage (*render)(const std::shared_ptr<const Run>& run, std::size_t step, QSize size) = nullptr;
};

const std::vector<ViewType>& viewCatalog();

/// Throws WriteError.
void savePng(const QImage& image, const QString& path);

} // namespace kernelscope
