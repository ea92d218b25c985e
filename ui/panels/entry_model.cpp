#include "ui/panels/entry_model.h"

#include "core/text/number_text.h"
#include "ui/session/session.h"
#include "ui/style/theme.h"

#include <QRegularExpression>

namespace kernelscope {

int EntryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : blankRow() + 1;
}

QModelIndex EntryModel::nextBlank() const {
    const int later = draft_.x2 || dataset().isOnLine() ? Class : X2;
    return index(blankRow(), draft_.x1 ? later : X1);
}

QString EntryModel::draftText(int column) const {
    if (column == Class && draft_.classIndex && *draft_.classIndex < dataset().classes().size()) {
        return toQString(dataset().classes()[*draft_.classIndex]);
    }
    const std::optional<double> value = column == X1 ? draft_.x1 : draft_.x2;
    return column <= X2 && value ? toQString(roundTripText(*value)) : QString();
}

QVariant EntryModel::data(const QModelIndex& index, int role) const {
    if (index.row() < blankRow()) {
        return PointModel::data(index, role);
    }
    const QString typed = draftText(index.column());
    const bool hasSigns = dataset().classes() == Dataset().classes();
    switch (role) {
    case Qt::EditRole:
        return typed;
    case Qt::DisplayRole:
        if (index == nextBlank() && typed.isEmpty()) {
            return index.column() == Class && hasSigns ? tr("+1 or −1") : tr("type here");
        }
        return index.column() == Class || typed.isEmpty()
                   ? typed
                   : toQString(decimalText(parseNumber(typed.toStdString()).value_or(0)));
    case Qt::ForegroundRole:
        return typed.isEmpty() ? session().theme().muted : session().theme().ink;
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter |
                                (index.column() == Class ? Qt::AlignHCenter : Qt::AlignRight));
    default:
        return {};
    }
}

bool EntryModel::fillIn(Draft& draft, int column, const QString& typed) {
    if (column == Class) {
        draft.classIndex = readClass(typed.toStdString());
        return draft.classIndex.has_value();
    }
    std::optional<double>& coordinate = column == X1 ? draft.x1 : draft.x2;
    coordinate = readNumber(typed.toStdString());
    return coordinate.has_value();
}

bool EntryModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (index.row() < blankRow()) {
        return PointModel::setData(index, value, role);
    }
    const QString typed = value.toString().trimmed();
    if (typed.isEmpty()) {
        return false;
    }
    // A whole row may be typed into its first cell, as "3 3 +1" or "(3, 3), +1".
    static const QRegularExpression between(R"([\s,;:()]+)");
    const QStringList cells = typed.split(between, Qt::SkipEmptyParts);
    Draft draft = draft_;
    if (index.column() == X1 && cells.size() == 3
            ? !(fillIn(draft, X1, cells[0]) && fillIn(draft, X2, cells[1]) && fillIn(draft, Class, cells[2]))
            : !fillIn(draft, index.column(), typed)) {
        return false;
    }
    draft_ = draft;
    if (draft.x1 && (draft.x2 || dataset().isOnLine()) && draft.classIndex &&
        *draft.classIndex < dataset().classes().size()) {
        draft_ = {};
        session().document().edit(tr("Type Point"),
                                  [place = Vec2{*draft.x1, draft.x2.value_or(0)},
                                   own = *draft.classIndex](Scene& scene) { scene.data.add(place, own); });
        session().fitCamera();
    }
    emit dataChanged(this->index(blankRow(), X1), this->index(blankRow(), Class));
    return true;
}

} // namespace kernelscope
