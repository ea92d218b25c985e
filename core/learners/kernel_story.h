#pragma once

#include "core/learners/kernel_history.h"
#include "core/model/story.h"

namespace kernelscope {

/// What the stories of the kernel learners have in common. Their snapshots have `Weights`.
class KernelStory : public Story {
public:
    Formula formula(const Snapshot& snapshot) const override;
    /// The margin of the final model.
    CanvasStory onCanvas(const StepOnShow& shown) const override;
    std::vector<FieldName> traceColumns() const override;

protected:
    static void addMargin(CanvasStory& story, const Snapshot& snapshot);
    /// The values for the columns above.
    static std::vector<ReportValue> traceValues(const KernelHistory::Replayed& row, std::size_t points);
};

// These are the pieces that the cards are written with.

/// A symbol with a point's number as its subscript.
Formula ofPoint(const Formula& symbol, std::size_t point);
/// f(xᵢ)
Formula fAtPoint(std::size_t point);
/// "(a, b, c)"
template <class Item = double, class Write>
Formula tupleOf(const std::vector<Item>& items, Write write) {
    Formula inner;
    for (const Item& item : items) {
        inner += math::text(inner.empty() ? "" : ", ") + write(item);
    }
    return math::brackets(inner);
}
/// "before → after"
Formula changeOf(double before, double after);
/// The card of step 0, for a learner that starts with no weight.
Card zeroStartCard();

/// `count` of the numbers from 1 to `last`, or all of them, evenly and ending with `last`.
std::vector<std::size_t> evenly(std::size_t last, std::size_t count);
/// A value for each step from 0, as points of a chart. Of a long run it keeps the least and the greatest
/// value of each stretch, so that an oscillation still shows.
std::vector<Vec2> chartPoints(std::span<const double> values);

/// A chart cannot show more points than this.
inline constexpr std::size_t mostChartSamples = 400;

} // namespace kernelscope
