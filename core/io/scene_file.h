#pragma once

#include "core/io/open_file.h"

#include <QByteArray>
#include <QString>

namespace kernelscope {

inline constexpr int sceneFormatVersion = 2;

QByteArray sceneToJson(const Scene& scene);
/// Throws InputError.
Scene sceneFromJson(const QByteArray& bytes);

/// Throws WriteError.
void saveScene(const Scene& scene, const QString& path);

} // namespace kernelscope
