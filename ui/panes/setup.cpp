#include "ui/panes/setup.h"

#include "ui/session/session.h"
#include "ui/views/canvas/decision_view.h"

namespace kernelscope {

Setup captureSetup(Session& session, const DecisionView& canvas) {
    const ViewState& views = session.views();
    const auto chosen = [&views](const CatalogEntry& entry) {
        View view(static_cast<const ViewType&>(entry));
        static_cast<Settings&>(view) = views.settingsOf(entry);
        return view;
    };
    const Playback& playback = session.playback();
    const Dataset& data = session.document().scene().data;
    Setup setup{.scene = session.document().scene(),
                .step = playback.staysAtEnd() && !playback.ghostStep() ? std::nullopt
                                                                       : std::optional(playback.step()),
                .canvas = chosen(canvasView()),
                .view = views.tab() != nullptr ? std::optional(chosen(*views.tab())) : std::nullopt,
                .probe = canvas.shownProbe(),
                .selected = session.selectedIndex(),
                .trial = views.trial(),
                .pair =
                    std::ranges::count(data.classPairs(), views.pair()) > 0 ? views.pair() : std::nullopt};
    for (const Pin& pin : session.pins().all()) {
        setup.pins.push_back({pin.kernel, pin.learner});
    }
    if (const auto pair = session.selection().focus().chosenPair) {
        const auto row = data.indexOf(pair->first);
        const auto column = data.indexOf(pair->second);
        setup.cell = row && column ? std::optional(std::array{*row, *column}) : std::nullopt;
    }
    if (canvas.camera() != Camera::fitting(data.allPositions())) {
        setup.camera = canvas.camera();
    }
    return setup;
}

void applySetup(const Setup& setup, std::optional<Moment> moment, Stride stride, Session& session,
                DecisionView& canvas) {
    session.changeSlide([&] {
        session.pins().clear();
        session.document().edit(QCoreApplication::translate("Lesson", "Show Slide"),
                                [&setup](Scene& scene) { scene = setup.scene; });
        for (const PinnedChoice& pin : setup.pins) {
            session.pins().add(pin.kernel, pin.learner);
        }
        session.selection().setTool(ToolKind::Point);
        session.selection().setFocus(setup.focusIn(session.document().scene().data));
        ViewState& views = session.views();
        views.setSettings(setup.canvas);
        if (setup.view) {
            views.setSettings(*setup.view);
        }
        views.showTab(setup.view ? &setup.view->entry() : nullptr);
        views.setProbe(setup.probe);
        views.setTrial(setup.trial);
        views.setPair(setup.pair);
        canvas.setCamera(setup.shownCamera());
        session.playback().setStride(stride);
        moment ? session.playback().arriveAt(*moment) : session.playback().toEnd();
    });
}

} // namespace kernelscope
