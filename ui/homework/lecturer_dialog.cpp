#include "ui/homework/lecturer_dialog.h"

#include "core/base/error.h"
#include "core/io/homework_files.h"
#include "core/io/text_files.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QStyle>
#include <QTimer>
#include <algorithm>
#include <utility>

namespace kernelscope {

namespace {

/// A long list of names must not push the buttons off the screen.
QString cutForLabel(const QString& text) {
    constexpr qsizetype mostLetters = 300;
    return text.size() > mostLetters ? text.left(mostLetters) + "…" : text;
}

} // namespace

LecturerDialog::LecturerDialog(const QString& title, QWidget* parent)
    : QDialog(parent), fields_(new QWidget), rows_(new QFormLayout(fields_)), progress_(new QProgressBar),
      error_(makeLabel(LabelRole::Error)), report_(new QPlainTextEdit),
      previewer_([this](const QString& cause) { showError(error_, cutForLabel(cause)); }),
      worker_(std::make_unique<LatestJobRunner>([this](const QString& cause) { fail(cause); })) {
    setWindowTitle(title);
    rows_->setContentsMargins(0, 0, 0, 0);
    rows_->addRow(tr("Exercises"), makeExerciseBoxes());
    progress_->setAccessibleName(tr("Progress"));
    progress_->setFormat(tr("%v of %m sheets"));
    error_->setAccessibleName(tr("Problem"));
    report_->setAccessibleName(tr("Result"));
    report_->setReadOnly(true);
    report_->setTabChangesFocus(true);
    report_->hide();
}

void LecturerDialog::endRows(const QString& verb) {
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    fields_->setFixedWidth(680);
    for (QWidget* part : std::initializer_list<QWidget*>{fields_, error_, progress_, report_}) {
        column->addWidget(part);
    }
    error_->setFixedWidth(fields_->width());
    start_ = addDialogButtons(*this, verb);
    for (QPushButton* button : findChild<QDialogButtonBox*>()->findChildren<QPushButton*>()) {
        close_ = button == start_ ? close_ : button;
    }
    setBusy(false);
}

QWidget* LecturerDialog::makeExerciseBoxes() {
    auto* boxes = new QWidget;
    auto* grid = new QGridLayout(boxes);
    grid->setContentsMargins(0, 0, 0, 6);
    const int rows = static_cast<int>(exerciseCatalog().size() + 1) / 2;
    for (const Exercise& exercise : exerciseCatalog()) {
        const auto index = static_cast<int>(exercises_.size());
        QCheckBox* box = exercises_.emplace_back(new QCheckBox(toQString(exercise.title)));
        setTip(box, toQString(exercise.help));
        grid->addWidget(box, index % rows, index / rows);
    }
    return boxes;
}

void LecturerDialog::addRow(const QString& name, QWidget* field, QWidget* beside) {
    QWidget* row = makeRow();
    row->layout()->addWidget(field);
    row->layout()->addWidget(beside);
    rows_->addRow(name, row);
}

QLineEdit* LecturerDialog::addPathRow(const QString& name, const QString& placeholder,
                                      const std::function<QString()>& choose) {
    auto* field = new QLineEdit;
    field->setAccessibleName(name);
    field->setPlaceholderText(placeholder);
    auto* button = new QPushButton(tr("Choose…"));
    button->setAccessibleName(tr("Choose: %1").arg(name));
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, field, [field, choose] {
        if (const QString path = choose(); !path.isEmpty()) {
            field->setText(QDir::toNativeSeparators(path));
        }
    });
    addRow(name, field, button);
    return field;
}

void LecturerDialog::addRosterRow(const QString& placeholder) {
    roster_ = addPathRow(tr("Roster"), placeholder, [this] { return askForTable(tr("Choose the Roster")); });
    rosterNews_ = makeLabel(LabelRole::Muted);
    rosterNews_->setAccessibleName(tr("About the roster"));
    rosterNews_->setWordWrap(true);
    rosterNews_->setAlignment(Qt::AlignTop);
    rosterNews_->setMinimumHeight(2 * fontMetrics().lineSpacing()); // so that the rows below stay in place
    rows_->addRow(QString(), rosterNews_);
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(250);
    connect(roster_, &QLineEdit::textChanged, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, &LecturerDialog::previewRoster);
}

void LecturerDialog::addSecretRow(const QString& advice) {
    secret_ = new QLineEdit;
    secret_->setAccessibleName(tr("Secret"));
    secret_->setEchoMode(QLineEdit::Password);
    auto* shown = new QCheckBox(tr("Show"));
    connect(shown, &QCheckBox::toggled, secret_,
            [this](bool on) { secret_->setEchoMode(on ? QLineEdit::Normal : QLineEdit::Password); });
    addRow(tr("Secret"), secret_, shown);
    QLabel* label = makeLabel(LabelRole::Muted, advice);
    label->setWordWrap(true);
    rows_->addRow(QString(), label);
}

QString LecturerDialog::pathIn(const QLineEdit& field) {
    const QString typed = QDir::fromNativeSeparators(field.text().trimmed());
    if (typed.isEmpty()) {
        return {};
    }
    return QFileInfo(typed == "~" || typed.startsWith("~/") ? QDir::homePath() + typed.mid(1) : typed)
        .absoluteFilePath();
}

QString LecturerDialog::askForTable(const QString& title) {
    return QFileDialog::getOpenFileName(
        this, title, rosterPath().isEmpty() ? lastFolder().path() : QFileInfo(rosterPath()).path(),
        tr("Tables (*.csv *.tsv *.txt *.xlsx *.ods);;All files (*)"));
}

void LecturerDialog::previewRoster() {
    previewer_.cancel();
    rosterNews_->clear();
    if (rosterPath().isEmpty()) {
        return;
    }
    previewer_.submit(
        [this, path = rosterPath()](LatestJobRunner::Job& job) {
            QString news;
            bool isError = false;
            try {
                const Roster roster = readRoster(path);
                const Student& first = roster.students.at(0);
                const QString who =
                    first.name.empty()
                        ? tr("the id %1").arg(toQString(first.id))
                        : tr("the id %1 and the name %2").arg(toQString(first.id), toQString(first.name));
                QStringList sentences{roster.students.size() == 1
                                          ? tr("1 student, with %1.").arg(who)
                                          : tr("%1 students. The first has %2.")
                                                .arg(QString::number(roster.students.size()), who)};
                for (const std::string& note : roster.notes) {
                    sentences << toQString(note);
                }
                news = sentences.join(' ');
            } catch (const InputError& error) {
                news = QString(error.what()).replace(path, QFileInfo(path).fileName());
                isError = true;
            }
            job.post([this, news, isError] { showRosterNews(news, isError); });
        },
        LatestJobRunner::Urgency::Replace);
}

void LecturerDialog::showRosterNews(const QString& news, bool isError) {
    rosterNews_->setProperty("role", isError ? "error" : "muted");
    rosterNews_->style()->unpolish(rosterNews_);
    rosterNews_->style()->polish(rosterNews_);
    rosterNews_->setText(cutForLabel(news.simplified()));
}

// The box takes the room that the screen has, and the dialog moves up to keep its buttons in sight.
void LecturerDialog::showReport(const QString& text) {
    const QRect room = screen()->availableGeometry();
    const int line = report_->fontMetrics().lineSpacing();
    layout()->activate();
    report_->setFixedHeight(
        std::clamp(room.height() - frameGeometry().height() - 2 * line, 6 * line, 16 * line));
    report_->setPlainText(text);
    report_->show();
    layout()->activate();
    if (const int excess = frameGeometry().bottom() - room.bottom(); excess > 0) {
        move(x(), std::max(room.top(), y() - excess));
    }
}

bool LecturerDialog::mayReplace(const QStringList& paths) {
    QStringList names;
    for (const QString& path : paths) {
        if (QFileInfo::exists(path)) {
            names << QFileInfo(path).fileName();
        }
    }
    if (names.isEmpty()) {
        return true;
    }
    QMessageBox question(
        QMessageBox::NoIcon, windowTitle(),
        tr("Replace %1 in %2?")
            .arg(names.join(", "), QDir::toNativeSeparators(QFileInfo(paths.front()).path())),
        QMessageBox::Yes | QMessageBox::No, this);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::No);
    return question.exec() == QMessageBox::Yes;
}

// The roster is read again, since it may have been mended after it was chosen.
void LecturerDialog::accept() {
    if (isBusy_) {
        return;
    }
    setBusy(true);
    attempt([this] {
        Assignment assignment{.secret = composedText(secret_->text())};
        for (std::size_t k = 0; k < exercises_.size(); ++k) {
            if (exercises_[k]->isChecked()) {
                assignment.exercises.push_back(&exerciseCatalog()[k]);
            }
        }
        if (assignment.exercises.empty()) {
            throw InputError(tr("Tick at least one exercise.").toStdString());
        }
        checkFields();
        previewRoster();
        inBackground([this, assignment, path = rosterPath()](Monitor&) -> Next {
            return [this, assignment, roster = path.isEmpty() ? Roster() : readRoster(path)] {
                cancel_.throwIfCancelled();
                rosterNotes_ = roster.notes;
                start({assignment.exercises, roster.students, assignment.secret});
            };
        });
    });
}

// The job is not dropped, but says how it ended: files that were just being written must not pass for
// cancelled.
void LecturerDialog::reject() {
    if (isBusy_) {
        cancel_.isPressed = true;
    } else {
        QDialog::reject();
    }
}

void LecturerDialog::inBackground(const std::function<Next(Monitor&)>& work) {
    worker_->submit(
        [this, work](LatestJobRunner::Job& job) {
            try {
                job.post([this, next = work(cancel_)] { attempt(next); });
            } catch (const Cancelled&) {
                job.post([this] { giveUp(); });
            }
        },
        LatestJobRunner::Urgency::Wait);
}

void LecturerDialog::attempt(const Next& next) {
    try {
        next();
    } catch (const Cancelled&) {
        giveUp();
    } catch (const std::runtime_error& error) {
        fail(error.what());
    }
}

void LecturerDialog::showProgress(std::size_t done, std::size_t total) {
    progress_->setMaximum(static_cast<int>(total));
    progress_->setValue(static_cast<int>(done));
}

void LecturerDialog::finish(const QString& summary, const std::vector<std::string>& notes) {
    QStringList lines{summary};
    for (const std::vector<std::string>* list : {&notes, &std::as_const(rosterNotes_)}) {
        for (const std::string& note : *list) {
            lines << "• " + toQString(note);
        }
    }
    setBusy(false);
    showReport(lines.join('\n'));
}

void LecturerDialog::giveUp() {
    rosterNotes_.clear();
    finish(tr("Cancelled. Nothing was written."), {});
}

void LecturerDialog::fail(const QString& cause) {
    setBusy(false);
    if (focusBeforeWork_ != nullptr) {
        focusBeforeWork_->setFocus();
    }
    showError(error_, cutForLabel(cause));
    if (error_->text() != cause) {
        showReport(cause);
    }
}

void LecturerDialog::stopWorker() {
    cancel_.isPressed = true;
    worker_.reset();
}

void LecturerDialog::setBusy(bool busy) {
    isBusy_ = busy;
    cancel_.isPressed = false;
    if (busy) {
        focusBeforeWork_ = focusWidget();
        close_->setFocus();
    }
    fields_->setEnabled(!busy);
    start_->setEnabled(!busy);
    close_->setText(busy ? tr("Cancel") : tr("Close"));
    showProgress(0, 0);
    progress_->setVisible(busy);
    error_->hide();
    report_->hide();
}

} // namespace kernelscope
