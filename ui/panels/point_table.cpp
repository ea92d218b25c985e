#include "ui/panels/point_table.h"

#include "ui/panels/graph_editor.h"
#include "ui/panels/slice_controls.h"
#include "ui/widgets/controls.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QVBoxLayout>

namespace kernelscope {

namespace {

/// A string is entered at every key, so that the model follows the typing. All of it is one undo step.
class TypingDelegate final : public QStyledItemDelegate {
public:
    TypingDelegate(Document& document, QAbstractItemModel& model, QObject* parent)
        : QStyledItemDelegate(parent), document_(document), model_(model) {
        connect(this, &QAbstractItemDelegate::closeEditor, this,
                [this](QWidget* /*editor*/, EndEditHint hint) {
                    if (hint == RevertModelCache && typedIn_.isValid()) {
                        model_.setData(typedIn_, before_);
                    }
                });
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        QWidget* editor = QStyledItemDelegate::createEditor(parent, option, index);
        auto* field = qobject_cast<QLineEdit*>(editor);
        if (field != nullptr && document_.scene().data.kind() == ItemKind::String) {
            document_.beginGesture();
            isTyping_ = true;
            typedIn_ = index;
            before_ = index.data(Qt::EditRole);
            connect(field, &QLineEdit::textEdited, this, [this](const QString& text) {
                if (typedIn_.isValid()) {
                    model_.setData(typedIn_, text);
                }
            });
        }
        return editor;
    }

    // The entry comes back from the document, and must not move the cursor.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (const auto* field = qobject_cast<QLineEdit*>(editor); field == nullptr || !field->isModified()) {
            QStyledItemDelegate::setEditorData(editor, index);
        }
    }

    void destroyEditor(QWidget* editor, const QModelIndex& index) const override {
        QStyledItemDelegate::destroyEditor(editor, index);
        if (std::exchange(isTyping_, false)) {
            typedIn_ = QModelIndex();
            document_.endGesture();
        }
    }

private:
    Document& document_;
    QAbstractItemModel& model_;
    mutable bool isTyping_ = false;
    mutable QPersistentModelIndex typedIn_;
    mutable QVariant before_; ///< what Escape brings back
};

ItemPointer newItemFor(const Dataset& data) {
    switch (data.kind()) {
    case ItemKind::Vector:
        return meanVector(data);
    case ItemKind::String:
        return makeItem(std::string());
    case ItemKind::Graph:
        return makeItem(Graph{std::vector(2, data.size() > 0 && data.points().front().item->graph().size() > 0
                                                 ? data.points().front().item->graph().labels.front()
                                                 : ""),
                              {{0, 1}}});
    case ItemKind::Gaussian:
        return makeItem(Gaussian());
    case ItemKind::Point:
    case ItemKind::GramRow:
        break;
    }
    throw InputError(translated("a given matrix has no kernel values for a new item."));
}

} // namespace

PointTable::PointTable(Session& session)
    : session_(session), model_(session), table_(new QTableView), hint_(makeLabel(LabelRole::Hint)),
      slice_(new SliceControls(session)), graph_(new GraphEditor(session)) {
    table_->setItemDelegateForColumn(PointModel::X1, new TypingDelegate(session.document(), model_, this));
    table_->setAccessibleName(tr("Points"));
    table_->setModel(&model_);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setCornerButtonEnabled(false);
    table_->findChild<QAbstractButton*>()->setAccessibleName(tr("Corner of the table"));
    table_->setWordWrap(false);
    table_->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    table_->verticalHeader()->setSectionsMovable(true);
    connect(table_->verticalHeader(), &QHeaderView::sectionMoved, this, &PointTable::dropRow);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->horizontalHeader()->setSectionResizeMode(PointModel::Class, QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setResizeContentsPrecision(0);
    table_->horizontalHeader()->setMaximumSectionSize(110);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table_->verticalHeader()->setDefaultSectionSize(27);

    hint_->setWordWrap(true);
    QLabel* error = makeLabel(LabelRole::Error);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(slice_);
    column->addWidget(hint_);
    column->addWidget(graph_);
    column->addWidget(table_, 1);
    column->addWidget(error);
    column->addLayout(makeButtons());

    connect(&model_, &PointModel::refused, error,
            [error](const QString& sentence) { showError(error, sentence); });
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                const Dataset& dataset = session_.document().scene().data;
                if (current.isValid() && std::cmp_less(current.row(), dataset.size())) {
                    session_.selection().select(dataset.points()[static_cast<std::size_t>(current.row())].id);
                }
            });
    connect(table_, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        if (index.column() == PointModel::Class) {
            session_.flipSelected();
        } else if (index.flags().testFlag(Qt::ItemIsEditable)) {
            table_->edit(index);
        }
    });
    table_->setMouseTracking(true);
    connect(table_, &QTableView::entered, this,
            [this](const QModelIndex& index) { session_.selection().light({model_.idAt(index.row())}); });
    connect(&session.selection(), &Selection::focusChanged, table_->viewport(),
            qOverload<>(&QWidget::update));
    connect(&session.document(), &Document::changed, this, &PointTable::refresh);
    connect(&session.document(), &Document::changed, error, &QWidget::hide);
    connect(&session.selection(), &Selection::changed, this, &PointTable::refresh);
    connect(&session, &Session::frameChanged, table_->viewport(), qOverload<>(&QWidget::update));
}

QString PointTable::hint() const {
    switch (session_.document().scene().data.kind()) {
    case ItemKind::String:
        return tr("Type in the list, and the model follows each key. Double-click a class to flip it.");
    case ItemKind::Graph:
        return tr("Click two nodes to join them, an edge to cut it, or empty space for a new node. A key "
                  "labels the marked node. Right-click removes one.");
    case ItemKind::Gaussian:
        return tr("An item is mean1, mean2, var1, var2, cov. On the canvas, drag an ellipse, or the handles "
                  "of the selected one.");
    case ItemKind::Vector:
    case ItemKind::GramRow:
        return tr("Double-click a class to flip it. The perceptron meets the items in this order.");
    case ItemKind::Point:
        break;
    }
    return tr("Type in a cell, or double-click a class to flip it. The perceptron meets the points in this "
              "order: drag a row's number to change it.");
}

QLayout* PointTable::makeButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, const QString& tip, auto action) {
        QPushButton* button = makeButton(ButtonRole::Plain, text, tip);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    add_ = add(tr("Add"), tr("Add a point of the current class, and type its coordinates."),
               [this] { addPoint(); });
    remove_ = add(tr("Remove"), tr("Remove the selected point."), [this] { session_.removeSelected(); });
    up_ = add(tr("Up"), tr("Move the selected point earlier in the order."), [this] { shiftSelected(-1); });
    down_ = add(tr("Down"), tr("Move the selected point later in the order."), [this] { shiftSelected(1); });
    return row;
}

void PointTable::addPoint() {
    std::optional<PointId> added;
    session_.document().edit(tr("Add Point"), [&](Scene& scene) {
        const ClassIndex index = session_.selection().drawingClass();
        added = scene.data.hasItems() ? scene.data.addItem(newItemFor(scene.data), index)
                                      : scene.data.add({}, index);
    });
    if (added) {
        session_.selection().select(added);
        table_->setFocus();
        table_->setCurrentIndex(model_.index(model_.rowCount() - 1, PointModel::X1));
        if (table_->currentIndex().flags().testFlag(Qt::ItemIsEditable)) {
            table_->edit(table_->currentIndex());
        }
    }
}

void PointTable::shiftSelected(int by) {
    if (const auto row = session_.selectedIndex()) {
        session_.document().edit(tr("Reorder Points"), [from = *row, by](Scene& scene) {
            scene.data.reorder(from, by < 0 ? from - 1 : from + 1);
        });
    }
}

// The point moves in the document, so the header goes back to counting from 1.
void PointTable::dropRow(int /*section*/, int from, int to) {
    QHeaderView* header = table_->verticalHeader();
    if (header->logicalIndex(to) == to) {
        return;
    }
    header->moveSection(to, from);
    session_.document().edit(tr("Reorder Points"), [from, to](Scene& scene) {
        scene.data.reorder(static_cast<std::size_t>(from), static_cast<std::size_t>(to));
    });
}

void PointTable::refresh() {
    if (!isVisible()) {
        return;
    }
    model_.refresh();
    const Dataset& dataset = session_.document().scene().data;
    table_->setColumnHidden(PointModel::X2, dataset.isOnLine() || dataset.hasItems());
    showResults();
    for (const int column : {PointModel::Alpha, PointModel::Margin}) {
        table_->horizontalHeader()->setSectionResizeMode(column, dataset.hasItems() ? QHeaderView::Fixed
                                                                                    : QHeaderView::Stretch);
        if (dataset.hasItems()) {
            table_->setColumnWidth(column, 60);
        }
    }
    hint_->setText(hint());
    slice_->setVisible(dataset.form().features.size() > 1);
    graph_->setVisible(dataset.kind() == ItemKind::Graph);
    const std::optional<std::size_t> row = session_.selectedIndex();
    if (!row) {
        table_->selectionModel()->clear();
    } else if (std::cmp_not_equal(table_->currentIndex().row(), *row)) {
        table_->setCurrentIndex(
            model_.index(static_cast<int>(*row), std::max(0, table_->currentIndex().column())));
    }
    add_->setEnabled(dataset.kind() != ItemKind::GramRow);
    remove_->setEnabled(row.has_value());
    up_->setEnabled(row && *row > 0);
    down_->setEnabled(row && std::cmp_less(*row + 1, model_.rowCount()));
}

// Better no α or y·f than coordinates cut short.
void PointTable::showResults() {
    const Scene& scene = session_.document().scene();
    table_->setColumnHidden(PointModel::Alpha, width() < 310);
    table_->setColumnHidden(PointModel::Margin,
                            !scene.rules().classifies() || (scene.data.hasItems() && width() < 380));
}

void PointTable::resizeEvent(QResizeEvent* /*event*/) {
    showResults();
}

void PointTable::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PointTable::leaveEvent(QEvent* /*event*/) {
    session_.selection().light({});
}

} // namespace kernelscope
