#include "ui/presenter/footer.h"

#include "core/text/number_text.h"
#include "ui/lesson/handout.h"
#include "ui/presenter/ink_buttons.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/slider.h"

#include <QPainter>

namespace kernelscope {

namespace {

constexpr int footerNotches = 120;
constexpr double footerUnits = 30;

} // namespace

Footer::Footer(LessonPlayer& player, InkSheet& ink, QWidget* parent)
    : QWidget(parent), player_(player), slider_(new Slider(this)), buttons_(new InkButtons(ink, this)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Place in the lesson"));
    slider_->setRange(0, footerNotches);
    slider_->setAccessibleName(tr("Main parameter"));
    slider_->setFocusPolicy(Qt::NoFocus);
    setTip(slider_, tr("The main parameter. + and − turn it, and K picks another."));
    Document* document = &player.session().document();
    connect(slider_, &Slider::sliderPressed, document, &Document::beginGesture);
    connect(slider_, &Slider::sliderReleased, document, &Document::endGesture);
    connect(slider_, &Slider::valueChanged, this, [this, document](int notch) {
        if (const std::optional<SceneParameter> tunable = player_.mainParameter()) {
            document->assign({{*tunable, tunable->scaledIn(document->scene())
                                             .sliderValue(static_cast<double>(notch) / footerNotches)}});
        }
    });
    connect(document, &Document::changed, this, &Footer::refresh);
    connect(&player, &LessonPlayer::changed, this, &Footer::refresh);

    connect(&player.session(), &Session::frameChanged, this, &Footer::refresh);
}

void Footer::setHint(const QString& hint) {
    if (std::exchange(hint_, hint) != hint) {
        refresh();
    }
}

void Footer::setQuiet(bool quiet) {
    buttons_->setQuiet(quiet);
}

int Footer::textSize() const {
    return qCeil(16 * height() / footerUnits);
}

Typeset Footer::typesetValue() const {
    return {value_, qCeil(textSize() / Typeset::wordsShare)};
}

void Footer::refresh() {
    if (!isVisible()) {
        return;
    }
    const LessonDocument& lessons = player_.lessons();
    const Playback& playback = player_.session().playback();
    QStringList parts;
    if (lessons.slide() != nullptr) {
        parts << slidePlace(*lessons.lesson(), lessons.current());
    }
    if (playback.lastStep() > 0 && (playback.ghostStep() || !playback.staysAtEnd())) {
        parts.prepend(
            tr("Step %1 of %2")
                .arg(toQString(countText(playback.step())), toQString(countText(playback.lastStep()))));
    }
    std::ranges::reverse(parts);
    place_ = parts.join(" · ");

    const std::optional<SceneParameter> tunable = player_.mainParameter();
    const Formula before = std::exchange(value_, {});
    if (tunable) {
        const Parameter parameter = tunable->scaledIn(player_.session().document().scene());
        const double value = tunable->valueIn(player_.session().document().scene());
        value_ = (parameter.symbol.empty() ? math::words(parameter.key) : math::var(parameter.symbol)) +
                 math::op("=") + math::decimal(value);
        slider_->showValue(qRound(footerNotches * parameter.sliderShare(value)));
    }
    slider_->setVisible(tunable.has_value());
    if (plainText(value_) != plainText(before)) {
        arrange();
    }
    setAccessibleDescription(QStringList{place_, hint_, toQString(plainText(value_))}.join('\n'));
    update();
}

void Footer::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void Footer::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

// The buttons stay where they are while the value changes, unless it needs their room.
void Footer::arrange() {
    slider_->setGeometry(width() * 88 / 100, (height() - 22) / 2, width() * 10 / 100, 22);
    const int row = buttons_->widthFor(height());
    const double unit = height() / footerUnits;
    const double room = std::max(140 * unit, typesetValue().size().width() + 20 * unit);
    buttons_->setGeometry(slider_->x() - qRound(room) - row, 0, row, height());
}

void Footer::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = player_.session().theme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.paper);
    painter.fillRect(0, 0, width(), 1, theme.rule);
    const double unit = height() / footerUnits;
    const Typeset value = typesetValue();
    const double valueLeft = slider_->x() - 10 * unit - value.size().width();
    value.paint(painter, {valueLeft, (height() - value.size().height()) / 2}, theme.ink);
    painter.setFont(theme::textFont(textSize()));
    const QRectF line(20 * unit, 0, buttons_->x() - 32 * unit, height());
    painter.setPen(player_.isOffScript() ? theme.accent : theme.muted);
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, hint_);
    painter.setPen(theme.muted);
    const double room = line.width() - painter.fontMetrics().horizontalAdvance(hint_) - 20 * unit;
    painter.drawText(line, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(place_, Qt::ElideMiddle, qRound(room)));
}

} // namespace kernelscope
