#include "ui/panels/point_table.h"

#include "ui/widgets/controls.h"

#include <QHeaderView>
#include <QTableView>
#include <QVBoxLayout>

namespace kernelscope {

PointTable::PointTable(Session& session) : session_(session), model_(session), table_(new QTableView) {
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

    QLabel* hint =
        makeLabel(LabelRole::Hint, tr("Type in a cell, or double-click a class to flip it. The perceptron "
                                      "meets the points in this order: drag a row's number to change it."));
    hint->setWordWrap(true);
    QLabel* error = makeLabel(LabelRole::Error);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(hint);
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

QLayout* PointTable::makeButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, const QString& tip, auto action) {
        QPushButton* button = makeButton(ButtonRole::Plain, text, tip);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    add(tr("Add"), tr("Add a point of the current class, and type its coordinates."), [this] { addPoint(); });
    remove_ = add(tr("Remove"), tr("Remove the selected point."), [this] { session_.removeSelected(); });
    up_ = add(tr("Up"), tr("Move the selected point earlier in the order."), [this] { shiftSelected(-1); });
    down_ = add(tr("Down"), tr("Move the selected point later in the order."), [this] { shiftSelected(1); });
    return row;
}

void PointTable::addPoint() {
    std::optional<PointId> added;
    session_.document().edit(tr("Add Point"), [&](Scene& scene) {
        added = scene.data.add({}, session_.selection().drawingClass());
    });
    if (added) {
        session_.selection().select(added);
        table_->setFocus();
        table_->setCurrentIndex(model_.index(model_.rowCount() - 1, PointModel::X1));
        table_->edit(table_->currentIndex());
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
    table_->setColumnHidden(PointModel::X2, session_.document().scene().data.isOnLine());
    const std::optional<std::size_t> row = session_.selectedIndex();
    if (!row) {
        table_->selectionModel()->clear();
    } else if (std::cmp_not_equal(table_->currentIndex().row(), *row)) {
        table_->setCurrentIndex(
            model_.index(static_cast<int>(*row), std::max(0, table_->currentIndex().column())));
    }
    remove_->setEnabled(row.has_value());
    up_->setEnabled(row && *row > 0);
    down_->setEnabled(row && std::cmp_less(*row + 1, model_.rowCount()));
}

// Better no α than coordinates cut short.
void PointTable::resizeEvent(QResizeEvent* /*event*/) {
    table_->setColumnHidden(PointModel::Alpha, width() < 310);
}

void PointTable::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PointTable::leaveEvent(QEvent* /*event*/) {
    session_.selection().light({});
}

} // namespace kernelscope
