#pragma once

#include "ui/export/run_pages.h"
#include "ui/style/theme.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;

namespace kernelscope {

class FigurePreview;

/// Asks which view, format, size, parts, steps and colours, beside a preview.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    using FigureSource = std::function<Figures(const ViewType&, const Theme&)>;

    ExportDialog(FigureSource source, QWidget* parent);

    Figures figures() const;
    Format format() const;
    FigureLook look() const;
    std::optional<StepChoice> wholeRun() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QFormLayout* makeForm();
    const ViewType& view() const;
    void takePreset();
    void adapt();
    void showShrinking(double shareOfScale);

    FigureSource source_;
    QComboBox* view_;
    QComboBox* format_;
    QComboBox* steps_;
    QComboBox* colours_;
    QComboBox* preset_;
    QDoubleSpinBox* width_;
    QDoubleSpinBox* height_;
    QDoubleSpinBox* textSize_;
    QDoubleSpinBox* stride_;
    QCheckBox* headline_;
    QCheckBox* legend_;
    QCheckBox* shading_;
    QCheckBox* caption_;
    FigurePreview* preview_;
    QLabel* hint_;
    bool isOnPaper_ = false;
};

} // namespace kernelscope
