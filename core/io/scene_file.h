#pragma once

#include "core/io/json_text.h"
#include "core/io/open_file.h"

#include <QByteArray>
#include <QString>

class QJsonObject;

namespace kernelscope {

inline constexpr int sceneFormatVersion = 2;

/// The points and their classes, as a scene or a slide holds them. Reading throws InputError.
void addDataFields(json::Object& object, const Dataset& data);
Dataset readDataFields(const QJsonObject& object);

QByteArray sceneToJson(const Scene& scene);
/// Throws InputError.
Scene sceneFromJson(const QByteArray& bytes);

/// Throws WriteError.
void saveScene(const Scene& scene, const QString& path);

} // namespace kernelscope
