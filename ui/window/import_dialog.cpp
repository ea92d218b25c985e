#include "ui/window/import_dialog.h"

#include "core/base/limits.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/paint/markers.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/painted_button.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QTableWidget>

namespace kernelscope {

namespace {

constexpr std::size_t mostPreviewColumns = 100;
constexpr std::array<std::size_t, 4> sampleSizes{500, 2000, 5000, limits::points};

// In the order of the list "Read as".
constexpr std::array tableKinds{ItemKind::Point, ItemKind::Vector, ItemKind::String, ItemKind::Gaussian,
                                ItemKind::GramRow};

QString shortened(std::string_view text) {
    const QString whole = toQString(text.substr(0, 200)).simplified();
    return whole.size() > 32 ? whole.left(31) + "…" : whole;
}

QTableWidget* makePreview() {
    auto* table = new QTableWidget;
    table->setAccessibleName(ImportDialog::tr("The first rows"));
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setFocusPolicy(Qt::NoFocus);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(25);
    return table;
}

void refill(QComboBox& box, const QStringList& items, std::size_t current) {
    const QSignalBlocker quiet(box);
    box.clear();
    box.addItems(items);
    box.setCurrentIndex(static_cast<int>(current));
}

} // namespace

ImportDialog::ImportDialog(TableSource table, const std::optional<ColumnChoice>& choice, const QString& name,
                           QWidget* parent)
    : QDialog(parent), table_(std::move(table)),
      kind_(makeChoice(tr("Read as"), {tr("Two columns"), tr("All features"), tr("Strings"),
                                       tr("Distributions"), tr("A Gram matrix")})),
      sheet_(makeChoice(tr("Sheet"), {})),
      header_(makeChoice(tr("First row"), {tr("As it looks"), tr("Names"), tr("A point")})),
      rows_(makeChoice(tr("Rows"), {})),
      decimal_(makeChoice(tr("Decimal mark"),
                          {tr("As the numbers show"), tr("Point: 1,234.5"), tr("Comma: 1.234,5")})),
      preview_(makePreview()), summary_(makeLabel(LabelRole::Muted)), error_(makeLabel(LabelRole::Error)) {
    setWindowTitle(tr("Choose the Columns of %1").arg(name));
    summary_->setWordWrap(true);
    auto* middle = new QHBoxLayout;
    kind_->setCurrentIndex(static_cast<int>(
        std::ranges::find(tableKinds, choice ? choice->kind : table_.options.kind) - tableKinds.begin()));
    middle->addLayout(makeForm(), 1);
    middle->addWidget(makePicture());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 14);
    column->setSpacing(12);
    column->addWidget(preview_, 1);
    column->addLayout(middle);
    column->addWidget(summary_);
    column->addWidget(error_);
    accept_ = addDialogButtons(*this, tr("Use These Columns"));
    resize(720, 600);
    showTable(choice);
}

QLayout* ImportDialog::makeForm() {
    const Cells& cells = *table_.contents.cells();
    for (const std::string& sheet : cells.sheets) {
        sheet_->addItem(shortened(sheet));
    }
    sheet_->setCurrentIndex(static_cast<int>(cells.sheet));
    if (const std::optional<bool> hasHeader = table_.contents.layout().hasHeader) {
        header_->setCurrentIndex(*hasHeader ? 1 : 2);
    }
    if (const std::optional<DecimalMark> mark = table_.options.decimal) {
        decimal_->setCurrentIndex(1 + static_cast<int>(*mark));
    }
    columns_ = {makeChoice(tr("Across"), {}), makeChoice(tr("Up"), {}), makeChoice(tr("Class"), {})};
    form_ = new QFormLayout;
    for (QComboBox* box : {sheet_, kind_, columns_[0], columns_[1], columns_[2], header_, rows_, decimal_}) {
        form_->addRow(box->accessibleName(), box);
        const bool isLayout = box == sheet_ || box == header_ || box == kind_;
        connect(box, &QComboBox::currentIndexChanged, this,
                isLayout ? &ImportDialog::changeLayout : &ImportDialog::read);
    }
    form_->setRowVisible(sheet_, cells.sheets.size() > 1);
    return form_;
}

QWidget* ImportDialog::makePicture() {
    picture_ = new PaintedButton(tr("The points"), tr("The points that this choice gives."),
                                 [this](QPainter& painter, const PaintedButton& button) {
                                     button.paintPlate(painter, button.rect());
                                     if (opened_ && opened_->scene.data.liesInPlane()) {
                                         paintScatter(painter, theme::applied(),
                                                      button.rect().adjusted(10, 10, -10, -10),
                                                      opened_->scene.data, 2.6, false);
                                     }
                                 });
    picture_->setEnabled(false);
    picture_->setFixedSize(260, 190);
    return picture_;
}

ItemKind ImportDialog::chosenKind() const {
    return tableKinds[static_cast<std::size_t>(kind_->currentIndex())];
}

void ImportDialog::changeLayout() {
    TableLayout layout{.holdsWords = chosenKind() == ItemKind::String};
    if (header_->currentIndex() > 0) {
        layout.hasHeader = header_->currentIndex() == 1;
    }
    if (sheet_->currentIndex() >= 0) {
        layout.sheet = table_.contents.cells()->sheets[static_cast<std::size_t>(sheet_->currentIndex())];
    }
    isLayoutRead_ = false;
    accept_->setEnabled(false);
    const auto work = [this, contents = table_.contents, layout](LatestJobRunner::Job& job) {
        try {
            job.post([this, other = contents.withLayout(layout)] {
                table_.contents = other;
                isLayoutRead_ = true;
                showTable(std::nullopt);
            });
        } catch (const InputError& error) {
            job.post([this, sentence = QString(error.what())] { showResult(std::nullopt, sentence); });
        }
    };
    runner_.submit(work, LatestJobRunner::Urgency::Replace);
}

void ImportDialog::showTable(const std::optional<ColumnChoice>& choice) {
    const Cells& cells = *table_.contents.cells();
    fillPreview();
    const ItemKind kind = chosenKind();
    form_->setRowVisible(columns_[0], kind == ItemKind::Point);
    form_->setRowVisible(columns_[1], kind == ItemKind::Point);
    picture_->setVisible(kind == ItemKind::Point);
    ColumnChoice first;
    try {
        const Purpose purpose = table_.options.purpose;
        first = choice ? *choice
                       : (kind == ItemKind::Point ? chooseColumns(cells, {}, purpose)
                                                  : chooseItemColumns(cells, kind, {}, purpose))
                             .choice;
    } catch (const InputError& error) {
        showResult(std::nullopt, error.what());
        for (QComboBox* box : columns_) {
            refill(*box, {}, 0);
        }
        return;
    }
    QStringList titles;
    for (std::size_t column = 0; column < cells.columns(); ++column) {
        titles << shortened(columnTitle(cells, column));
    }
    refill(*columns_[0], titles, first.x1);
    refill(*columns_[1], titles + QStringList{tr("None: on a line")}, first.x2.value_or(cells.columns()));
    refill(*columns_[2], titles + QStringList{tr("No class")},
           first.label.value_or(first.target.value_or(cells.columns())));
    QStringList samples{tr("All")};
    std::size_t chosen = 0;
    for (std::size_t k = 0; k < sampleSizes.size() && sampleSizes[k] < cells.rows(); ++k) {
        samples << tr("A sample of %1").arg(toQString(countText(sampleSizes[k])));
        chosen = sampleSizes[k] == table_.options.sample ? k + 1 : chosen;
    }
    refill(*rows_, samples, chosen);
    read();
}

void ImportDialog::fillPreview() {
    const Cells& cells = *table_.contents.cells();
    preview_->setRowCount(static_cast<int>(std::min<std::size_t>(cells.rows(), 30)));
    preview_->setColumnCount(static_cast<int>(std::min(cells.columns(), mostPreviewColumns)));
    for (int column = 0; column < preview_->columnCount(); ++column) {
        const auto index = static_cast<std::size_t>(column);
        preview_->setHorizontalHeaderItem(column, new QTableWidgetItem(shortened(columnTitle(cells, index))));
        for (int row = 0; row < preview_->rowCount(); ++row) {
            preview_->setItem(
                row, column, new QTableWidgetItem(shortened(cells.at(static_cast<std::size_t>(row), index))));
        }
    }
    preview_->resizeColumnsToContents();
}

// The item after the columns stands for none.
ColumnChoice ImportDialog::chosenColumns() const {
    const auto chosen = [this](std::size_t k) {
        const auto index = static_cast<std::size_t>(columns_[k]->currentIndex());
        return index < table_.contents.cells()->columns() ? std::optional(index) : std::nullopt;
    };
    if (chosenKind() == ItemKind::Point) {
        return {chosen(0).value_or(0), chosen(1), chosen(2)};
    }
    const Cells& cells = *table_.contents.cells();
    const std::optional<std::size_t> label = chosen(2);
    return chooseItemColumns(cells, chosenKind(), {.label = label ? columnWish(cells, *label) : "none"},
                             table_.options.purpose)
        .choice;
}

void ImportDialog::read() {
    if (!isLayoutRead_ || columns_[0]->count() == 0) {
        return;
    }
    ColumnChoice choice;
    try {
        choice = chosenColumns();
    } catch (const InputError& error) {
        runner_.cancel();
        showResult(std::nullopt, error.what());
        return;
    }
    TableOptions options{.purpose = table_.options.purpose};
    if (rows_->currentIndex() > 0) {
        options.sample = sampleSizes[static_cast<std::size_t>(rows_->currentIndex() - 1)];
    }
    if (decimal_->currentIndex() > 0) {
        options.decimal = static_cast<DecimalMark>(decimal_->currentIndex() - 1);
    }
    for (int k = 0; k < preview_->rowCount() * preview_->columnCount(); ++k) {
        const bool used = choice.uses(static_cast<std::size_t>(k % preview_->columnCount()));
        preview_->item(k / preview_->columnCount(), k % preview_->columnCount())
            ->setBackground(theme::translucent(theme::applied().accent, used ? 28 : 0));
    }
    accept_->setEnabled(false);
    const auto work = [this, contents = table_.contents, choice, options](LatestJobRunner::Job& job) {
        try {
            job.post([this, opened = contents.open(options, choice)] { showResult(opened, {}); });
        } catch (const InputError& error) {
            job.post([this, sentence = QString(error.what())] { showResult(std::nullopt, sentence); });
        }
    };
    runner_.submit(work, LatestJobRunner::Urgency::Replace);
}

void ImportDialog::showResult(const std::optional<OpenedFile>& opened, const QString& error) {
    opened_ = opened;
    QString summary;
    if (opened) {
        const Dataset& dataset = opened->scene.data;
        summary =
            dataset.hasLabels()
                ? tr("%1 in %2.")
                      .arg(toQString(countText(dataset.size(), translated("point"), translated("points"))),
                           toQString(countText(dataset.classes().size(), translated("class"),
                                               translated("classes"))))
                : tr("%1 without a class.")
                      .arg(toQString(countText(dataset.size(), translated("point"), translated("points"))));
        if (dataset.kind() == ItemKind::Vector) {
            summary += " " + tr("Each has %1.")
                                 .arg(toQString(countText(dataset.form().features.size(),
                                                          translated("feature"), translated("features"))));
        }
        for (const std::string& note : opened->notes) {
            summary += " " + toQString(note);
        }
    }
    showError(summary_, summary);
    showError(error_, sentenceCase(error));
    accept_->setEnabled(opened.has_value());
    picture_->update();
}

} // namespace kernelscope
