#include "ui/lesson/staging.h"

#include "ui/session/session.h"
#include "ui/views/canvas/decision_view.h"

namespace kernelscope {

Staging captureStaging(Session& session, const DecisionView& canvas) {
    const ViewState& views = session.views();
    const auto chosen = [&views](const CatalogEntry& entry) {
        View view(static_cast<const ViewType&>(entry));
        static_cast<Settings&>(view) = views.settingsOf(entry);
        return view;
    };
    const Playback& playback = session.playback();
    const Dataset& data = session.document().scene().data;
    Staging staging{.scene = session.document().scene(),
                    .step = playback.staysAtEnd() && !playback.ghostStep() ? std::nullopt
                                                                           : std::optional(playback.step()),
                    .canvas = chosen(canvasView()),
                    .view = views.tab() != nullptr ? std::optional(chosen(*views.tab())) : std::nullopt,
                    .probe = canvas.shownProbe(),
                    .selected = session.selectedIndex(),
                    .trial = views.trial(),
                    .pair = std::ranges::count(data.classPairs(), views.pair()) > 0 ? views.pair()
                                                                                    : std::nullopt};
    for (const Pin& pin : session.pins().all()) {
        staging.pins.push_back({pin.kernel, pin.learner});
    }
    if (const auto pair = session.selection().focus().chosenPair) {
        const auto row = data.indexOf(pair->first);
        const auto column = data.indexOf(pair->second);
        staging.cell = row && column ? std::optional(std::array{*row, *column}) : std::nullopt;
    }
    if (canvas.camera() != Camera::fitting(data.allPositions())) {
        staging.camera = canvas.camera();
    }
    return staging;
}

void applyStaging(const Staging& staging, std::optional<Moment> moment, Stride stride, Session& session,
                  DecisionView& canvas) {
    session.restage([&] {
        session.pins().clear();
        session.document().edit(QCoreApplication::translate("Lesson", "Show Slide"),
                                [&staging](Scene& scene) { scene = staging.scene; });
        for (const PinnedChoice& pin : staging.pins) {
            session.pins().add(pin.kernel, pin.learner);
        }
        session.selection().setTool(ToolKind::Point);
        session.selection().setFocus(staging.focusIn(session.document().scene().data));
        ViewState& views = session.views();
        views.setSettings(staging.canvas);
        if (staging.view) {
            views.setSettings(*staging.view);
        }
        views.showTab(staging.view ? &staging.view->entry() : nullptr);
        views.setProbe(staging.probe);
        views.setTrial(staging.trial);
        views.setPair(staging.pair);
        canvas.setCamera(staging.shownCamera());
        session.playback().setStride(stride);
        moment ? session.playback().arriveAt(*moment) : session.playback().toEnd();
    });
}

} // namespace kernelscope
