#include "ui/panes/setup.h"

#include "ui/panes/view_catalog.h"

#include <QCoreApplication>

namespace kernelscope {

bool ViewSpec::hasProbeView() const {
    const auto needsProbe = [](const std::optional<View>& view) { return view && view->type().needsProbe; };
    return canvas.isOn("distance") || needsProbe(tab) || std::ranges::any_of(panes, needsProbe);
}

Focus ViewSpec::focusIn(const Dataset& data) const {
    const auto id = [&data](std::size_t index) { return data.points()[index].id; };
    return {selected ? std::optional(id(*selected)) : std::nullopt,
            cell ? std::optional(PointPair(id(cell->front()), id(cell->back()))) : std::nullopt};
}

Setup captureSetup(Session& session) {
    const ViewState& views = session.views();
    Setup setup{*session.document().comparison(),
                {.activePane = session.document().activePane(),
                 .canvas = views.chosen(canvasView()),
                 .probe = session.shownProbe(),
                 .probeItem = views.probeItem(),
                 .selected = session.selectedIndex(),
                 .trial = views.trial()}};
    const Dataset& data = setup.scene.data;
    if (const Playback& playback = session.playback(); !playback.staysAtEnd() || playback.ghostStep()) {
        setup.step = playback.step();
    }
    for (std::size_t pane = 0; pane < setup.paneCount(); ++pane) {
        if (!views.inPane(pane).isCanvas()) {
            setup.panes[pane] = views.chosen(views.inPane(pane));
        }
    }
    if (views.tab() != nullptr) {
        setup.tab = views.chosen(*views.tab());
    }
    setup.pins.assign(session.pins().all().begin(), session.pins().all().end());
    if (const auto pair = session.selection().focus().chosenPair) {
        const auto row = data.indexOf(pair->first);
        const auto column = data.indexOf(pair->second);
        setup.cell = row && column ? std::optional(std::array{*row, *column}) : std::nullopt;
    }
    if (std::ranges::count(data.classPairs(), views.pair()) > 0) {
        setup.pair = views.pair();
    }
    if (views.camera() != Camera::fitting(data.allPositions())) {
        setup.camera = views.camera();
    }
    return setup;
}

void applyViewSpec(const ViewSpec& spec, Session& session) {
    session.document().activate(spec.activePane);
    const Dataset& data = session.document().scene().data;
    session.pins().clear();
    for (const ModelChoice& pin : spec.pins) {
        session.pins().add(pin);
    }
    session.selection().setTool(spec.probeTool ? ToolKind::Probe : ToolKind::Point);
    session.selection().setFocus(spec.focusIn(data));
    ViewState& views = session.views();
    for (const std::optional<View>& view :
         {std::optional(spec.canvas), spec.tab, spec.panes[0], spec.panes[1]}) {
        if (view) {
            views.setSettings(*view);
        }
    }
    views.showTab(spec.tab ? &spec.tab->type() : nullptr);
    for (std::size_t pane = 0; pane < mostPanes; ++pane) {
        views.fillPane(pane, spec.panes[pane].value_or(spec.canvas).type());
    }
    views.setProbe(spec.probe);
    views.setProbeItem(spec.probeItem);
    views.setTrial(spec.trial);
    views.setPair(spec.pair);
    views.setCamera(spec.cameraOn(data));
}

void applySetup(const Setup& setup, std::optional<Moment> moment, Stride stride, Session& session) {
    session.changeSlide([&] {
        session.pins().clear();
        session.document().editComparison(QCoreApplication::translate("Lesson", "Show Slide"),
                                          [&setup](Comparison& comparison) { comparison = setup; });
        applyViewSpec(setup, session);
        session.playback().setStride(stride);
        moment ? session.playback().arriveAt(*moment) : session.playback().toEnd();
    });
}

} // namespace kernelscope
