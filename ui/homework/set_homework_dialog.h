#pragma once

#include "ui/homework/homework_writer.h"
#include "ui/homework/lecturer_dialog.h"

#include <memory>

namespace kernelscope {

class SetHomeworkDialog final : public LecturerDialog {
    Q_OBJECT

public:
    explicit SetHomeworkDialog(QWidget* parent);
    ~SetHomeworkDialog() override { stopWorker(); }

private:
    void checkFields() const override;
    void start(const Assignment& assignment) override;
    void release() override { writer_.reset(); }
    void advance();

    QLineEdit* folder_ = nullptr;
    std::unique_ptr<HomeworkWriter> writer_; ///< the worker and the UI thread use it by turns
};

} // namespace kernelscope
