#pragma once

#include <QKeySequence>
#include <QList>

namespace kernelscope {

/// The keys that add a slide, the usual one first.
QList<QKeySequence> addSlideKeys();

/// A text about keys, with the names that this system's keyboards have. On a Mac, Qt's Ctrl is the Command
/// key.
QString withLocalKeyNames(QString text);

} // namespace kernelscope
