#pragma once

#include "ui/session/session.h"

#include <QAbstractTableModel>

namespace kernelscope {

/// The document's points as a table, with each one's α and y·f from the frame.
class PointModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// An item takes the first column, and the second is then hidden.
    enum Column : std::uint8_t { X1, X2, Class, Alpha, Margin, ColumnCount };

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

protected:
    Session& session() const { return session_; }
    const Dataset& dataset() const { return scene_->data; }
    /// These two emit `refused`.
    std::optional<double> readNumber(const std::string& typed);
    std::optional<ClassIndex> readClass(const std::string& typed);

private:
    QString resultText(std::size_t row, int column) const;
    QVariant cellOfItem(const Point& point, int role) const;
    bool setItem(std::size_t row, const QString& typed);
    bool setClass(std::size_t row, const std::string& typed);

    Session& session_;
    ScenePointer scene_;
};

} // namespace kernelscope
