#pragma once

#include "core/model/snapshot.h"
#include "core/model/step_charts.h"

#include <functional>
#include <variant>

namespace kernelscope {

/// The parts of a step in which a learner is shown one point. The model changes only with the last.
enum class Beat { Pick, Score, Verdict, Update };

/// The step that a story is asked about.
struct StepOnShow {
    std::size_t step = 0;
    const Snapshot& now;
    const Snapshot* before = nullptr; ///< null at step 0
    std::optional<Beat> beat;         ///< while the room goes beat by beat
    bool isLast = false;
    bool isSubject = false; ///< the step itself is of interest, and not just the model that it led to

    /// The step is still being revealed, and `now` is the model before it.
    bool isPending() const { return beat && beat != Beat::Update; }
};

/// A weight vector in the plane of the points.
struct WeightArrow {
    enum class Role { Before, Change, After };

    Role role = Role::After;
    Vec2 from;
    Vec2 to;
    Formula name;
};

struct LegendEntry {
    enum class Symbol { Margins, Tube, FreeRing, CappedRing };

    Symbol symbol = Symbol::Margins;
    std::string text;
};

/// What the canvas says and marks at one step.
struct CanvasStory {
    std::string headline; ///< what just happened. At the last step the verdict takes its place
    std::vector<std::string> counts;
    std::vector<std::size_t> currentPoints;
    std::vector<WeightArrow> arrows;
    std::vector<LegendEntry> legend;
};

/// One part of a step's arithmetic, written as a student would.
struct Card {
    std::string title;
    std::vector<Formula> lines;
    bool current = false; ///< the card that the step comes down to
};

/// How f at one place comes about, for a model that is no sum of kernels.
struct ProbeStory {
    Card card;                       ///< without lines if there is nothing to tell
    std::vector<std::size_t> points; ///< those that decide it, which the canvas joins to the probe
};

/// The latest steps, a row for each, as a book would list them.
struct StepTable {
    struct Row {
        std::vector<Formula> cells;
        bool changesModel = false;
    };
    std::vector<Formula> heading;
    std::vector<Row> rows;
};

/// Points by index. People see them numbered from 1.
struct PointList {
    std::vector<std::size_t> indices;
};

/// A text here is a remark in plain words, which no format needs to escape.
using ReportValue =
    std::variant<double, std::size_t, bool, std::vector<double>, Vec2, PointList, std::string_view>;

/// How a table writes numbers, and how it cuts a list short.
struct ValueStyle {
    std::string (*number)(double) = nullptr;
    std::size_t mostItems = 0;
    std::string_view ellipsis;
};

std::string valueText(const ReportValue& value, const ValueStyle& style);

/// A field of the report, or a column of its trace.
struct FieldName {
    std::string_view key; ///< in JSON; empty to leave it out there
    Formula title;        ///< for people; empty to leave it out there
};

struct ReportField {
    FieldName name;
    ReportValue value;
};

/// Gets the values of one step, in the order of the trace's columns.
using TraceVisitor = std::function<void(const std::vector<ReportValue>&)>;

/// The charts of a run, with their keys for the step of a snapshot. It may refer to the story that made it.
using Curves = std::function<StepCharts(const Snapshot&)>;

/// How a learner explains its run, as data that the window, the reports and the exports show.
/// Only the formula is required. Any thread may ask.
class Story {
public:
    virtual ~Story() = default;

    /// "f(x) = …"
    virtual Formula formula(const Snapshot& snapshot) const = 0;

    virtual CanvasStory onCanvas(const StepOnShow& /*shown*/) const { return {}; }
    virtual std::vector<Card> cards(const StepOnShow& /*shown*/) const { return {}; }
    virtual StepTable table(const StepOnShow& /*shown*/) const { return {}; }
    /// Further lines for the card that shows the formula.
    virtual std::vector<Formula> aboutModel(const StepOnShow& /*shown*/) const { return {}; }
    virtual ProbeStory atProbe(const Snapshot& /*snapshot*/, Vec2 /*x*/) const { return {}; }
    /// Null if there is nothing to plot. The work for the whole run is done once, in this call.
    virtual Curves curves(Monitor& /*monitor*/) const { return {}; }

    /// What the report has for this learner only.
    virtual std::vector<ReportField> reportFields(const Snapshot& /*snapshot*/) const { return {}; }
    /// The columns that follow the step's number.
    virtual std::vector<FieldName> traceColumns() const { return {}; }
    /// Visits steps 1 to `lastStep` in order.
    virtual void trace(std::size_t /*lastStep*/, const TraceVisitor& /*visit*/) const {}
    /// One of the values that the learner's row offers to lessons. Empty where there is none.
    virtual Formula lessonValue(std::string_view /*name*/, const Snapshot& /*snapshot*/,
                                Monitor& /*monitor*/) const {
        return {};
    }
};

} // namespace kernelscope
