#pragma once

class QMenu;

namespace kernelscope {

class Session;

/// Adds the submenus that choose the positive class, and that set one class against the rest. They follow the
/// scene whenever `parent` opens.
void addClassMenus(QMenu& menu, QMenu& parent, Session& session);

} // namespace kernelscope
