#pragma once

#include "core/data/dataset.h"

#include <QObject>

#include <utility>

namespace kernelscope {

enum class ToolKind { Point, Spray, Erase };

/// What the user is pointing at and drawing with. Views link through it, and undo leaves it alone.
class Selection : public QObject {
    Q_OBJECT

public:
    std::optional<PointId> point() const { return point_; }
    ClassIndex drawingClass() const { return drawingClass_; }
    ToolKind tool() const { return tool_; }

    void select(std::optional<PointId> point) { assign(point_, point); }
    void setDrawingClass(ClassIndex index) { assign(drawingClass_, index); }
    void setTool(ToolKind tool) { assign(tool_, tool); }

signals:
    void changed();

private:
    template <class T>
    void assign(T& field, const T& value) {
        if (std::exchange(field, value) != value) {
            emit changed();
        }
    }

    std::optional<PointId> point_;
    ClassIndex drawingClass_ = 1;
    ToolKind tool_ = ToolKind::Point;
};

} // namespace kernelscope
