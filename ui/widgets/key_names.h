#pragma once

#include <QKeyEvent>
#include <QKeySequence>
#include <QList>

namespace kernelscope {

/// The keys that add a slide, the usual one first.
QList<QKeySequence> addSlideKeys();

/// Whether the key types its text. AltGr, which Windows reports as Ctrl and Alt, does so, and so does a Mac's
/// Option key.
bool typesText(const QKeyEvent& event);

/// A text about keys, with the names that this system's keyboards have. On a Mac, Qt's Ctrl is the Command
/// key.
QString withLocalKeyNames(QString text);

} // namespace kernelscope
