#pragma once

#include "core/io/json_text.h"
#include "core/learners/scene.h"

#include <QByteArray>
#include <QJsonObject>
#include <QString>

#include <functional>

namespace kernelscope {

inline constexpr int sceneFormatVersion = 4;

/// The points and their classes, as a scene or a slide holds them. Reading throws InputError.
void addDataFields(json::Object& object, const Dataset& data);
Dataset readDataFields(const QJsonObject& object);

/// {"kernel": …, "learner": …}. Reading throws InputError.
std::string modelChoiceJson(const ModelChoice& choice);
ModelChoice readModelChoice(const QJsonObject& object);
/// The field "beside" of a scene or a slide.
void addBesideField(json::Object& object, const std::optional<ModelChoice>& beside);
std::optional<ModelChoice> readBesideField(const QJsonObject& object);

struct SceneFile : Comparison {
    /// All fields of a file that says what is on show, for the window to read. Older versions do not.
    QJsonObject onShow;
};

/// `addOnShow` may add the fields that say what is on show.
QByteArray sceneToJson(const Comparison& shown, const std::function<void(json::Object&)>& addOnShow = {});
/// Throws InputError.
SceneFile sceneFromJson(const QByteArray& bytes);

} // namespace kernelscope
