#include "ui/lesson/words_view.h"

#include "ui/style/theme.h"

#include <QPainter>

namespace kernelscope {

WordsView::WordsView(LessonPlayer& player, QWidget* parent) : QWidget(parent), player_(player) {
    setAccessibleName(tr("Text of the slide"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&player, &LessonPlayer::changed, this, &WordsView::refresh);
}

void WordsView::refresh() {
    if (const QString text = player_.words().plain(reveal(), pauses());
        text != accessibleDescription() || !player_.session().document().inGesture()) {
        setAccessibleDescription(text);
        update();
    }
}

void WordsView::setTextSize(int size) {
    textSize_ = size;
    update();
}

void WordsView::setRevealsAll(bool all) {
    revealsAll_ = all;
    refresh();
}

void WordsView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = player_.session().theme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.panel);
    paintWords(painter, theme, contentsRect(), player_.words(), reveal(), textSize_, pauses());
    if (revealsAll_ && accessibleDescription().isEmpty()) {
        painter.setPen(theme.muted);
        painter.setFont(theme::textFont(13));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         player_.lessons().size() > 0 ? tr("The slide's words appear here as you type.")
                                                      : tr("Set the window up, and press Add Slide."));
    }
}

} // namespace kernelscope
