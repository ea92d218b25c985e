#pragma once

#include "core/io/open_file.h"
#include "ui/session/latest_job_runner.h"
#include "ui/widgets/controls.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QPushButton;
class QTableWidget;

namespace kernelscope {

/// The first rows of a table, a choice of its axes and its class, and the points that this choice gives.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// It starts from `choice`, or else from its own guess.
    ImportDialog(TableSource table, const std::optional<ColumnChoice>& choice, const QString& name,
                 QWidget* parent);

    /// Present when the dialog has been accepted.
    const std::optional<OpenedFile>& opened() const { return opened_; }

private:
    QLayout* makeForm();
    QWidget* makePicture();
    /// Reads the file again, with the sheet and the header that are chosen.
    void changeLayout();
    void showTable(const std::optional<ColumnChoice>& choice);
    void fillPreview();
    ItemKind chosenKind() const;
    ColumnChoice chosenColumns() const;
    void read();
    void showResult(const std::optional<OpenedFile>& opened, const QString& error);

    TableSource table_;
    bool isLayoutRead_ = true; ///< `table_` is the sheet and the header that the boxes name
    std::array<QComboBox*, 3> columns_{};
    QFormLayout* form_ = nullptr;
    QComboBox* kind_;
    QComboBox* sheet_;
    QComboBox* header_;
    QComboBox* rows_;
    QComboBox* decimal_;
    QTableWidget* preview_;
    QWidget* picture_ = nullptr;
    QLabel* summary_;
    QLabel* error_;
    QPushButton* accept_ = nullptr;
    std::optional<OpenedFile> opened_;
    LatestJobRunner runner_{[this](const QString& cause) { showError(error_, cause); }};
};

} // namespace kernelscope
