#pragma once

#include <QWidget>

namespace kernelscope {

// Neither of these blocks the window.

void showKeys(QWidget& window);
void showAbout(QWidget& window);

} // namespace kernelscope
