#pragma once

#include "core/analysis/embedding.h"
#include "ui/paint/markers.h"
#include "ui/paint/page.h"
#include "ui/style/theme.h"

namespace kernelscope {

/// Where the viewer stands, in degrees, and how far the plane has lifted, from 0 to 1.
struct Pose {
    double turn = 0;
    double tilt = 0;
    double lift = 1;
};

/// Paints an embedding in parallel projection, so that parallel planes look parallel.
///
/// The level planes are parallel, so they cut space into slabs that can be painted from back to front.
class SpacePainter {
public:
    struct Subject {
        const Embedding& embedding;
        const Dataset& data;
        std::vector<Marker> markers; ///< one a point, without its place
        std::array<Formula, 3> names;
        bool margins = false;
        bool heightHasOwnUnit = false;
        bool trimsSheet =
            false; ///< corners that are far from every point are cut off, so that a cone has a round rim
    };

    SpacePainter(Subject subject, const QRectF& area, Pose pose, const Theme& theme);

    /// Lengths and right angles are true.
    bool hasEqualScales() const { return equalScales_; }
    const std::vector<Marker>& markers() const { return subject_.markers; }
    double markerRadius() const;
    void paint(Page& page) const;

private:
    /// A place in the box, with the model's f there.
    struct Vertex {
        Vec3 at;
        double f = 0;
        double inside = 1; ///< negative beyond the sheet's rim

        Vertex operator+(const Vertex& other) const {
            return {at + other.at, f + other.f, inside + other.inside};
        }
        Vertex operator-(const Vertex& other) const {
            return {at - other.at, f - other.f, inside - other.inside};
        }
        friend Vertex operator*(double factor, const Vertex& v) {
            return {factor * v.at, factor * v.f, factor * v.inside};
        }
    };
    using Cell = std::array<Vertex, 4>;

    double awayFromCentre(Vec2 x) const;
    void findRim();
    void fitBox();
    Vec3 inBox(const Vec3& p) const;
    Vertex lifted(const Vec3& p, Vec2 x) const;
    QPointF project(const Vec3& at) const;
    template <class Visitor>
    void forEachCell(Visitor visit) const;
    void paintBox(QPainter& painter) const;
    void paintAxis(QPainter& painter, std::size_t axis, Vec3 edge) const;
    void paintMesh(QPainter& painter) const;
    void paintSlab(Page& page, Interval slab) const;
    void paintPlane(QPainter& painter, const Hyperplane& plane, double level) const;
    void paintCut(QPainter& painter, double level) const;
    QColor colourOf(double f) const;

    const Theme& theme_;
    Subject subject_;
    QRectF area_;
    Pose pose_;
    Vec3 right_;
    Vec3 up_;
    Vec3 towardsEye_;
    Vec3 centre_;
    Vec3 unit_; ///< of each coordinate, in the box
    Vec3 half_; ///< the box runs from −half to half
    bool equalScales_ = true;
    double zoom_ = 1;
    double rim_ = 2; ///< in half sides of the sheet, whose corners are at √2
    std::vector<Vertex> nodes_;
    std::vector<Vertex> points_;
};

} // namespace kernelscope
