#pragma once

#include "ui/panels/point_model.h"

#include <optional>

namespace kernelscope {

/// The points and one blank row, which becomes a point once it is filled in.
class EntryModel : public PointModel {
    Q_OBJECT

public:
    using PointModel::PointModel;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    int blankRow() const { return PointModel::rowCount(); }
    /// The first cell of the blank row that is still to be typed.
    QModelIndex nextBlank() const;
    void clearBlankRow() { draft_ = {}; }

private:
    struct Draft {
        std::optional<double> x1;
        std::optional<double> x2;
        std::optional<ClassIndex> classIndex;
    };

    bool fillIn(Draft& draft, int column, const QString& typed);
    QString draftText(int column) const;

    Draft draft_;
};

} // namespace kernelscope
