#pragma once

#include <QMenu>

namespace kernelscope {

class Session;

/// The marks and omissions that make the canvas the picture of one claim.
class SlideOverlayMenu : public QMenu {
    Q_OBJECT

public:
    SlideOverlayMenu(Session& session, QWidget& parent);

private:
    /// Lists what applies to the model on show, and whatever is in use.
    void list();

    Session& session_;
};

/// The canvas has something to draw for its setting of this name.
bool overlayApplies(std::string_view key, const Run& run);

} // namespace kernelscope
