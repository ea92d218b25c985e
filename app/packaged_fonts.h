#pragma once

namespace kernelscope {

/// Loads the fonts that came with the program. A build from source and the Debian package have none, and use
/// the system's.
void loadPackagedFonts();

} // namespace kernelscope
