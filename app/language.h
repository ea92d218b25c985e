#pragma once

namespace kernelscope {

/// Looks for kernelscope/translations/kernelscope_LANGUAGE.qm in the system's data folders, and gives it to
/// the core. It needs no application object, since the catalogs are made before there is one.
void loadLanguage();
/// Gives it to Qt too, with Qt's own, once there is an application.
void installLanguage();

} // namespace kernelscope
