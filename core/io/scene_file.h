#pragma once

#include "core/data/table_reader.h"
#include "core/scene.h"

#include <QByteArray>
#include <QString>

namespace kernelscope {

inline constexpr int sceneFormatVersion = 1;

QByteArray sceneToJson(const Scene& scene);
/// Throws InputError.
Scene sceneFromJson(const QByteArray& bytes);

struct OpenedFile {
    Scene scene;
    std::optional<ColumnNames> columns; ///< present if it was a data file, not a scene
};

/// Opens a scene or a data file, told apart by content. Throws InputError, naming the file.
OpenedFile openFile(const QString& path);
/// Throws WriteError.
void saveScene(const Scene& scene, const QString& path);

} // namespace kernelscope
