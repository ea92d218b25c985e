#pragma once

#include "ui/export/run_pages.h"

#include <QDialog>

class QComboBox;
class QSpinBox;

namespace kernelscope {

/// Asks which view, format, size and steps.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(QWidget* parent);

    const ViewType& view() const;
    Format format() const;
    QSize pictureSize() const;
    std::optional<StepChoice> wholeRun() const;

private:
    QComboBox* view_;
    QComboBox* format_;
    QComboBox* steps_;
    QSpinBox* width_;
    QSpinBox* height_;
    QSpinBox* stride_;
};

} // namespace kernelscope
