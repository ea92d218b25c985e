#pragma once

#include "ui/session/session.h"

#include <QAbstractTableModel>

namespace kernelscope {

/// The document's points as a table, with each one's α from the frame.
class PointModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// An item takes the first column, and the second is then hidden.
    enum Column : std::uint8_t { X1, X2, Class, Alpha, ColumnCount };

    explicit PointModel(Session& session);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    PointId idAt(int row) const { return scene_->data.points()[static_cast<std::size_t>(row)].id; }
    /// Catches up with the document and the frame.
    void refresh();

signals:
    /// Empty once an entry is accepted.
    void refused(const QString& sentence);

private:
    QString alphaText(std::size_t row) const;
    QVariant itemData(const Point& point, int role) const;
    bool setItem(std::size_t row, const QString& typed);
    bool setClass(std::size_t row, const std::string& typed);

    Session& session_;
    ScenePointer scene_;
};

} // namespace kernelscope
