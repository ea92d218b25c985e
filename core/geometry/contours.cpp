#include "core/geometry/contours.h"

#include "core/geometry/level_sampler.h"

#include <algorithm>

// Marching squares on the pixel lattice, but only along the lines: the coarse grid finds one crossing of
// each, and the tracer follows it from there. So the cost grows with their length, not with the picture's
// area.
namespace kernelscope {
namespace {

struct Site {
    int x = 0;
    int y = 0;

    bool operator==(const Site&) const = default;
    Site operator+(Site other) const { return {x + other.x, y + other.y}; }
};

struct Sample {
    Site site;
    double value = 0;

    bool isAbove() const { return value > 0; }
};

/// Two neighbouring lattice points on different sides of the level.
struct Edge {
    Sample left;
    Sample right;

    Site ahead() const { return {right.site.y - left.site.y, left.site.x - right.site.x}; }
};

class Tracer {
public:
    Tracer(const Field& field, double level, const Monitor& monitor)
        : field_(field), level_(level), monitor_(monitor), sampler_(field, level),
          width_(field.cellColumns() * field.spacing()), height_(field.cellRows() * field.spacing()),
          crossed_(2 * static_cast<std::size_t>(width_) * static_cast<std::size_t>(height_)) {}

    std::vector<Polyline> trace() {
        for (int row = 0; row < field_.cellRows(); ++row) {
            monitor_.throwIfCancelled();
            const double* above = field_.nodeAddress(0, row - 1);
            const double* nodes = field_.nodeAddress(0, row);
            const double* below = field_.nodeAddress(0, row + 1);
            for (int column = 0; column < field_.cellColumns(); ++column) {
                // Most nodes are further from the level than from their neighbours, and give no hint.
                const double here = nodes[column];
                const double change = std::abs(nodes[column - 1] - here) +
                                      std::abs(nodes[column + 1] - here) + std::abs(above[column] - here) +
                                      std::abs(below[column] - here);
                if (!(2 * change < std::abs(here - level_))) {
                    seedAround(column, row);
                }
            }
        }
        seedThroughCorners();
        return std::move(lines_);
    }

private:
    /// What three nodes in a line say about the stretch around the middle one.
    struct Hint {
        bool crosses = false; ///< between the middle node and the next
        bool dips = false;    ///< towards the level, perhaps through it and back
    };

    Hint hint(int column, int row, Site along) {
        const double before = field_.node(column - along.x, row - along.y) - level_;
        const double here = field_.node(column, row) - level_;
        const double after = field_.node(column + along.x, row + along.y) - level_;
        const double size = std::abs(here);
        // Where a smooth f runs straight through the level, it does not come back.
        const bool runsThrough =
            isSmooth_ && 4 * std::abs(before + after - 2 * here) < std::abs(after - before);
        return {(here > 0) != (after > 0), !runsThrough && size <= std::abs(before) &&
                                               size <= std::abs(after) &&
                                               3 * size < std::abs(before) + std::abs(after) - size};
    }

    void seedAround(int column, int row) {
        const int spacing = field_.spacing();
        const Site node{column * spacing, row * spacing};
        const Hint across = hint(column, row, {1, 0});
        const Hint down = hint(column, row, {0, 1});
        if (!across.crosses && !across.dips && !down.crosses && !down.dips) {
            return;
        }
        if (isRoundOff(column, row)) {
            return;
        }
        if (across.dips && down.dips) {
            for (int y = 1 - spacing; y < spacing; y += 2) {
                scan(node + Site{-spacing, y}, {1, 0}, 2 * spacing);
            }
        }
        for (const auto& [line, along] : {std::pair(across, Site{1, 0}), std::pair(down, Site{0, 1})}) {
            if (line.dips) {
                scan(node + Site{-spacing * along.x, -spacing * along.y}, along, 2 * spacing);
            } else if (line.crosses) {
                bisect(node, along);
            }
        }
    }

    // Round-off changes sign from node to node, and must not be searched for lines.
    bool isRoundOff(int column, int row) {
        const auto vanishes = [&](int c, int r) {
            return std::abs(field_.node(c, r) - level_) <= sampler_.noise() &&
                   sampler_.exact(c * field_.spacing(), r * field_.spacing()) == 0;
        };
        return vanishes(column, row) && vanishes(column + 1, row) && vanishes(column, row + 1);
    }

    // A pointed peak can hide a small loop between the nodes.
    void seedThroughCorners() {
        for (const Vec2 corner : field_.detail().corners) {
            monitor_.throwIfCancelled();
            const Pixel centre = field_.viewport().toPixel(corner);
            if (centre.x >= 0 && centre.x < width_ - 1 && centre.y >= 0 && centre.y < height_ - 1) {
                const Site peak{static_cast<int>(centre.x) + 1, static_cast<int>(centre.y) + 1};
                const double nearby =
                    field_.node(peak.x / field_.spacing(), peak.y / field_.spacing()) - level_;
                if (sample(peak).isAbove() != (nearby > 0)) {
                    scan(peak + Site{-field_.spacing(), 0}, {1, 0}, 2 * field_.spacing());
                }
            }
        }
    }

    bool contains(Site site) const {
        return site.x >= 0 && site.y >= 0 && site.x < width_ && site.y < height_;
    }
    Sample sample(Site site) { return {site, sampler_(site.x, site.y)}; }

    void scan(Site from, Site along, int count) {
        std::optional<Sample> previous;
        for (Site site = from; count-- >= 0; site = site + along) {
            if (contains(site)) {
                const Sample current = sample(site);
                if (previous && previous->isAbove() != current.isAbove()) {
                    follow({*previous, current});
                }
                previous = current;
            }
        }
    }

    void bisect(Site node, Site along) {
        const auto at = [&](int steps) { return node + Site{steps * along.x, steps * along.y}; };
        int high = field_.spacing() - (contains(at(field_.spacing())) ? 0 : 1);
        for (int k = 0; k < high; ++k) {
            if (crossed_[indexOf(at(k), at(k + 1))]) {
                return;
            }
        }
        Edge ends{sample(node), sample(at(high))};
        if (ends.left.isAbove() == ends.right.isAbove()) {
            return;
        }
        for (int low = 0; high - low > 1;) {
            const int middle = (low + high) / 2;
            const Sample probe = sample(at(middle));
            const bool likeLeft = probe.isAbove() == ends.left.isAbove();
            (likeLeft ? low : high) = middle;
            (likeLeft ? ends.left : ends.right) = probe;
        }
        follow(ends);
    }

    std::size_t indexOf(Site a, Site b) const {
        const auto site = static_cast<std::size_t>(std::min(a.y, b.y)) * static_cast<std::size_t>(width_) +
                          static_cast<std::size_t>(std::min(a.x, b.x));
        return 2 * site + (a.x == b.x ? 1 : 0);
    }

    // Marks the edge, and says whether it is new.
    bool claim(const Edge& edge) {
        auto mark = crossed_[indexOf(edge.left.site, edge.right.site)];
        const bool fresh = !mark;
        mark = true;
        return fresh;
    }

    void follow(const Edge& seed) {
        if (!claim(seed)) {
            return;
        }
        Polyline line;
        if (!walk(seed, line)) {
            Polyline back;
            walk({seed.right, seed.left}, back);
            line.insert(line.begin(), back.rbegin(), back.rend());
        }
        for (const Polyline& piece : splitAtGaps(line, 3)) {
            lines_.push_back(simplified(piece, 0.05));
        }
    }

    // Returns true if the line closed, false if it left the picture.
    bool walk(Edge edge, Polyline& line) {
        for (bool fresh = true;; fresh = claim(edge)) {
            addCrossing(edge, line);
            const Site ahead = edge.ahead();
            if (!fresh || !contains(edge.left.site + ahead)) {
                return !fresh;
            }
            const Edge far{sample(edge.left.site + ahead), sample(edge.right.site + ahead)};
            bool turnLeft = far.left.isAbove() != edge.left.isAbove();
            const bool turnRight = far.right.isAbove() != edge.right.isAbove();
            if (turnLeft && turnRight) {
                turnLeft = passSaddle(edge, far, line);
            }
            if (turnLeft) {
                edge.right = far.left;
            } else if (turnRight) {
                edge.left = far.right;
            } else {
                edge = far;
            }
        }
    }

    // Two lines enter this cell. If they pass within a third of a pixel of the bilinear saddle, they cross
    // there. Returns whether the corner on the left is cut off from the one opposite.
    static bool passSaddle(const Edge& near, const Edge& far, Polyline& line) {
        const double twist = near.left.value - near.right.value - far.left.value + far.right.value;
        const double across = (near.left.value - far.left.value) / twist;
        const double along = (near.left.value - near.right.value) / twist;
        const double saddle = near.left.value - along * across * twist;
        if (std::abs(saddle) < 0.05 * std::abs(twist) && near.left.value * near.right.value != 0) {
            const Site a = near.left.site;
            line.push_back(Field::toPixel(a.x + across * (near.right.site.x - a.x) + along * near.ahead().x,
                                          a.y + across * (near.right.site.y - a.y) + along * near.ahead().y));
        }
        return (saddle > 0) != near.left.isAbove();
    }

    // An edge that ends on an exact zero or an overflow is no change of sign, and gets no point.
    void addCrossing(const Edge& edge, Polyline& line) {
        double a = edge.left.value;
        double b = edge.right.value;
        if (a == 0 || b == 0 || !std::isfinite(a - b)) {
            return;
        }
        const Site from = edge.left.site;
        const Site to = edge.right.site;
        const auto at = [&](double t) {
            return Pixel{from.x + t * (to.x - from.x), from.y + t * (to.y - from.y)};
        };
        Interval span{0, 1};
        // A kernel this narrow, or a jump, is far from linear even within a pixel.
        for (int halvings = field_.spacing() <= 2 || field_.detail().jumps ? 2 : 0; halvings > 0;
             --halvings) {
            const double middle = (span.low + span.high) / 2;
            const double value = sampler_.exact(at(middle).x, at(middle).y);
            const bool likeLeft = (value > 0) == (a > 0) && value != 0;
            (likeLeft ? span.low : span.high) = middle;
            (likeLeft ? a : b) = value;
        }
        const Pixel crossing = at(span.low + (span.high - span.low) * a / (a - b));
        line.push_back(Field::toPixel(crossing.x, crossing.y));
    }

    const Field& field_;
    double level_;
    const Monitor& monitor_;
    LevelSampler sampler_;
    int width_;
    int height_;
    bool isSmooth_ = field_.spacing() >= 8 && field_.detail().corners.empty() && !field_.detail().jumps;
    std::vector<bool> crossed_;
    std::vector<Polyline> lines_;
};

// The least |f| between two pixels, by ternary search. It counts if the model calls it 0.
std::optional<Pixel> zeroBetween(const Field& field, Pixel low, Pixel high) {
    const auto part = [&](double t) {
        return Pixel{low.x + t * (high.x - low.x), low.y + t * (high.y - low.y)};
    };
    const auto size = [&field](Pixel p) { return std::abs(field.model()(field.viewport().toPlane(p))); };
    const double atEnds = size(low) + size(high);
    for (int round = 0; round < 40; ++round) {
        const Pixel first = part(1.0 / 3);
        const Pixel second = part(2.0 / 3);
        if (size(first) < size(second)) {
            high = second;
        } else {
            low = first;
        }
    }
    // The search narrows to 1e-7 of the span, where a double zero leaves less than this share of f.
    constexpr double touching = 1e-11;
    return size(low) < touching * atEnds ? std::optional(low) : std::nullopt;
}

} // namespace

std::vector<Polyline> traceContours(const Field& field, double level, const Monitor& monitor) {
    return field.model().isConstant() || field.isTooFine() ? std::vector<Polyline>()
                                                           : Tracer(field, level, monitor).trace();
}

std::vector<Polyline> traceBoundary(const Field& field, const Monitor& monitor) {
    const double tieLevel = field.detail().tieLevel;
    std::vector<Polyline> lines = traceContours(field, tieLevel, monitor);
    if (tieLevel > 0) {
        std::ranges::move(traceContours(field, -tieLevel, monitor), std::back_inserter(lines));
    }
    return lines;
}

std::vector<Pixel> touchingPoints(const Field& field) {
    std::vector<Pixel> most;
    if (!field.detail().isPolynomial || field.model().isConstant()) {
        return most;
    }
    const int spacing = field.spacing();
    for (const Site along : {Site{1, 0}, Site{0, 1}}) {
        std::vector<Pixel> found;
        for (int r = 0; r < field.cellRows(); ++r) {
            for (int c = 0; c < field.cellColumns(); ++c) {
                const double here = std::abs(field.node(c, r));
                const Site low{c - along.x, r - along.y};
                const Site high{c + along.x, r + along.y};
                if (here >= std::abs(field.node(low.x, low.y)) ||
                    here > std::abs(field.node(high.x, high.y))) {
                    continue;
                }
                if (const auto zero = zeroBetween(field, Field::toPixel(low.x * spacing, low.y * spacing),
                                                  Field::toPixel(high.x * spacing, high.y * spacing))) {
                    found.push_back(*zero);
                }
            }
        }
        most = found.size() > most.size() ? found : most;
    }
    return most;
}

} // namespace kernelscope
