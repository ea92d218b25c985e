#include "ui/session/view_state.h"

#include <utility>

namespace kernelscope {

template <class T>
void ViewState::assign(T& field, const T& value) {
    if (std::exchange(field, value) != value) {
        emit changed();
    }
}

Settings ViewState::settingsOf(const CatalogEntry& view) const {
    const auto found = settings_.find(&view);
    return found == settings_.end() ? Settings(view) : found->second;
}

void ViewState::setSettings(const Settings& settings) {
    assign(settings_.try_emplace(&settings.entry(), settings.entry()).first->second, settings);
}

void ViewState::set(const CatalogEntry& view, std::string_view key, double value) {
    Settings settings = settingsOf(view);
    settings.set(key, value);
    setSettings(settings);
}

void ViewState::showTab(const ViewType* view) {
    assign(tab_, view);
}

View ViewState::chosen(const ViewType& type) const {
    View view(type);
    static_cast<Settings&>(view) = settingsOf(type);
    return view;
}

void ViewState::fillPane(std::size_t pane, const ViewType& view) {
    assign(panes_[pane], &view);
}

void ViewState::swapPanes() {
    assign(panes_, {panes_[1], panes_[0]});
}

void ViewState::setCamera(const Camera& camera) {
    camera_ = camera;
    emit cameraMoved();
}

void ViewState::setEnlarged(bool enlarged) {
    assign(enlarged_, enlarged);
}

void ViewState::setProbe(std::optional<Vec2> probe) {
    assign(probe_, probe);
}

void ViewState::setProbeItem(const ItemPointer& item) {
    assign(probeItem_, item);
}

void ViewState::setTrial(std::optional<Segment> line) {
    assign(trial_, line);
}

void ViewState::setPair(std::optional<ClassPair> pair) {
    assign(pair_, pair);
}

} // namespace kernelscope
