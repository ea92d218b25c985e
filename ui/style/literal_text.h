#pragma once

namespace kernelscope {

/// Inter draws the x of "2x1" as a times sign and "->" as an arrow, and Qt 6.4 cannot turn that off alone.
/// From now on a plain widget with such text goes without shaping, unless it also holds a script that needs
/// it.
void showTextLiterally();

} // namespace kernelscope
