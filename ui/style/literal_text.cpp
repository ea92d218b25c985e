#include "ui/style/literal_text.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <algorithm>
#include <optional>

namespace kernelscope {

namespace {

QString textOfVisibleCells(const QAbstractItemView& view) {
    const QAbstractItemModel* model = view.model();
    QString text;
    if (model == nullptr) {
        return text;
    }
    if (const auto* header = qobject_cast<const QHeaderView*>(&view)) {
        const int first = std::max(header->logicalIndexAt(0), 0);
        for (int section = first; section < std::min(first + 64, header->count()); ++section) {
            text += model->headerData(section, header->orientation()).toString() + '\n';
        }
        return text;
    }
    const QModelIndex corner = view.indexAt({2, 2});
    const QModelIndex root = view.rootIndex();
    const auto isInView = [&](int row, int column) {
        const QRect cell = view.visualRect(model->index(row, column, root));
        return cell.top() < view.viewport()->height() && cell.left() < view.viewport()->width();
    };
    const int left = std::max(corner.column(), 0);
    const int columns = corner.isValid() ? model->columnCount(root) : 0;
    for (int row = corner.row(); left < columns && row < model->rowCount(root) && isInView(row, left);
         ++row) {
        for (int column = left; column < columns && isInView(row, column); ++column) {
            text += model->index(row, column, root).data().toString() + '\n';
        }
    }
    return text;
}

/// Null for a widget that is no plain control.
std::optional<QString> textOfControl(const QWidget& widget) {
    if (qobject_cast<const QLabel*>(&widget) != nullptr ||
        qobject_cast<const QLineEdit*>(&widget) != nullptr ||
        qobject_cast<const QAbstractButton*>(&widget) != nullptr) {
        return widget.property("text").toString();
    }
    if (const auto* list = qobject_cast<const QComboBox*>(&widget)) {
        return list->currentText();
    }
    if (const auto* editor = qobject_cast<const QPlainTextEdit*>(&widget)) {
        return editor->toPlainText();
    }
    if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget)) {
        return textOfVisibleCells(*view);
    }
    if (const auto* menu = qobject_cast<const QMenu*>(&widget)) {
        QString text;
        for (const QAction* item : menu->actions()) {
            text += item->text() + '\n';
        }
        return text;
    }
    return std::nullopt;
}

bool isBetterUnshaped(const QString& text) {
    static const QRegularExpression redrawn(R"(\d *x|x *\d|[-=–—]>|<[-=–—])");
    return text.contains(redrawn) && std::ranges::none_of(text, [](QChar letter) {
               return letter.isMark() || letter.isSurrogate() || letter.script() > QChar::Script_Cyrillic;
           });
}

/// Not every control says when its text changes, but each is painted then.
class LiteralTextFilter final : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Paint || !watched->isWidgetType()) {
            return false;
        }
        auto* widget = static_cast<QWidget*>(watched);
        if (auto* area = qobject_cast<QAbstractScrollArea*>(widget->parentWidget());
            area != nullptr && area->viewport() == widget) {
            widget = area;
        }
        if (const std::optional<QString> text = textOfControl(*widget)) {
            QFont font = widget->font();
            if (((font.styleStrategy() & QFont::PreferNoShaping) != 0) != isBetterUnshaped(*text)) {
                font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() ^ QFont::PreferNoShaping));
                widget->setFont(font);
            }
        }
        return false;
    }
};

} // namespace

void showTextLiterally() {
    qApp->installEventFilter(new LiteralTextFilter(qApp));
}

} // namespace kernelscope
