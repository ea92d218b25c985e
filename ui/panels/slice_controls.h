#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QScrollArea;

namespace kernelscope {

class Segments;
class Slider;

/// For vectors: the picture along w, or a slice through two features with a slider for each of the others.
class SliceControls : public QWidget {
    Q_OBJECT

public:
    explicit SliceControls(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct FeatureRow {
        QLabel* name;
        Slider* slider;
        QLabel* value;
        Interval range;
    };

    void refresh();
    void rebuild(const Dataset& dataset);
    void slide(std::size_t feature, int position);
    std::vector<double> sliceVector() const;

    Session& session_;
    Segments* pictures_;
    std::array<QComboBox*, 2> axes_;
    QWidget* axesRow_;
    QScrollArea* area_;
    std::vector<FeatureRow> rows_;
    ScenePointer built_; ///< whose data the rows are for
    ItemPointer mean_;
    std::optional<ClassPair> meanPair_;
};

} // namespace kernelscope
