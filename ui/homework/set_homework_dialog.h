#pragma once

#include "ui/homework/lecturer_dialog.h"

namespace kernelscope {

class SetHomeworkDialog final : public LecturerDialog {
    Q_OBJECT

public:
    explicit SetHomeworkDialog(QWidget* parent);
    ~SetHomeworkDialog() override { stopWorker(); }

private:
    void checkFields() const override;
    void start(const Assignment& assignment) override;

    QLineEdit* folder_ = nullptr;
};

} // namespace kernelscope
