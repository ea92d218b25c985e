#pragma once

class QMenu;

namespace kernelscope {

class Session;

/// Adds the submenus that choose the positive class, and that set one class against the rest.
void addClassMenus(QMenu& menu, Session& session);

} // namespace kernelscope
