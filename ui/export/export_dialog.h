#pragma once

#include "ui/export/run_pages.h"
#include "ui/style/theme.h"

#include <QDialog>

class QComboBox;
class QSpinBox;

namespace kernelscope {

/// Asks which view, format, size, steps and colours.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(QWidget* parent);

    const ViewType& view() const;
    Format format() const;
    QSize pictureSize() const;
    const Theme& theme() const;
    std::optional<StepChoice> wholeRun() const;

private:
    QComboBox* view_;
    QComboBox* format_;
    QComboBox* steps_;
    QComboBox* colours_;
    QSpinBox* width_;
    QSpinBox* height_;
    QSpinBox* stride_;
};

} // namespace kernelscope
