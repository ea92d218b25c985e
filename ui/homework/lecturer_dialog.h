#pragma once

#include "core/homework/roster.h"
#include "ui/session/latest_job_runner.h"

#include <QDialog>
#include <atomic>
#include <functional>
#include <memory>
#include <string>
#include <vector>

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;

namespace kernelscope {

/// What setting and grading have in common: the exercises, the roster and the secret, and work in the
/// background that can be cancelled. Nothing that is typed here is saved.
class LecturerDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts the work. The dialog stays open to tell how it went.
    void accept() override;
    /// While there is work, it cancels that and stays open.
    void reject() override;

protected:
    /// What is to be done next, on the UI thread. It may throw as `start` does.
    using Next = std::function<void()>;

    LecturerDialog(const QString& title, QWidget* parent);

    /// With the roster's students, if one is named. It must lead to `finish` or `giveUp`, or throw.
    virtual void start(const Assignment& assignment) = 0;
    /// Throws InputError for a field of the dialog's own that is still empty.
    virtual void checkFields() const = 0;

    // These add rows, in the order of the calls. `choose` returns an empty path if the user cancels.
    QLineEdit* addPathRow(const QString& name, const QString& placeholder,
                          const std::function<QString()>& choose);
    void addRosterRow(const QString& placeholder);
    void addSecretRow(const QString& advice);
    /// Puts the dialog together, with this word on the button that starts the work.
    void endRows(const QString& verb);

    /// Absolute, or empty.
    static QString pathIn(const QLineEdit& field);
    QString rosterPath() const { return pathIn(*roster_); }
    QString askForTable(const QString& title);
    /// Asks, if any of these files exists.
    bool mayReplace(const QStringList& paths);

    void inBackground(const std::function<Next(Monitor&)>& work);
    void showProgress(std::size_t done, std::size_t total);
    void finish(const QString& summary, const std::vector<std::string>& notes);
    void giveUp();
    /// For the destructor of a dialog whose members the worker uses.
    void stopWorker();

private:
    struct CancelButton final : Monitor {
        bool cancelled() const override { return isPressed; }
        std::atomic<bool> isPressed = false;
    };

    QWidget* makeExerciseBoxes();
    void addRow(const QString& name, QWidget* field, QWidget* beside);
    void previewRoster();
    void showRosterNews(const QString& news, bool isError);
    void showReport(const QString& text);
    void attempt(const Next& next);
    void fail(const QString& cause);
    void setBusy(bool busy);

    QWidget* fields_;
    QFormLayout* rows_;
    std::vector<QCheckBox*> exercises_; ///< in the catalog's order
    QLineEdit* roster_ = nullptr;
    QLabel* rosterNews_ = nullptr;
    QLineEdit* secret_ = nullptr;
    QProgressBar* progress_;
    QLabel* error_;
    QPlainTextEdit* report_;
    QPushButton* start_ = nullptr;
    QPushButton* close_ = nullptr;
    QWidget* focusBeforeWork_ = nullptr;
    bool isBusy_ = false;
    std::vector<std::string> rosterNotes_;
    CancelButton cancel_;
    LatestJobRunner previewer_;
    std::unique_ptr<LatestJobRunner> worker_;
};

} // namespace kernelscope
