#include "ui/panels/entry_table.h"

#include "ui/session/session.h"
#include "ui/widgets/controls.h"

#include <QAbstractButton>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QVBoxLayout>
#include <algorithm>
#include <utility>

namespace kernelscope {

namespace {

constexpr int entryRowHeight = 26;

/// Enter does what Tab does, and at once, so that the next key already goes to the next cell.
class OnwardDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    bool eventFilter(QObject* editor, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        QKeyEvent tab(QEvent::KeyPress, Qt::Key_Tab, Qt::NoModifier);
        return QStyledItemDelegate::eventFilter(editor,
                                                key == Qt::Key_Return || key == Qt::Key_Enter ? &tab : event);
    }

    // A new frame must not undo what is being typed.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (!editor->property("modified").toBool()) {
            QStyledItemDelegate::setEditorData(editor, index);
        }
    }
};

} // namespace

EntryTable::EntryTable(Session& session) : session_(session), model_(session) {
    setAccessibleName(tr("Your points"));
    setModel(&model_);
    setItemDelegate(new OnwardDelegate(this));
    setSelectionMode(SingleSelection);
    setEditTriggers(EditKeyPressed | AnyKeyPressed | DoubleClicked);
    setCornerButtonEnabled(false);
    findChild<QAbstractButton*>()->setAccessibleName(tr("Corner of the table"));
    setWordWrap(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(entryRowHeight);

    connect(&model_, &PointModel::refused, this, [this](const QString& sentence) {
        wasRefused_ = !sentence.isEmpty();
        emit refused(sentence);
    });
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid() && !isRefreshing_) {
                    session_.selection().select(current.row() < model_.blankRow()
                                                    ? std::optional(model_.idAt(current.row()))
                                                    : std::nullopt);
                }
            });
    connect(&model_, &QAbstractItemModel::rowsInserted, this,
            [this] { hasAdded_ = state() == EditingState; });
    connect(&session.document(), &Document::changed, this, &EntryTable::refresh);
    connect(&session.document(), &Document::replaced, this, [this] { model_.clearBlankRow(); });
    connect(&session.selection(), &Selection::changed, this, &EntryTable::followSelection);
    connect(&session.selection(), &Selection::focusChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&session, &Session::frameChanged, viewport(), qOverload<>(&QWidget::update));
}

void EntryTable::startTyping() {
    model_.clearBlankRow();
    emit refused({});
    setFocus();
    setCurrentIndex(model_.nextBlank());
}

void EntryTable::refresh() {
    if (!isVisible()) {
        return;
    }
    const QScopedValueRollback guard(isRefreshing_, true);
    model_.refresh();
    setColumnHidden(PointModel::X2, session_.document().scene().data.isOnLine());
    constexpr int leastRows = 4;
    constexpr int mostRows = 6;
    setFixedHeight(horizontalHeader()->sizeHint().height() + 2 * frameWidth() +
                   entryRowHeight * std::clamp(model_.rowCount(), leastRows, mostRows));
    if (!currentIndex().isValid()) {
        setCurrentIndex(model_.nextBlank());
    }
    followSelection();
}

void EntryTable::followSelection() {
    const std::optional<std::size_t> row = session_.selectedIndex();
    if (isVisible() && row && std::cmp_less(*row, model_.blankRow()) &&
        std::cmp_not_equal(*row, currentIndex().row())) {
        setCurrentIndex(model_.index(static_cast<int>(*row), PointModel::X1));
    }
}

// Elsewhere in the window, Backspace removes the selected point.
bool EntryTable::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Backspace) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

void EntryTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Backspace) {
        QTableView::keyPressEvent(event);
        return;
    }
    const QModelIndex cell = currentIndex();
    if (!cell.data(Qt::EditRole).toString().isEmpty() && edit(cell, AllEditTriggers, nullptr)) {
        if (auto* field = qobject_cast<QLineEdit*>(focusWidget())) {
            field->selectAll();
            field->del();
        }
    }
}

// Past the first and the last cell, Tab leaves the table.
QModelIndex EntryTable::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    if (action != MoveNext && action != MovePrevious) {
        return QTableView::moveCursor(action, modifiers);
    }
    constexpr int columns = PointModel::ColumnCount;
    const int way = action == MoveNext ? 1 : -1;
    for (int cell = currentIndex().row() * columns + currentIndex().column() + way;
         cell >= 0 && cell < model_.rowCount() * columns; cell += way) {
        if (const QModelIndex next = model_.index(cell / columns, cell % columns);
            next.flags().testFlag(Qt::ItemIsEditable)) {
            return next;
        }
    }
    return currentIndex();
}

// The next cell waits for a key, so that Ctrl+V and Ctrl+Z are still the window's.
void EntryTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    const bool goesOn = hint == QAbstractItemDelegate::EditNextItem;
    const bool goesBack = hint == QAbstractItemDelegate::EditPreviousItem;
    QTableView::closeEditor(editor, goesOn || goesBack ? QAbstractItemDelegate::NoHint : hint);
    const bool hasAdded = std::exchange(hasAdded_, false);
    if (std::exchange(wasRefused_, false) || !(goesOn || goesBack)) {
        return;
    }
    const bool isInNewRow = hasAdded || currentIndex().row() == model_.blankRow();
    setCurrentIndex(goesOn && isInNewRow ? model_.nextBlank()
                                         : moveCursor(goesOn ? MoveNext : MovePrevious, {}));
}

void EntryTable::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    refresh();
}

QWidget* withEntryTable(Session& session, QWidget* view) {
    auto* table = new EntryTable(session);
    QLabel* hint = makeLabel(
        LabelRole::Hint, EntryTable::tr("Type x₁, x₂ and the class, each followed by Enter. Or paste rows."));
    hint->setWordWrap(true);
    QLabel* error = makeLabel(LabelRole::Error);
    error->hide();
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 0, 0);
    QPushButton* afresh =
        makeButton(ButtonRole::Link, EntryTable::tr("Start afresh"),
                   EntryTable::tr("No points, the linear kernel and a hard margin. It can be undone."));
    QObject::connect(afresh, &QPushButton::clicked, table, &EntryTable::wantsToStartAfresh);
    auto* heading = new QHBoxLayout;
    heading->addWidget(hint, 1);
    heading->addWidget(afresh);
    column->addLayout(heading);
    column->addWidget(table);
    column->addWidget(error);
    column->addWidget(view, 1);
    QObject::connect(table, &EntryTable::refused, error,
                     [error](const QString& sentence) { showError(error, sentence); });
    QObject::connect(&session.document(), &Document::changed, page, [&session, table, hint, afresh, error] {
        const bool isTypable = !session.document().scene().data.hasItems();
        table->setVisible(isTypable);
        hint->setVisible(isTypable);
        afresh->setVisible(isTypable);
        error->hide();
    });
    return page;
}

} // namespace kernelscope
