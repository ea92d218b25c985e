#include "ui/panels/point_model.h"

#include "core/io/text_files.h"
#include "core/text/number_text.h"
#include "core/text/words.h"
#include "ui/paint/item_glyphs.h"
#include "ui/paint/strokes.h"
#include "ui/style/theme.h"
#include <QPainter>

namespace kernelscope {

namespace {

// A class is found by its name, by the same number written otherwise, or by its label y.
std::optional<ClassIndex> classTyped(const Dataset& data, const std::string& typed) {
    if (const std::optional<ClassIndex> named = data.classCalled(typed)) {
        return named;
    }
    const std::optional<double> number = parseNumber(typed == "+" || typed == "-" ? typed + "1" : typed);
    const bool hasSign = typed.starts_with('+') || number < 0;
    if (number && std::abs(*number) == 1 && hasSign && !data.hasManyClasses()) {
        return data.classOfSign(*number);
    }
    for (ClassIndex index = 0; index < data.classes().size(); ++index) {
        const std::string& name = data.classes()[index];
        if (equalIgnoringCase(name, typed) || (number && parseNumber(name) == number)) {
            return index;
        }
    }
    return number == 1 && !data.hasManyClasses() ? std::optional(data.classOfSign(1)) : std::nullopt;
}

} // namespace

PointModel::PointModel(Session& session) : session_(session), scene_(session.document().sharedScene()) {}

void PointModel::refresh() {
    const ScenePointer next = session_.document().sharedScene();
    if (next->data.size() == scene_->data.size() + 1 && next->data.kind() == scene_->data.kind()) {
        // A reset would close the field that has just added the point.
        beginInsertRows({}, rowCount(), rowCount());
        scene_ = next;
        endInsertRows();
    }
    if (next->data.size() != scene_->data.size() || next->data.kind() != scene_->data.kind()) {
        beginResetModel();
        scene_ = next;
        endResetModel();
    } else if (rowCount() > 0) {
        scene_ = next;
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

int PointModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(scene_->data.size());
}

int PointModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString PointModel::resultText(std::size_t row, int column) const {
    // What the canvas keeps back from the room, the table must not give away.
    if (const Settings canvas = session_.views().settingsOf(session_.views().canvas());
        canvas.isOn("bare") || canvas.number("labels") != 0) {
        return {};
    }
    const FramePointer& frame = session_.frame();
    const auto known =
        frame && frame->now ? frame->run().scene.data.indexOf(scene_->data.points()[row].id) : std::nullopt;
    if (!known) {
        return {};
    }
    if (column == Alpha) {
        return frame->weights() != nullptr ? toQString(handText(frame->weights()->shown(*known))) : QString();
    }
    const double margin = frame->run().set->labels[*known] * frame->now->f[*known];
    return frame->run().rules.classifies()
               ? toQString(handText(std::abs(margin) <= frame->now->tolerance ? 0 : margin))
               : QString();
}

QVariant PointModel::cellOfItem(const Point& point, int role) const {
    constexpr std::size_t mostLetters = 80;
    const ItemForm& form = scene_->data.form();
    if (role == Qt::DecorationRole && isDrawn(form)) {
        QPixmap picture(48, 48);
        picture.setDevicePixelRatio(2);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        paintItemTile(painter, session_.theme(), {0, 0, 24, 24}, *point.item, form,
                      session_.theme().classText(point.classIndex));
        painter.end();
        return picture;
    }
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>(Qt::AlignVCenter | Qt::AlignLeft);
    }
    if (role == Qt::EditRole && isTypable(form.kind)) {
        return toQString(editableText(*point.item));
    }
    return role == Qt::DisplayRole ? toQString(itemText(*point.item, mostLetters)) : QVariant();
}

QVariant PointModel::data(const QModelIndex& index, int role) const {
    const auto row = static_cast<std::size_t>(index.row());
    const Point& point = scene_->data.points()[row];
    if (const QVariant own = point.item && index.column() == X1 ? cellOfItem(point, role) : QVariant();
        own.isValid()) {
        return own;
    }
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>(Qt::AlignVCenter |
                                (index.column() == Class ? Qt::AlignHCenter : Qt::AlignRight));
    }
    if (role == Qt::BackgroundRole && session_.selection().focus().lights(point.id)) {
        return theme::translucent(session_.theme().highlight, 36);
    }
    if (role == Qt::ForegroundRole && index.column() >= Class) {
        return index.column() == Class ? session_.theme().classText(point.classIndex)
                                       : session_.theme().muted;
    }
    if (role != Qt::DisplayRole && role != Qt::EditRole) {
        return {};
    }
    if (index.column() == Class && role == Qt::EditRole) {
        return toQString(scene_->data.classes()[point.classIndex]);
    }
    if (index.column() >= Class) {
        return index.column() == Class ? theme::classTitle(scene_->data, point.classIndex)
                                       : resultText(row, index.column());
    }
    const double value = index.column() == X1 ? point.position.x1 : point.position.x2;
    return toQString(role == Qt::EditRole ? roundTripText(value) : decimalText(value));
}

QVariant PointModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    return orientation == Qt::Vertical
               ? QString::number(section + 1)
               : QStringList{scene_->data.hasItems() ? tr("item") : "x₁", "x₂", tr("class"),
                             scene_->rules().showsAlpha() ? "α" : "coef", "y·f"}
                     .at(section);
}

Qt::ItemFlags PointModel::flags(const QModelIndex& index) const {
    const Dataset& data = scene_->data;
    const std::array<bool, ColumnCount> editable{!data.hasItems() || isTypable(data.kind()),
                                                 !data.isOnLine() && !data.hasItems(), true, false, false};
    const bool isEditable = index.isValid() && editable[static_cast<std::size_t>(index.column())];
    return QAbstractTableModel::flags(index) | (isEditable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool PointModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    const std::string text = value.toString().trimmed().toStdString();
    if (index.column() == Class) {
        return setClass(static_cast<std::size_t>(index.row()), text);
    }
    if (scene_->data.hasItems()) {
        return setItem(static_cast<std::size_t>(index.row()), value.toString());
    }
    const std::optional<double> number = readNumber(text);
    if (!number) {
        return false;
    }
    session_.document().edit(tr("Move Point"), [&index, typed = *number](Scene& scene) {
        const auto row = static_cast<std::size_t>(index.row());
        Vec2 position = scene.data.points()[row].position;
        (index.column() == X1 ? position.x1 : position.x2) = typed;
        scene.data.move(row, position);
    });
    const Vec2 place =
        session_.document().scene().data.points()[static_cast<std::size_t>(index.row())].position;
    if (!isInView(session_.model().viewport(), place)) {
        session_.fitCamera();
    }
    return true;
}

bool PointModel::setItem(std::size_t row, const QString& typed) {
    const ItemForm& form = scene_->data.form();
    try {
        const ItemPointer item = makeItem(parseItem(form.kind, form.features.size(), composedText(typed)));
        emit refused({});
        session_.document().edit(tr("Change Item"),
                                 [&](Scene& scene) { scene.data.setItem(row, item->content); });
        return true;
    } catch (const InputError& error) {
        emit refused(sentenceCase(error.what()));
        return false;
    }
}

std::optional<double> PointModel::readNumber(const std::string& typed) {
    const std::optional<double> number =
        typed.find('/') == std::string::npos ? parseNumber(typed) : parseFraction(typed);
    emit refused(
        number ? QString()
               : tr("%1 is not a number. Write it like -1.5, 1/2 or 2e-3.").arg(toQString(inQuotes(typed))));
    return number;
}

std::optional<ClassIndex> PointModel::readClass(const std::string& typed) {
    const std::optional<ClassIndex> found = classTyped(scene_->data, typed);
    const std::vector<std::string>& names = scene_->data.classes();
    emit refused(found ? QString()
                       : tr("There is no class %1. Type %2.")
                             .arg(toQString(inQuotes(typed)),
                                  toQString(alternativesText({names.begin(), names.end()}))));
    return found;
}

bool PointModel::setClass(std::size_t row, const std::string& typed) {
    const std::optional<ClassIndex> found = readClass(typed);
    if (!found) {
        return false;
    }
    session_.document().edit(tr("Change Class"),
                             [row, index = *found](Scene& scene) { scene.data.setClass(row, index); });
    return true;
}

} // namespace kernelscope
