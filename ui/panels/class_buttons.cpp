#include "ui/panels/class_buttons.h"

#include "ui/paint/markers.h"
#include "ui/style/theme.h"
#include "ui/widgets/painted_button.h"

#include <QGridLayout>

namespace kernelscope {

namespace {

void paintClassButton(QPainter& painter, const PaintedButton& button, ClassIndex index, qsizetype sharedStart,
                      const QString& hint) {
    const Theme& theme = theme::applied();
    button.paintPlate(painter, button.rect());
    paintShape(painter, theme, {18, button.height() / 2.0}, index, 7);
    const QRect text = button.rect().adjusted(32, 0, -9, 0);
    painter.setFont(theme::textFont(13, QFont::DemiBold));
    const QRect rest = text.adjusted(painter.fontMetrics().horizontalAdvance(button.name()) + 5, 0, 0, 0);
    painter.setPen(theme.ink);

    painter.drawText(
        text, Qt::AlignVCenter,
        painter.fontMetrics().elidedText(button.name().mid(sharedStart), Qt::ElideMiddle, text.width()));
    painter.setFont(theme::textFont(11));
    painter.setPen(theme.muted);
    constexpr int flags = Qt::AlignVCenter | Qt::AlignRight | Qt::TextWordWrap;
    if (const QRect needed = painter.boundingRect(rest, flags, hint);
        rest.isValid() && needed.width() <= rest.width() && needed.height() <= rest.height()) {
        painter.drawText(rest, flags, hint);
    }
}

} // namespace

ClassButtons::ClassButtons(Session& session) : session_(session) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(7);
    connect(&session.document(), &Document::changed, this, &ClassButtons::refresh);
    connect(&session.selection(), &Selection::changed, this, &ClassButtons::refresh);
    refresh();
}

// A click on the canvas adds only what has a place there.
QString ClassButtons::hintFor(ClassIndex index) const {
    if (!session_.document().scene().data.liesInPlane()) {
        return {};
    }
    if (index == session_.selection().drawingClass()) {
        return tr("left click");
    }
    return index == session_.selection().otherClass() ? tr("right click") : QString();
}

void ClassButtons::refresh() {
    const Dataset& dataset = session_.document().scene().data;
    const auto count = static_cast<ClassIndex>(dataset.classes().size());
    if (buttons_.size() != count) {
        qDeleteAll(std::exchange(buttons_, {}));
        for (ClassIndex index = 0; index < count; ++index) {
            const auto face = [this, index](QPainter& painter, const PaintedButton& button) {
                paintClassButton(painter, button, index,
                                 theme::sharedStartOfClasses(session_.document().scene().data),
                                 hintFor(index));
            };
            auto* button = new PaintedButton(
                {}, tr("The class that a click adds. A right-click adds the one chosen before it."), face);
            button->setCheckable(true);
            button->setFixedHeight(count > 4 ? 27 : 34);
            connect(button, &QAbstractButton::clicked, this, [this, index] {
                session_.selection().setDrawingClass(index);
                refresh();
            });
            const auto place = static_cast<int>(count == 2 ? 1 - index : index); // +1 comes first
            static_cast<QGridLayout*>(layout())->addWidget(button, place / 2, place % 2);
            buttons_.push_back(button);
        }
    }
    for (ClassIndex index = 0; index < count; ++index) {
        buttons_[index]->setName(theme::classTitle(dataset, index).simplified());
        buttons_[index]->setChecked(index == session_.selection().drawingClass());
    }
    if (!session_.document().inGesture()) {
        update();
    }
}

} // namespace kernelscope
