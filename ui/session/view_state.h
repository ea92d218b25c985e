#pragma once

#include "core/geometry/hulls.h"
#include "core/geometry/viewport.h"
#include "core/learners/scene.h"
#include "ui/session/view_type.h"

#include <QObject>

#include <map>

namespace kernelscope {

/// How the scene is being looked at. It is saved with the scene, but a change of it is no edit.
class ViewState : public QObject {
    Q_OBJECT

public:
    explicit ViewState(const ViewType& canvas) : canvas_(canvas), panes_{&canvas, &canvas} {}

    /// The row of the canvas. Its settings are the overlays.
    const ViewType& canvas() const { return canvas_; }
    /// The view with its settings.
    View chosen(const ViewType& type) const;
    /// A view's own settings, as its row in the catalog declares them.
    Settings settingsOf(const CatalogEntry& view) const;
    void setSettings(const Settings& settings);
    void set(const CatalogEntry& view, std::string_view key, double value);

    /// The view beside the canvas. Null for the table of points.
    const ViewType* tab() const { return tab_; }
    void showTab(const ViewType* view);
    bool isEnlarged() const { return enlarged_; }
    void setEnlarged(bool enlarged);

    /// The view that fills a pane.
    const ViewType& inPane(std::size_t pane) const { return *panes_[pane]; }
    void fillPane(std::size_t pane, const ViewType& view);

    void swapPanes();

    /// All panes share it.
    const Camera& camera() const { return camera_; }
    void setCamera(const Camera& camera);

    std::optional<Vec2> probe() const { return probe_; }
    void setProbe(std::optional<Vec2> probe);

    /// Among items: the string that the user has typed as a probe, or the vector that a slice goes through.
    /// It may be null.
    const ItemPointer& probeItem() const { return probeItem_; }
    void setProbeItem(const ItemPointer& item);

    /// Among more than two classes, the pair whose run is on show.
    std::optional<ClassPair> pair() const { return pair_; }
    void setPair(std::optional<ClassPair> pair);

    /// The student's own line, while it is being tried.
    std::optional<Segment> trial() const { return trial_; }
    void setTrial(std::optional<Segment> line);

signals:
    /// Anything but the camera.
    void changed();
    void cameraMoved();

private:
    template <class T>
    void assign(T& field, const T& value);

    const ViewType& canvas_;
    std::array<const ViewType*, mostPanes> panes_;
    Camera camera_;
    std::map<const CatalogEntry*, Settings> settings_;
    const ViewType* tab_ = nullptr;
    bool enlarged_ = false;
    std::optional<Vec2> probe_;
    ItemPointer probeItem_;
    std::optional<Segment> trial_;
    std::optional<ClassPair> pair_;
};

} // namespace kernelscope
