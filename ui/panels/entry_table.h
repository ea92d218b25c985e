#pragma once

#include "ui/panels/entry_model.h"

#include <QTableView>

namespace kernelscope {

/// A few points, typed cell after cell. Tab and Enter lead on, and there is always a blank row.
class EntryTable : public QTableView {
    Q_OBJECT

public:
    explicit EntryTable(Session& session);

    /// Takes the keyboard to an empty blank row.
    void startTyping();

signals:
    /// Empty once an entry is accepted.
    void refused(const QString& sentence);
    void wantsToStartAfresh();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void followSelection();

    Session& session_;
    EntryModel model_;
    bool wasRefused_ = false;
    bool hasAdded_ = false; ///< the open field has made its row a point
    bool isRefreshing_ = false;
};

/// The table over a view. It is there only for points of the plane.
QWidget* withEntryTable(Session& session, QWidget* view);

} // namespace kernelscope
