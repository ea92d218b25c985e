#pragma once

#include <Qt>

class QKeyEvent;

namespace kernelscope {

/// The key as the presenter takes it. A clicker sends the keys of an American keyboard whatever the layout,
/// so its blank key is known by its place and gives `Key_Period`. Forward, Back and the media keys give the
/// Page keys, and a letter of another alphabet gives the Latin one in its place.
int presenterKey(const QKeyEvent& event);

/// Whether such a key moves through the lesson or blanks the screen.
bool isClickerKey(int key);

} // namespace kernelscope
