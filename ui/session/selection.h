#pragma once

#include "core/data/dataset.h"

#include <QObject>

#include <algorithm>
#include <utility>

namespace kernelscope {

enum class ToolKind { Point, Spray, Erase, Probe };

using PointPair = std::pair<PointId, PointId>;

/// The points that every view lights.
struct Focus {
    std::optional<PointId> selected;
    std::optional<PointPair> chosenPair; ///< a cell of the Gram matrix that was clicked
    std::vector<PointId> lit;            ///< under the mouse, in any view: a point, or the two of a cell

    std::optional<PointId> point() const { return lit.size() == 1 ? lit.front() : selected; }
    std::optional<PointPair> pair() const {
        return lit.size() == 2 ? PointPair(lit.front(), lit.back()) : chosenPair;
    }
    bool lights(PointId id) const { return id == selected || std::ranges::count(lit, id) > 0; }
    std::optional<std::size_t> indexIn(const Dataset& data) const {
        const std::optional<PointId> id = point();
        return id ? data.indexOf(*id) : std::nullopt;
    }
    bool operator==(const Focus&) const = default;
};

/// What the user is pointing at and drawing with. Views link through it, and undo leaves it alone.
class Selection : public QObject {
    Q_OBJECT

public:
    std::optional<PointId> point() const { return focus_.selected; }
    const Focus& focus() const { return focus_; }
    ClassIndex drawingClass() const { return drawingClass_; }
    /// What the right button adds: the class that was chosen before.
    ClassIndex otherClass() const { return otherClass_; }
    ToolKind tool() const { return tool_; }
    bool snapsToWholeNumbers() const { return snapsToWholeNumbers_; }

    void setFocus(const Focus& focus) {
        const Focus old = std::exchange(focus_, focus);
        if (old.selected != focus_.selected) {
            emit changed();
        }
        if (old != focus_) {
            emit focusChanged();
        }
    }
    void select(std::optional<PointId> point) { setFocus({point, std::nullopt, focus_.lit}); }
    void selectPair(PointPair pair) { setFocus({std::nullopt, pair, focus_.lit}); }
    void light(std::vector<PointId> points) {
        setFocus({focus_.selected, focus_.chosenPair, std::move(points)});
    }
    void setDrawingClass(ClassIndex index) {
        otherClass_ = index == drawingClass_ ? otherClass_ : drawingClass_;
        assign(drawingClass_, index);
    }
    /// Falls back on the first two classes if one of the chosen is no longer there.
    void keepWithin(std::size_t classes) {
        if (std::max(drawingClass_, otherClass_) >= classes) {
            otherClass_ = 0;
            drawingClass_ = 1;
            emit changed();
        }
    }
    void setTool(ToolKind tool) { assign(tool_, tool); }
    void setSnapsToWholeNumbers(bool on) { snapsToWholeNumbers_ = on; }

signals:
    /// The selected point, the class or the tool.
    void changed();
    void focusChanged();

private:
    template <class T>
    void assign(T& field, const T& value) {
        if (std::exchange(field, value) != value) {
            emit changed();
        }
    }

    Focus focus_;
    ClassIndex drawingClass_ = 1;
    ClassIndex otherClass_ = 0;
    ToolKind tool_ = ToolKind::Point;
    bool snapsToWholeNumbers_ = true;
};

} // namespace kernelscope
