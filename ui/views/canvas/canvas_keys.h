#pragma once

#include "ui/views/canvas/tools.h"

#include <QCoreApplication>

class QKeyEvent;

namespace kernelscope {

/// The keyboard's stand-in for the mouse on the canvas: a cursor, which can hold a point, the probe or an end
/// of the student's line.
class CanvasKeys {
    Q_DECLARE_TR_FUNCTIONS(CanvasKeys)

public:
    explicit CanvasKeys(const ToolContext& context) : context_(context) {}

    /// False if the key means nothing here.
    bool press(const QKeyEvent& event, const Viewport& viewport, bool probeShown);
    /// A key that is held down makes one undo step.
    void release();

    /// Nothing until a key has been used, and again once the mouse is.
    std::optional<Vec2> cursor() const;
    void hide() { shown_ = false; }

private:
    enum class Grip { Nothing, Probe, LineStart, LineEnd };

    Vec2 place() const;
    void move(Vec2 by);
    void gripNext(int direction, bool probeShown);
    void click(const Viewport& viewport, bool secondary);

    const ToolContext& context_;
    std::optional<Vec2> free_;
    Grip grip_ = Grip::Nothing;
    bool shown_ = false;
    bool moving_ = false;
};

} // namespace kernelscope
