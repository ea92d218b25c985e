#include "ui/presenter/console.h"

#include "ui/lesson/handout.h"
#include "ui/paint/page.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDialog>
#include <QLabel>
#include <QLocale>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QTime>

namespace kernelscope {

/// The notes, in type that is as large as their length allows. What is still too long is scrolled.
class NotesView final : public QWidget {
public:
    void setNotes(const std::vector<Formula>& notes) {
        notes_ = notes;
        QStringList lines;
        for (const Formula& paragraph : notes) {
            lines << toQString(plainText(paragraph));
        }
        setAccessibleDescription(lines.join('\n'));
        layOut();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { layOut(); }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), theme::applied().paper);
        for (const auto& [top, paragraph] : paragraphs_) {
            paragraph.paint(painter, {margin, top}, theme::applied().ink);
        }
    }

private:
    static constexpr double margin = 20;

    void layOut() {
        double bottom = 0;
        for (const int size : {34, 29, 24}) {
            paragraphs_.clear();
            bottom = margin;
            for (const Formula& paragraph : notes_) {
                paragraphs_.emplace_back(bottom,
                                         Typeset(paragraph, size, std::max(100.0, width() - 2 * margin)));
                bottom += paragraphs_.back().second.size().height() + 0.4 * size;
            }
            if (bottom <= parentWidget()->height()) {
                break;
            }
        }
        setMinimumHeight(qRound(bottom));
        update();
    }

    std::vector<Formula> notes_;
    std::vector<std::pair<double, Typeset>> paragraphs_;
};

class NextSlide final : public QWidget {
public:
    void setPicture(const QImage& picture, const QString& title) {
        picture_ = picture;
        setAccessibleDescription(title);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (picture_.isNull()) {
            return;
        }
        const QRect frame({}, picture_.size().scaled(size(), Qt::KeepAspectRatio));
        QPainter painter(this);
        painter.drawImage(frame, picture_.scaled(frame.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio,
                                                 Qt::SmoothTransformation));
        painter.setPen(theme::applied().ghost);
        painter.drawRect(frame.adjusted(0, 0, -1, -1));
    }

private:
    QImage picture_;
};

namespace {

QLabel* consoleLabel(const QString& name, int size) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setAccessibleName(name);
    label->setStyleSheet(QString("font-size: %1px").arg(size));
    return label;
}

} // namespace

LecturerConsole::LecturerConsole(LessonPlayer& player, const QWidget& hall, QElapsedTimer& elapsed)
    : player_(player), hall_(hall), elapsed_(elapsed), place_(consoleLabel(tr("This slide"), 22)),
      clock_(consoleLabel(tr("Time"), 36)), stopwatch_(consoleLabel(tr("Elapsed time"), 36)),
      hint_(consoleLabel(tr("Hint"), 18)), nextTitle_(consoleLabel(tr("What comes next"), 22)),
      notes_(new NotesView), next_(new NextSlide),
      runner_(
          [this](const QString& cause) {
              nextTitle_->setText(tr("The next slide cannot be drawn: %1").arg(cause));
          },
          QThread::LowPriority) {
    setWindowTitle(tr("Notes — Kernelscope"));
    setAttribute(Qt::WA_QuitOnClose, false);
    notes_->setAccessibleName(tr("Notes"));
    next_->setAccessibleName(tr("Next slide"));
    QPushButton* restart = makeButton(ButtonRole::Plain, tr("Restart"), tr("Count the time from now."));
    QPushButton* swap = makeButton(ButtonRole::Plain, tr("Swap Screens"),
                                   tr("Show the slides here, and this on the other screen."));
    QPushButton* finish = makeButton(ButtonRole::Plain, tr("End"), tr("Back to the window, as Esc does."));
    QScrollArea* scroll = scrolling(notes_);
    scroll->setAccessibleName(tr("Page of notes"));

    auto* times = new QHBoxLayout;
    times->addWidget(stopwatch_);
    times->addWidget(restart);
    times->addStretch();
    times->addWidget(clock_);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(hint_, 1);
    buttons->addWidget(swap);
    buttons->addWidget(finish);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(24, 16, 24, 16);
    grid->setSpacing(16);
    grid->addLayout(times, 0, 0, 1, 2);
    grid->addWidget(place_, 1, 0);
    grid->addWidget(nextTitle_, 1, 1);
    grid->addWidget(scroll, 2, 0);
    grid->addWidget(next_, 2, 1);
    grid->addLayout(buttons, 3, 0, 1, 2);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{place_, nextTitle_, hint_, scroll}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    // A clicker's Space or Enter must press no button.
    setFocusPolicy(Qt::StrongFocus);
    setFocus();

    connect(restart, &QPushButton::clicked, this, [this] {
        elapsed_.start();
        showTime();
    });
    connect(swap, &QPushButton::clicked, this, &LecturerConsole::wantsOtherScreen);
    connect(finish, &QPushButton::clicked, this, &LecturerConsole::wantsToEnd);
    connect(&player, &LessonPlayer::changed, this, &LecturerConsole::refresh);
    connect(&player.session(), &Session::themeChanged, this, &LecturerConsole::refresh);
    connect(&ticker_, &QTimer::timeout, this, &LecturerConsole::showTime);
    // The room's slide comes first.
    previewWait_.setSingleShot(true);
    previewWait_.setInterval(300);
    connect(&previewWait_, &QTimer::timeout, this, &LecturerConsole::preparePreview);
}

void LecturerConsole::setHint(const QString& hint) {
    hint_->setText(hint);
}

void LecturerConsole::showEvent(QShowEvent* /*event*/) {
    ticker_.start(250);
    showTime();
    refresh();
}

// Its help goes with it, or an unplugged screen could leave that before the room.
void LecturerConsole::hideEvent(QHideEvent* /*event*/) {
    for (QDialog* dialog : findChildren<QDialog*>()) {
        dialog->close();
    }
    ticker_.stop();
    previewWait_.stop();
    runner_.cancel();
    preview_ = {};
}

void LecturerConsole::closeEvent(QCloseEvent* /*event*/) {
    emit wantsToEnd();
}

void LecturerConsole::showTime() {
    clock_->setText(QLocale().toString(QTime::currentTime(), QLocale::ShortFormat));
    const qint64 seconds = elapsed_.elapsed() / 1000;
    stopwatch_->setText(tr("%1:%2 elapsed").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0')));
}

void LecturerConsole::refresh() {
    if (!isVisible()) {
        return;
    }
    const LessonDocument& lessons = player_.lessons();
    const Slide* slide = lessons.slide();
    place_->setText(slide == nullptr ? tr("No lesson is open")
                                     : tr("%1/%2  %3")
                                           .arg(lessons.current() + 1)
                                           .arg(lessons.size())
                                           .arg(slide->words.title.simplified()));
    notes_->setNotes(player_.words().notes);
    const Preview wanted{lessons.lesson(), lessons.current() + 1, &player_.session().theme()};
    if (std::exchange(preview_, wanted) == wanted) {
        return;
    }
    runner_.cancel();
    previewWait_.stop();
    next_->setPicture({}, {});
    if (wanted.index < lessons.size()) {
        nextTitle_->setText(tr("Next: %1").arg(wanted.lesson->slides[wanted.index].words.title.simplified()));
        previewWait_.start();
    } else {
        nextTitle_->setText(slide != nullptr ? tr("This is the last slide") : QString());
    }
}

void LecturerConsole::preparePreview() {
    const QSize size = hall_.size().scaled(1280, 960, Qt::KeepAspectRatio).expandedTo({640, 480});
    const PageOrder order = handoutPages(preview_.lesson, {preview_.index}, {}, size, *preview_.theme);
    const auto work = [this, order, title = preview_.lesson->slides[preview_.index].words.title](
                          LatestJobRunner::Job& job) {
        job.post([this, order, title, painting = order.prepare(0, Page::Medium::Pixels, job)] {
            next_->setPicture(
                paintedImage(order.size, *order.theme, [&](Page& page) { painting(page, figures_); }), title);
        });
    };
    runner_.submit(work, LatestJobRunner::Urgency::Replace);
}

} // namespace kernelscope
