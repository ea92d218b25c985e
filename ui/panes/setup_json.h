#pragma once

#include "core/io/scene_file.h"
#include "ui/panes/setup.h"

namespace kernelscope {

/// The fields of a slide or a scene that say how it is looked at. Reading throws InputError.
void addViewSpec(json::Object& object, const ViewSpec& spec);
ViewSpec readViewSpec(const QJsonObject& object, const Comparison& shown);

/// A file of an older version has none. Throws InputError.
std::optional<ViewSpec> viewSpecOf(const SceneFile& file);
/// A scene opens on its finished models, so the step is not kept. Throws WriteError.
void saveScene(const Setup& setup, const QString& path);

} // namespace kernelscope
