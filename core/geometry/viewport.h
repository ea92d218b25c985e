#pragma once

#include "core/base/vec2.h"

namespace kernelscope {

/// A position on a picture, from its top left corner.
struct Pixel {
    double x = 0;
    double y = 0;
};

/// A picture's size in pixels, and the part of the plane that it shows.
struct Viewport {
    Box box;
    int width = 0;
    int height = 0;

    Vec2 unitsPerPixel() const { return {2 * box.half.x1 / width, 2 * box.half.x2 / height}; }
    Vec2 toPlane(Pixel p) const {
        const Vec2 unit = unitsPerPixel();
        return box.centre + Vec2{(p.x - width / 2.0) * unit.x1, (height / 2.0 - p.y) * unit.x2};
    }
    Pixel toPixel(Vec2 x) const {
        const Vec2 unit = unitsPerPixel();
        return {width / 2.0 + (x.x1 - box.centre.x1) / unit.x1,
                height / 2.0 - (x.x2 - box.centre.x2) / unit.x2};
    }
    bool isEmpty() const { return width <= 0 || height <= 0; }
    bool operator==(const Viewport&) const = default;
};

/// What the user chose to look at, whatever the size of the window.
struct Camera {
    Box wanted{{0, 0}, {2.1, 2.1}};
    bool equalScales = true;

    /// Shows all points. The scales are unequal only where equal ones would leave a sliver.
    static Camera fitting(std::span<const Vec2> points);

    Viewport viewport(int width, int height) const;
    /// `anchor` stays where it is on the picture. Stops short of where a double could not tell pixels apart.
    Camera zoomed(double factor, Vec2 anchor) const;
    Camera shifted(Vec2 by) const;
    /// For one from a file: no closer or further than zooming goes.
    Camera withinLimits() const;

    bool operator==(const Camera&) const = default;
};

} // namespace kernelscope
