#include "ui/presenter/footer.h"

#include "core/text/number_text.h"
#include "ui/lesson/handout.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/slider.h"

#include <QPainter>

namespace kernelscope {

namespace {

constexpr int footerNotches = 120;

} // namespace

Footer::Footer(LessonPlayer& player, QWidget* parent)
    : QWidget(parent), player_(player), slider_(new Slider(this)) {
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
    connect(&player.session().views(), &ViewState::cameraMoved, this, &Footer::refresh);
    connect(&player.session(), &Session::frameChanged, this, &Footer::refresh);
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
    hint_ = player_.isOffScript() ? tr("R returns to the script") : tr("F1 lists the keys");
    const std::optional<SceneParameter> tunable = player_.mainParameter();
    value_ = {};
    if (tunable) {
        const Parameter parameter = tunable->scaledIn(player_.session().document().scene());
        const double value = tunable->valueIn(player_.session().document().scene());
        value_ = (parameter.symbol.empty() ? math::words(parameter.key) : math::var(parameter.symbol)) +
                 math::op("=") + math::decimal(value);
        slider_->showValue(qRound(footerNotches * parameter.sliderShare(value)));
    }
    slider_->setVisible(tunable.has_value());
    setAccessibleDescription(QStringList{place_, hint_, toQString(plainText(value_))}.join('\n'));
    update();
}

void Footer::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void Footer::resizeEvent(QResizeEvent* /*event*/) {
    slider_->setGeometry(width() * 86 / 100, (height() - 22) / 2, width() * 12 / 100, 22);
}

void Footer::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = player_.session().theme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.paper);
    painter.fillRect(0, 0, width(), 1, theme.rule);
    const double unit = height() / 28.0;
    const Typeset value(value_, qRound(20 * unit));
    const double valueLeft = slider_->x() - 10 * unit - value.size().width();
    value.paint(painter, {valueLeft, 0}, theme.ink);
    painter.setFont(theme::textFont(qRound(14 * unit)));
    const QRectF line(20 * unit, 0, std::min(0.73 * width(), valueLeft - 12 * unit) - 20 * unit, height());
    painter.setPen(player_.isOffScript() ? theme.accent : theme.muted);
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, hint_);
    painter.setPen(theme.muted);
    const double room = line.width() - painter.fontMetrics().horizontalAdvance(hint_) - 20 * unit;
    painter.drawText(line, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(place_, Qt::ElideMiddle, qRound(room)));
}

} // namespace kernelscope
