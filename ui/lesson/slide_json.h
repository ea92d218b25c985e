#pragma once

#include "core/io/json_text.h"
#include "ui/lesson/lesson.h"

class QJsonObject;

namespace kernelscope {

// `before` is the previous slide, or null. A slide with the same points does not repeat them.

QByteArray slideToJson(const Slide& slide, const Slide* before);
/// `usual` is the notation of a slide that names none. Throws InputError.
Slide slideFromJson(const QJsonObject& object, const Slide* before, Notation usual);

} // namespace kernelscope
