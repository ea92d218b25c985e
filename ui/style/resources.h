#pragma once

#include <QtGlobal>

/// The resources are in a static library, and the macro must stand outside any namespace.
inline void loadResources() {
    Q_INIT_RESOURCE(resources);
}
