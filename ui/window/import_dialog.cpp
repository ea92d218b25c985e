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

QString shortened(std::string_view text) {
    const QString whole = toQString(text.substr(0, 200)).simplified();
    return whole.size() > 32 ? whole.left(31) + "…" : whole;
}

} // namespace

ImportDialog::ImportDialog(FileContents contents, const QString& name, QWidget* parent)
    : QDialog(parent), contents_(std::move(contents)), rows_(makeChoice(tr("Rows"), {tr("All")})),
      decimal_(makeChoice(tr("Decimal mark"),
                          {tr("As the numbers show"), tr("Point: 1,234.5"), tr("Comma: 1.234,5")})),
      preview_(makePreview()), summary_(makeLabel(LabelRole::Muted)), error_(makeLabel(LabelRole::Error)) {
    setWindowTitle(tr("Choose the Columns of %1").arg(name));
    const Cells& cells = *contents_.cells();
    QStringList titles;
    for (std::size_t column = 0; column < cells.columns(); ++column) {
        titles << shortened(columnTitle(cells, column));
    }
    auto* form = new QFormLayout;
    const ColumnChoice first = chooseColumns(cells);
    const std::array labels{tr("Across"), tr("Up"), tr("Class")};
    for (std::size_t k = 0; k < 3; ++k) {
        columns_[k] = makeChoice(labels[k], k < 2 ? titles : titles + QStringList{tr("No class")});
        columns_[k]->setCurrentIndex(
            static_cast<int>(std::array{first.x1, first.x2, first.label.value_or(cells.columns())}[k]));
        form->addRow(labels[k], columns_[k]);
    }
    for (std::size_t k = 0; k < sampleSizes.size() && sampleSizes[k] < cells.rows(); ++k) {
        rows_->addItem(tr("A sample of %1").arg(toQString(countText(sampleSizes[k]))));
    }
    for (QComboBox* box : {rows_, decimal_}) {
        form->addRow(box->accessibleName(), box);
    }
    for (const QComboBox* box : {columns_[0], columns_[1], columns_[2], rows_, decimal_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ImportDialog::read);
    }
    picture_ = new PaintedButton(tr("The points"), tr("The points that this choice gives."),
                                 [this](QPainter& painter, const PaintedButton& button) {
                                     button.paintPlate(painter, button.rect());
                                     if (opened_) {
                                         paintScatter(painter, theme::applied(),
                                                      button.rect().adjusted(10, 10, -10, -10),
                                                      opened_->scene.data, 2.6, false);
                                     }
                                 });
    picture_->setEnabled(false);
    picture_->setFixedSize(260, 190);
    summary_->setWordWrap(true);

    auto* middle = new QHBoxLayout;
    middle->addLayout(form, 1);
    middle->addWidget(picture_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 14);
    column->setSpacing(12);
    column->addWidget(preview_, 1);
    column->addLayout(middle);
    column->addWidget(summary_);
    column->addWidget(error_);
    accept_ = addDialogButtons(*this, tr("Use These Columns"));
    resize(720, 560);
    read();
}

QTableWidget* ImportDialog::makePreview() const {
    const Cells& cells = *contents_.cells();
    auto* table = new QTableWidget(static_cast<int>(std::min<std::size_t>(cells.rows(), 30)),
                                   static_cast<int>(std::min(cells.columns(), mostPreviewColumns)));
    table->setAccessibleName(tr("The first rows"));
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setFocusPolicy(Qt::NoFocus);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(25);
    for (int column = 0; column < table->columnCount(); ++column) {
        table->setHorizontalHeaderItem(
            column, new QTableWidgetItem(shortened(columnTitle(cells, static_cast<std::size_t>(column)))));
        for (int row = 0; row < table->rowCount(); ++row) {
            table->setItem(row, column,
                           new QTableWidgetItem(shortened(
                               cells.at(static_cast<std::size_t>(row), static_cast<std::size_t>(column)))));
        }
    }
    table->resizeColumnsToContents();
    return table;
}

void ImportDialog::read() {
    const auto chosen = [this](std::size_t k) {
        return static_cast<std::size_t>(columns_[k]->currentIndex());
    };
    const ColumnChoice choice{chosen(0), chosen(1),
                              chosen(2) < contents_.cells()->columns() ? std::optional(chosen(2))
                                                                       : std::nullopt};
    TableOptions options;
    if (rows_->currentIndex() > 0) {
        options.sample = sampleSizes[static_cast<std::size_t>(rows_->currentIndex() - 1)];
    }
    if (decimal_->currentIndex() > 0) {
        options.decimal = static_cast<DecimalMark>(decimal_->currentIndex() - 1);
    }
    for (int k = 0; k < preview_->rowCount() * preview_->columnCount(); ++k) {
        const auto column = static_cast<std::size_t>(k % preview_->columnCount());
        const bool used = column == choice.x1 || column == choice.x2 || column == choice.label;
        preview_->item(k / preview_->columnCount(), k % preview_->columnCount())
            ->setBackground(theme::translucent(theme::applied().accent, used ? 28 : 0));
    }
    accept_->setEnabled(false);
    const auto work = [this, choice, options](LatestJobRunner::Job& job) {
        try {
            job.post([this, opened = contents_.open(options, choice)] { showResult(opened, {}); });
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
