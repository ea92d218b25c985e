#include "ui/panels/transport_bar.h"

#include "core/text/number_text.h"
#include "core/training/vote.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/painted_button.h"
#include "ui/widgets/slider.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QMenu>
#include <QPainter>

namespace kernelscope {
namespace {

PaintedButton::Face chevron(double direction, bool withBar) {
    return [=](QPainter& painter, const PaintedButton& button) {
        button.paintPlate(painter, button.rect());
        painter.translate(QRectF(button.rect()).center());
        painter.scale(direction, 1);
        painter.setPen(QPen(button.isEnabled() ? theme::applied().ink : theme::applied().track, 1.9,
                            Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        const double tip = withBar ? 0.5 : 3;
        painter.drawPolyline(QPolygonF{{tip - 5.5, -5.5}, {tip, 0}, {tip - 5.5, 5.5}});
        if (withBar) {
            painter.drawLine(QPointF(5, -5.5), QPointF(5, 5.5));
        }
    };
}

void paintPlayButton(QPainter& painter, const PaintedButton& button, bool playing) {
    const Theme& theme = theme::applied();
    painter.translate(QRectF(button.rect()).center());
    painter.setPen(button.hasFocus() ? QPen(theme.ink, 2) : Qt::NoPen);
    painter.setBrush(button.isEnabled() ? theme.accent.darker(button.underMouse() ? 115 : 100) : theme.track);
    painter.drawEllipse(QPointF(), 22, 22);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.paper);
    if (playing) {
        painter.drawRoundedRect(QRectF(-7.5, -9, 5, 18), 1, 1);
        painter.drawRoundedRect(QRectF(2.5, -9, 5, 18), 1, 1);
    } else {
        painter.drawPolygon(QPolygonF{{-6, -10}, {11, 0}, {-6, 10}});
    }
}

// The updates of a perceptron, where they are few enough to tell apart.
std::vector<int> updateMarks(const Playback& playback) {
    const std::vector<std::size_t> steps =
        playback.hasStrides() ? playback.timeline().updates(200) : std::vector<std::size_t>();
    return {steps.begin(), steps.end()};
}

QString strideText(Stride stride) {
    switch (stride) {
    case Stride::Update:
        return TransportBar::tr("by update");
    case Stride::Pass:
        return TransportBar::tr("by pass");
    case Stride::Beat:
        return TransportBar::tr("by beat");
    case Stride::Step:
        break;
    }
    return TransportBar::tr("by step");
}

QString pairTitle(const Dataset& dataset, ClassPair pair) {
    return toQString(pairName(dataset, pair)).replace('&', "&&");
}

QString speedText(double speed) {
    return QString::number(speed) + "×";
}

} // namespace

TransportBar::TransportBar(Session& session)
    : session_(session), playback_(session.playback()), position_(makeLabel(LabelRole::Muted)),
      timeline_(new Slider), stride_(makeButton(ButtonRole::Plain, {},
                                                tr("How far one press goes. A perceptron can show each step "
                                                   "in four beats, or skip to its next update or to the end "
                                                   "of its pass; every step of SMO is an update."))),
      speed_(makeButton(ButtonRole::Plain, {}, tr("How fast the run plays."))),
      stop_(makeButton(ButtonRole::Plain, {},
                       tr("Stop a long training run and keep the model so far, or start it again."))) {
    setObjectName("transport");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 11, 16, 8);
    addPairPicker();
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->setSpacing(5);
    addButtons(*row);

    position_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    position_->setAccessibleName(tr("Position"));
    position_->installEventFilter(this);
    timeline_->setAccessibleName(tr("Timeline"));
    timeline_->setFixedHeight(30);
    setTip(timeline_, tr("Drag to any step. Marks show where the perceptron updated."));
    connect(timeline_, &Slider::valueChanged, this,
            [this](int step) { playback_.seek(static_cast<std::size_t>(step)); });
    auto* middle = new QVBoxLayout;
    middle->setContentsMargins(10, 0, 8, 0);
    middle->setSpacing(3);
    middle->addWidget(position_);
    middle->addWidget(timeline_);
    row->addLayout(middle, 1);
    addMenus(*row);

    connect(&playback_, &Playback::stateChanged, this, &TransportBar::showState);
    connect(&playback_, &Playback::moved, this, &TransportBar::showPosition);
    connect(&session, &Session::frameChanged, this, &TransportBar::showPosition);
    connect(&session, &Session::trainingChanged, this, &TransportBar::showState);
    showState();
}

void TransportBar::addPairPicker() {
    pair_ = makeButton(
        ButtonRole::Toggle, {},
        tr("Each pair of classes has a model of its own. Pick one to step through it with every view."));
    pair_->setCheckable(false);
    pair_->setAccessibleName(tr("Pair of classes"));
    pair_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        const Dataset& dataset = session_.document().scene().data;
        menu->clear();
        menu->addAction(tr("All classes, by vote"), this, [this] { session_.views().setPair(std::nullopt); });
        for (const ClassPair pair : dataset.classPairs()) {
            menu->addAction(pairTitle(dataset, pair), this, [this, pair] { session_.views().setPair(pair); });
        }
    });
    pair_->setMenu(menu);
    layout()->addWidget(pair_);
}

void TransportBar::addButtons(QHBoxLayout& row) {
    const auto add = [&](const QString& name, const QString& tip, const PaintedButton::Face& face,
                         void (Playback::*action)(), int side = 34) {
        auto* button = new PaintedButton(name, tip, face);
        button->setFixedSize(side, side);
        connect(button, &QAbstractButton::clicked, &playback_, action);
        row.addWidget(button);
        return button;
    };
    backButtons_ = {add(tr("Rewind"), tr("Back to the start (Home)."), chevron(-1, true), &Playback::rewind),
                    add(tr("Step back"), tr("Take back one step, exactly (←)."), chevron(-1, false),
                        &Playback::backward)};
    play_ = add(
        tr("Play"), tr("Play or pause (Space). At the last step it starts from the beginning."),
        [this](QPainter& painter, const PaintedButton& button) {
            paintPlayButton(painter, button, playback_.isPlaying());
        },
        &Playback::togglePlaying, 48);
    forwardButtons_ = {
        add(tr("Step forward"), tr("Take the next step (→)."), chevron(1, false), &Playback::forward),
        add(tr("Last step"), tr("Jump to the final model (End)."), chevron(1, true), &Playback::toEnd)};
}

void TransportBar::addMenus(QHBoxLayout& row) {
    auto* strides = new QMenu(this);
    for (const Stride stride : {Stride::Beat, Stride::Step, Stride::Update, Stride::Pass}) {
        strides->addAction(strideText(stride), this, [this, stride] { playback_.setStride(stride); });
    }
    auto* speeds = new QMenu(this);
    for (const double speed : playbackSpeeds) {
        speeds->addAction(speedText(speed), this, [this, speed] { playback_.setSpeed(speed); });
    }
    stride_->setMenu(strides);
    stride_->setAccessibleName(tr("Stride"));
    speed_->setMenu(speeds);
    speed_->setAccessibleName(tr("Speed"));
    connect(stop_, &QPushButton::clicked, this, [this] { session_.stopOrResume(); });
    for (QPushButton* button : {stride_, speed_, stop_}) {
        row.addWidget(button);
    }
}

bool TransportBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        showPosition();
    }
    return false;
}

void TransportBar::showState() {
    const TrainingState training = session_.training();
    const std::vector<RunPointer>& runs = playback_.timeline().runs;
    const auto found = std::ranges::find_if(runs, [](const RunPointer& own) {
        return own && own->scene.data.classes().size() > 2 && own->rules.classifies();
    });
    pair_->setVisible(found != runs.end());
    if (found != runs.end()) {
        const Dataset& shown = (*found)->scene.data;
        pair_->setText((shown.hasManyClasses() ? tr("All classes, by vote: pick a pair")
                                               : pairTitle(shown, shown.sides())) +
                       " ▾");
    }
    stride_->setText(strideText(playback_.stride()) + " ▾");
    speed_->setText(speedText(playback_.speed()) + " ▾");
    stop_->setText(training == TrainingState::Slow ? tr("Stop training") : tr("Train again"));
    stop_->setVisible(training != TrainingState::Done);
    stride_->setVisible(training == TrainingState::Done && playback_.hasStrides());
    speed_->setVisible(training == TrainingState::Done);
    play_->setName(playback_.isPlaying() ? tr("Pause") : tr("Play"));
    play_->setEnabled(playback_.lastStep() > 0);
    timeline_->setEnabled(playback_.lastStep() > 0);
    timeline_->setMarks(updateMarks(playback_));
    const QSignalBlocker quiet(timeline_);
    timeline_->setMaximum(static_cast<int>(playback_.lastStep()));
    showPosition();
}

void TransportBar::showPosition() {
    const std::size_t step = playback_.step();
    const std::size_t last = playback_.lastStep();
    const QString none = session_.training() == TrainingState::Slow ? tr("Training…") : tr("No steps");
    const QString number = toQString(countText(step));
    QString text = last == 0 ? none : tr("Step %1 of %2").arg(number, toQString(countText(last)));
    // Cut off, it would show a wrong number.
    for (const QString& shorter : {tr("Step %1").arg(number), number}) {
        text = last > 0 && fontMetrics().horizontalAdvance(text) > position_->width() ? shorter : text;
    }
    // The steps are those of the run before the drag.
    const FramePointer& frame = session_.frame();
    const bool isFollowing = frame && frame->run().verdict.outcome == Outcome::Provisional &&
                             session_.training() == TrainingState::Done;
    position_->setText(isFollowing ? tr("Following…") : text);
    timeline_->showValue(static_cast<int>(step));
    for (PaintedButton* button : backButtons_) {
        button->setEnabled(step > 0);
    }
    for (PaintedButton* button : forwardButtons_) {
        button->setEnabled(playback_.moment() < Moment{last});
    }
}

} // namespace kernelscope
