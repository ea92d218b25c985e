#include "ui/paint/space_painter.h"

#include "core/geometry/clip.h"
#include "ui/paint/ticks.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"

#include <numbers>

namespace kernelscope {

namespace {

constexpr std::size_t mostStems = 20;

Vec3 normalised(const Vec3& v) {
    return (1 / std::max(std::sqrt(dot(v, v)), leastDivisor)) * v;
}

} // namespace

SpacePainter::SpacePainter(Subject subject, const QRectF& area, Pose pose, const Theme& theme)
    : theme_(theme), subject_(std::move(subject)), area_(area), pose_(pose) {
    const double turn = pose.turn * std::numbers::pi / 180;
    const double tilt = pose.tilt * std::numbers::pi / 180;
    right_ = {std::cos(turn), std::sin(turn), 0};
    towardsEye_ = {std::cos(tilt) * std::sin(turn), -std::cos(tilt) * std::cos(turn), std::sin(tilt)};
    up_ = cross(towardsEye_, right_);
    findRim();
    fitBox();
    // By the circle that the box sweeps, so that turning it does not change its size.
    const double radius = std::hypot(half_[0], half_[1]);
    const double height = radius * std::abs(std::sin(tilt)) + half_[2] * std::cos(tilt);
    zoom_ = std::min((area.width() / 2 - 22) / radius, (area.height() / 2 - 34) / height);

    const Embedding& embedding = subject_.embedding;
    for (std::size_t k = 0; k < embedding.nodes.size(); ++k) {
        nodes_.push_back(lifted(embedding.nodes[k],
                                embedding.grid.node(k % embedding.grid.columns, k / embedding.grid.columns)));
    }
    for (std::size_t i = 0; i < embedding.points.size(); ++i) {
        points_.push_back(lifted(embedding.points[i], subject_.data.points()[i].position));
        subject_.markers[i].centre = project(points_.back().at);
    }
}

double SpacePainter::awayFromCentre(Vec2 x) const {
    const Grid& grid = subject_.embedding.grid;
    const double half = static_cast<double>(grid.columns - 1) / 2;
    return std::hypot((x.x1 - grid.first.x1) / (grid.step.x1 * half) - 1,
                      (x.x2 - grid.first.x2) / (grid.step.x2 * half) - 1);
}

// With a point near a corner, the sheet stays square.
void SpacePainter::findRim() {
    double furthest = 0;
    for (const Point& point : subject_.data.points()) {
        furthest = std::max(furthest, awayFromCentre(point.position));
    }
    if (subject_.trimsSheet && !subject_.data.isOnLine() && furthest > 0.5 && furthest < 1.05) {
        rim_ = 1.06 * furthest;
    }
}

void SpacePainter::fitBox() {
    const Embedding& embedding = subject_.embedding;
    Vec3 low = embedding.points.front();
    Vec3 high = low;
    std::vector<Vec3> sheet;
    for (std::size_t k = 0; k < embedding.nodes.size(); ++k) {
        if (awayFromCentre(embedding.grid.node(k % embedding.grid.columns, k / embedding.grid.columns)) <=
            rim_) {
            sheet.push_back(embedding.nodes[k]);
        }
    }
    for (const std::vector<Vec3>* places : {&embedding.points, &std::as_const(sheet), &embedding.corners}) {
        for (const Vec3& p : *places) {
            for (std::size_t axis = 0; axis < 3; ++axis) {
                low[axis] = std::min(low[axis], p[axis]);
                high[axis] = std::max(high[axis], p[axis]);
            }
        }
    }
    // A level plane belongs in the picture even while every point is on one side of it.
    if (const auto& plane = embedding.plane;
        plane && plane->normal[0] == 0 && plane->normal[1] == 0 && plane->offset == 0) {
        low[2] = std::min(low[2], 0.0);
        high[2] = std::max(high[2], 0.0);
    }
    centre_ = 0.5 * (low + high);
    const Vec3 extent = 0.5 * (high - low);
    const double longest =
        std::max({extent[0], extent[1], subject_.heightHasOwnUnit ? 0 : extent[2], leastDivisor});
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const bool own = axis == 2 && subject_.heightHasOwnUnit;
        // An axis below this share of the longest is flat, and stretching it would show only round-off.
        constexpr double leastExtent = 1e-9;
        const bool stretched = extent[axis] > leastExtent * longest && extent[axis] < longest / 20;
        unit_[axis] = (own || stretched) && extent[axis] > 0 ? 0.7 / extent[axis] : 1 / longest;
        half_[axis] = std::max(extent[axis] * unit_[axis], 0.3);
        equalScales_ = equalScales_ && (own || !stretched);
    }
}

Vec3 SpacePainter::inBox(const Vec3& p) const {
    return {(p[0] - centre_[0]) * unit_[0], (p[1] - centre_[1]) * unit_[1], (p[2] - centre_[2]) * unit_[2]};
}

SpacePainter::Vertex SpacePainter::lifted(const Vec3& p, Vec2 x) const {
    const Grid& grid = subject_.embedding.grid;
    const auto cells = static_cast<double>(grid.columns - 1);
    const Vec3 flat{half_[0] * (2 * (x.x1 - grid.first.x1) / (grid.step.x1 * cells) - 1),
                    half_[1] * (2 * (x.x2 - grid.first.x2) / (grid.step.x2 * cells) - 1),
                    std::clamp(-centre_[2] * unit_[2], -half_[2], half_[2])};
    const auto& plane = subject_.embedding.plane;
    const double f = plane ? (*plane)(p) : 0;
    const double size = plane
                            ? std::abs(plane->normal[0] / unit_[0]) + std::abs(plane->normal[1] / unit_[1]) +
                                  std::abs(plane->normal[2] / unit_[2])
                            : 0;
    // A place this close to the plane is on it, so that round-off does not choose its colour.
    constexpr double onPlane = 1e-12;
    return {flat + pose_.lift * (inBox(p) - flat), std::abs(f) <= onPlane * size ? 0 : f,
            rim_ - awayFromCentre(x)};
}

QPointF SpacePainter::project(const Vec3& at) const {
    return area_.center() + zoom_ * QPointF(dot(at, right_), -dot(at, up_)) + QPointF(8, -10);
}

double SpacePainter::markerRadius() const {
    return std::min(0.8 * kernelscope::markerRadius(points_.size()), 7.5);
}

QColor SpacePainter::colourOf(double f) const {
    return subject_.embedding.plane ? theme_.classColour(subject_.data.classOfSign(f)) : theme_.ghost;
}

template <class Visitor>
void SpacePainter::forEachCell(Visitor visit) const {
    const std::size_t columns = subject_.embedding.grid.columns;
    for (std::size_t k = 0; k + columns < nodes_.size(); ++k) {
        if (k % columns + 1 < columns) {
            visit(Cell{nodes_[k], nodes_[k + 1], nodes_[k + columns + 1], nodes_[k + columns]});
        }
    }
}

void SpacePainter::paint(Page& page) const {
    QPainter& painter = page.painter();
    paintBox(painter);
    paintMesh(painter);
    const auto& plane = subject_.embedding.plane;
    std::vector<double> levels{-infinity, infinity};
    if (plane) {
        levels = subject_.margins ? std::vector<double>{-infinity, -1, 0, 1, infinity}
                                  : std::vector<double>{-infinity, 0, infinity};
        const Vec3 gradient{plane->normal[0] / unit_[0], plane->normal[1] / unit_[1],
                            plane->normal[2] / unit_[2]};
        if (dot(gradient, towardsEye_) < 0) {
            std::ranges::reverse(levels);
        }
    }
    for (std::size_t k = 1; k < levels.size(); ++k) {
        paintSlab(page, {std::min(levels[k - 1], levels[k]), std::max(levels[k - 1], levels[k])});
        if (plane && k + 1 < levels.size()) {
            // Half lifted, the surface is in no feature space, and no plane is the model's.
            if (pose_.lift == 1) {
                paintPlane(painter, *plane, levels[k]);
            }
            paintCut(painter, levels[k]);
        }
    }
}

void SpacePainter::paintBox(QPainter& painter) const {
    painter.setPen(QPen(theme_.rule, 1));
    for (std::size_t axis = 0; axis < 3; ++axis) {
        std::optional<Vec3> named;
        // The upright axis is written on the leftmost edge, and the others on the nearer edge of the floor.
        const auto merit = [&](const Vec3& edge) { return axis == 2 ? -dot(edge, right_) : -dot(edge, up_); };
        for (const auto& [first, second] : {std::pair(-1, -1), {-1, 1}, {1, -1}, {1, 1}}) {
            Vec3 edge{};
            edge[(axis + 1) % 3] = first * half_[(axis + 1) % 3];
            edge[(axis + 2) % 3] = second * half_[(axis + 2) % 3];
            Vec3 along{};
            along[axis] = half_[axis];
            painter.setPen(QPen(theme_.rule, 1));
            painter.drawLine(project(edge - along), project(edge + along));
            named = !named || merit(edge) > merit(*named) ? edge : *named;
        }
        if (pose_.lift == 1 && named) {
            paintAxis(painter, axis, *named);
        }
    }
}

void SpacePainter::paintAxis(QPainter& painter, std::size_t axis, Vec3 edge) const {
    Vec3 along{};
    along[axis] = half_[axis];
    const QLineF line(project(edge - along), project(edge + along));
    if (line.length() < 30 || subject_.names[axis].empty()) {
        return;
    }
    QPointF outward = QPointF(-line.dy(), line.dx()) / line.length();
    outward *= QPointF::dotProduct(outward, line.center() - project({})) < 0 ? -1 : 1;
    const auto write = [&](const Formula& formula, QPointF at, int size, const QColor& colour) {
        const Typeset typeset(formula, size);
        QRectF rect({}, typeset.size());
        rect.moveCenter(at + QPointF(outward.x() * rect.width() / 2, outward.y() * rect.height() / 2));
        rect.moveLeft(std::clamp(rect.left(), area_.left() + 3,
                                 std::max(area_.left() + 3, area_.right() - 3 - rect.width())));
        typeset.paint(painter, rect.topLeft(), colour);
    };
    painter.setPen(QPen(theme_.ghost, 1));
    painter.drawLine(line);
    const double reach = half_[axis] / unit_[axis];
    for (const Tick& tick : evenTicks({centre_[axis] - 0.9 * reach, centre_[axis] + 0.9 * reach},
                                      std::max(line.length() < 70 ? 2.5 : 4.0, line.length() / 45))) {
        const QPointF at = line.pointAt(0.5 + (tick.value - centre_[axis]) / (2 * reach));
        painter.setPen(QPen(theme_.ghost, 1));
        painter.drawLine(at, at + 3 * outward);
        write(math::text(tick.text.toStdString()), at + 4 * outward, 13, theme_.muted);
    }
    if (axis == 2) {
        outward = {0.4, -1};
    }
    write(subject_.names[axis], axis == 2 ? line.p2() + QPointF(-14, -6) : line.center() + 20 * outward, 17,
          theme_.ink);
}

void SpacePainter::paintMesh(QPainter& painter) const {
    const std::size_t side = subject_.embedding.grid.columns;
    const std::size_t every = side > 25 ? 4 : 2;
    QList<QLineF> lines;
    const auto add = [&](const Vertex& from, const Vertex& to) {
        if (from.inside >= 0 || to.inside >= 0) {
            const auto kept = [&](const Vertex& end) {
                return end.inside >= 0 ? end : from + (from.inside / (from.inside - to.inside)) * (to - from);
            };
            lines << QLineF(project(kept(from).at), project(kept(to).at));
        }
    };
    for (std::size_t across = 0; across < side; across += every) {
        for (std::size_t k = 1; k < side; ++k) {
            add(nodes_[across * side + k - 1], nodes_[across * side + k]);
            add(nodes_[(k - 1) * side + across], nodes_[k * side + across]);
        }
    }
    painter.setPen(QPen(theme::translucent(theme_.ink, 38), 0.7, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines);
}

// The surface is see-through and its points come after it, so no point is ever hidden.
void SpacePainter::paintSlab(Page& page, Interval slab) const {
    QPainter& painter = page.painter();
    painter.setRenderHint(QPainter::Antialiasing, false); // or seams would show between the cells
    painter.setPen(Qt::NoPen);
    const QColor colour = colourOf(slab.high > 0 ? 1 : -1);
    const double strength = slab.low == -infinity || slab.high == infinity ? 1 : 0.6;
    const auto inside = [slab](const Vertex& v) { return v.f >= slab.low && v.f <= slab.high; };
    QPolygonF outline;
    const auto fill = [&](std::span<const Vertex> corners, const Cell& cell) {
        outline.clear();
        for (const Vertex& corner : corners) {
            outline << project(corner.at);
        }
        // A film looks denser where it is seen edge on.
        const double facing =
            std::abs(dot(normalised(cross(cell[2].at - cell[0].at, cell[3].at - cell[1].at)), towardsEye_));
        painter.setBrush(theme::translucent(colour, qRound(strength * (88 - 50 * facing))));
        painter.drawConvexPolygon(outline);
    };
    forEachCell([&](const Cell& cell) {
        const auto [low, high] = std::minmax({cell[0].f, cell[1].f, cell[2].f, cell[3].f});
        if (std::ranges::all_of(cell, [&](const Vertex& v) { return inside(v) && v.inside >= 0; })) {
            fill(cell, cell);
        } else if ((high > slab.low && low < slab.high) || std::ranges::all_of(cell, inside)) {
            const std::vector<Vertex> above = clipped(
                clipped(std::vector(cell.begin(), cell.end()), [](const Vertex& v) { return v.inside; }),
                [slab](const Vertex& v) { return v.f - slab.low; });
            fill(clipped(above, [slab](const Vertex& v) { return slab.high - v.f; }), cell);
        }
    });
    painter.setRenderHint(QPainter::Antialiasing);

    std::vector<Marker> markers;
    for (std::size_t i = 0; i < points_.size(); ++i) {
        if (inside(points_[i])) {
            markers.push_back(subject_.markers[i]);
            if (points_.size() <= mostStems) {
                const Vec3 foot{points_[i].at[0], points_[i].at[1],
                                std::clamp(-centre_[2] * unit_[2], -half_[2], half_[2])};
                painter.setPen(QPen(theme_.muted, 1.2, Qt::DotLine));
                painter.drawLine(project(foot), markers.back().centre);
            }
        }
    }
    paintManyMarkers(page, markers, markerRadius(), points_.size());
}

void SpacePainter::paintPlane(QPainter& painter, const Hyperplane& plane, double level) const {
    const Vec3 gradient{plane.normal[0] / unit_[0], plane.normal[1] / unit_[1], plane.normal[2] / unit_[2]};
    const Vec3 normal = normalised(gradient);
    const Vec3 nearest = ((level - plane(centre_)) / dot(gradient, normal)) * normal;
    const Vec3 a = 3 * normalised(cross(normal, std::abs(normal[2]) < 0.9 ? Vec3{0, 0, 1} : Vec3{1, 0, 0}));
    const Vec3 b = cross(normal, a);
    // A plane that lies in a wall of the box must not be clipped away by round-off.
    constexpr double wallSlack = 1e-9;
    std::vector<Vec3> corners{nearest + a + b, nearest + a - b, nearest - a - b, nearest - a + b};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        for (const double side : {-1, 1}) {
            corners =
                clipped(corners, [&](const Vec3& p) { return half_[axis] + wallSlack - side * p[axis]; });
        }
    }
    QPolygonF outline;
    for (const Vec3& corner : corners) {
        outline << project(corner);
    }
    if (level == 0) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::translucent(theme::mixed(theme_.paper, theme_.ghost, 0.35), 105));
        painter.drawConvexPolygon(outline);
        painter.setRenderHint(QPainter::Antialiasing);
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(level == 0 ? QPen(theme_.ink, 1.3) : QPen(colourOf(level), 1, Qt::DashLine));
    for (qsizetype k = 0; k < outline.size(); ++k) {
        painter.drawLine(outline[k], outline[(k + 1) % outline.size()]);
    }
}

// Where the plane cuts the surface: the canvas's boundary or margin, lifted.
void SpacePainter::paintCut(QPainter& painter, double level) const {
    QList<QLineF> lines;
    forEachCell([&](const Cell& cell) {
        const auto [low, high] = std::minmax({cell[0].f, cell[1].f, cell[2].f, cell[3].f});
        if (cell[0].inside + cell[2].inside < 0) {
            return;
        }
        QPolygonF ends;
        for (std::size_t k = 0; low <= level && high > level && k < 4; ++k) {
            const Vertex& from = cell[k];
            const Vertex& to = cell[(k + 1) % 4];
            if (low == level && from.f == level && to.f == level) {
                ends << project(from.at) << project(to.at);
            } else if (low < level && (from.f > level) != (to.f > level)) {
                ends << project(from.at + ((level - from.f) / (to.f - from.f)) * (to.at - from.at));
            }
        }
        for (qsizetype k = 1; k < ends.size(); k += 2) {
            const QLineF line(ends[k - 1], ends[k]);
            lines << (level == 0 ? line : QLineF(line.pointAt(0.2), line.pointAt(0.8)));
        }
    });
    painter.setPen(level == 0 ? QPen(theme_.ink, 2, Qt::SolidLine, Qt::SquareCap)
                              : QPen(colourOf(level), 1, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines);
}

} // namespace kernelscope
