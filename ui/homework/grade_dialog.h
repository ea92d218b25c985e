#pragma once

#include "ui/homework/lecturer_dialog.h"

namespace kernelscope {

class GradeDialog final : public LecturerDialog {
    Q_OBJECT

public:
    explicit GradeDialog(QWidget* parent);
    ~GradeDialog() override { stopWorker(); }

private:
    void checkFields() const override;
    void start(const Assignment& assignment) override;
    /// Unless one is named, it is marks.csv beside the answers.
    QString marksPath() const;

    QLineEdit* answers_ = nullptr;
    QLineEdit* marks_ = nullptr;
};

} // namespace kernelscope
