#pragma once

#include "core/geometry/hulls.h"
#include "core/params/catalog.h"

#include <QObject>

#include <map>

namespace kernelscope {

/// How the scene is being looked at. None of it is in the scene, so undo and saving leave it alone.
class ViewState : public QObject {
    Q_OBJECT

public:
    /// A view's own settings, as its row in the catalog declares them.
    Settings settingsOf(const CatalogEntry& view) const;
    void setSettings(const Settings& settings);
    void set(const CatalogEntry& view, std::string_view key, double value);

    /// The view beside the canvas. Null for the table of points.
    const CatalogEntry* tab() const { return tab_; }
    void showTab(const CatalogEntry* view);
    bool isEnlarged() const { return enlarged_; }
    void setEnlarged(bool enlarged);

    std::optional<Vec2> probe() const { return probe_; }
    void setProbe(std::optional<Vec2> probe);

    /// Among more than two classes, the pair whose run is on show.
    std::optional<ClassPair> pair() const { return pair_; }
    void setPair(std::optional<ClassPair> pair);

    /// The student's own line, while it is being tried.
    std::optional<Segment> trial() const { return trial_; }
    void setTrial(std::optional<Segment> line);

signals:
    void changed();

private:
    template <class T>
    void assign(T& field, const T& value);

    std::map<const CatalogEntry*, Settings> settings_;
    const CatalogEntry* tab_ = nullptr;
    bool enlarged_ = false;
    std::optional<Vec2> probe_;
    std::optional<Segment> trial_;
    std::optional<ClassPair> pair_;
};

} // namespace kernelscope
