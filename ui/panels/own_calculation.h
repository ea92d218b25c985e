#pragma once

#include "core/learners/scene.h"

#include <QString>

namespace kernelscope {

class Document;
class Session;

/// The linear kernel and a hard margin.
ModelChoice textbookModel();

/// Whether the points are those that the student has entered, with no example or file opened since.
bool holdsOwnCalculation(Document& document);

/// No points, the linear kernel and a hard margin. Returns the sentence that says how to undo it, which is
/// empty if nothing has changed.
QString emptyForCalculation(Session& session);

} // namespace kernelscope
