#include "ui/views/common/shown_points.h"

#include "ui/paint/strokes.h"

#include <map>
#include <unordered_map>

namespace kernelscope {
namespace {

/// Finds a point of the document in the frame's scene. They differ only for the moment after an edit.
class FrameIndex {
public:
    explicit FrameIndex(const std::vector<Point>& framePoints) : points_(framePoints) {}

    std::optional<std::size_t> find(std::size_t likely, PointId id) {
        if (likely < points_.size() && points_[likely].id == id) {
            return likely;
        }
        for (std::size_t i = byId_.size(); i < points_.size(); ++i) {
            byId_[points_[i].id] = i;
        }
        const auto found = byId_.find(id);
        return found == byId_.end() ? std::nullopt : std::optional(found->second);
    }

private:
    const std::vector<Point>& points_;
    std::unordered_map<PointId, std::size_t> byId_;
};

} // namespace

bool showsClasses(const Dataset& data, const Frame* frame) {
    return data.hasLabels() && (frame == nullptr || frame->run().rules.task != Task::Regression);
}

Marker markerOf(const Frame& frame, std::size_t index) {
    const Run& run = frame.run();
    Marker marker{{}, run.scene.data.points()[index].classIndex};
    if (run.rules.task == Task::Regression || run.scene.data.classes()[marker.classIndex].empty()) {
        marker.fill = Fill::Neutral;
    }
    if (frame.vote) {
        marker.wrong = frame.vote->predicted[index] != marker.classIndex;
    }
    if (!frame.now) {
        return marker;
    }
    if (const double coef = frame.now->dual ? frame.now->weights->coef[index] : 0; coef != 0) {
        marker.support = frame.now->dual->caps.isReachedBy(coef) ? Support::AtCost : Support::Free;
    }
    // Beat by beat, the room finds the mistakes, so only a verdict puts a cross.
    const bool withheld =
        frame.request.beat && !frame.isLast() &&
        (frame.request.beat != Beat::Verdict || std::ranges::count(frame.story.currentPoints, index) == 0);
    marker.wrong = frame.now->wrong[index] && !withheld && !frame.request.overlays.bare;
    return marker;
}

ShownPoints::ShownPoints(const Dataset& data, const Frame* frame, const Viewport& viewport)
    : radius(markerRadius(data.size())) {
    const bool hasModel = frame != nullptr && (frame->now || frame->vote);
    const Dataset& trained = frame != nullptr ? frame->run().scene.data : data;
    const bool onlyPair = data.hasManyClasses() && !trained.hasManyClasses();
    FrameIndex frameIndex(hasModel ? frame->run().scene.data.points() : data.points());
    const bool classed = showsClasses(data, frame);
    const Fill fill = classed ? Fill::Solid : Fill::Neutral;
    markers.reserve(data.size());
    shown.reserve(data.size());
    for (std::size_t i = 0; i < data.size(); ++i) {
        const Point& point = data.points()[i];
        const Pixel p = viewport.toPixel(point.position);
        if (!(p.x > -radius && p.y > -radius && p.x < viewport.width + radius &&
              p.y < viewport.height + radius)) {
            ++outOfView;
            continue;
        }
        const std::optional<std::size_t> known = hasModel ? frameIndex.find(i, point.id) : std::nullopt;
        const Marker judged = known ? markerOf(*frame, *known) : Marker();
        markers.push_back({{p.x, p.y},
                           point.classIndex,
                           judged.support,
                           judged.wrong,
                           onlyPair && !trained.sides().holds(point.classIndex) ? Fill::Faded : fill});
        shown.push_back({i, known});
    }
    fanOutStacks(data);
    const bool scored = frame != nullptr && frame->testScore.wrong.size() == trained.testPoints().size() &&
                        (frame->now || frame->vote);
    const std::vector<Point>& tests = (scored && data.liesInPlane() ? trained : data).testPoints();
    for (std::size_t i = 0; i < tests.size(); ++i) {
        if (const Pixel p = viewport.toPixel(tests[i].position); isInView(viewport, toPoint(p))) {
            testMarkers.push_back({{p.x, p.y},
                                   tests[i].classIndex,
                                   Support::None,
                                   scored && frame->testScore.wrong[i],
                                   classed ? Fill::Hollow : Fill::NeutralHollow});
        }
    }
}

// Among a few points, two on the same pixel or so hide each other as well as two at the very same place.
void ShownPoints::fanOutStacks(const Dataset& data) {
    std::vector<Vec2> places(shown.size());
    for (std::size_t k = 0; k < shown.size(); ++k) {
        places[k] = data.points()[shown[k].index].position;
        for (std::size_t earlier = 0; data.size() <= 40 && earlier < k; ++earlier) {
            if (QLineF(markers[k].centre, markers[earlier].centre).length() < 2) {
                places[k] = places[earlier];
            }
        }
    }
    std::map<std::size_t, Stack> byFirst;
    const std::vector<std::size_t> first = firstAtSamePlace(places);
    for (std::size_t k = 0; k < first.size(); ++k) {
        if (first[k] != k) {
            byFirst.try_emplace(first[k], Stack{first[k]}).first->second.push_back(k);
        }
    }
    for (auto& [key, stack] : byFirst) {
        // The last is painted on top. Its own class peeps out on one side, the other class on the other.
        std::ranges::reverse(stack);
        const ClassIndex top = markers[stack.front()].classIndex;
        for (std::size_t depth = 1; depth < stack.size(); ++depth) {
            Marker& marker = markers[stack[depth]];
            const double shift = (marker.classIndex == top ? 0.55 : -0.75) * radius;
            marker.centre += QPointF(shift, shift);
        }
        stacks.push_back(std::move(stack));
    }
}

} // namespace kernelscope
