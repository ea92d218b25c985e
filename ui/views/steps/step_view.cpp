#include "ui/views/steps/step_view.h"

#include "core/text/translation.h"
#include "ui/style/theme.h"
#include "ui/views/common/view_content.h"
#include "ui/views/common/view_parts.h"
#include "ui/views/common/view_rows.h"
#include "ui/views/common/view_tab.h"

#include <QContextMenuEvent>
#include <QPainter>

namespace kernelscope {
namespace {

constexpr int largestType = 19;
constexpr int smallestType = 15;
// The Step tab can scroll, so it shows this many rows of a table even where they do not fit.
constexpr std::size_t leastScrolledRows = 4;

/// The cards on a page of their own. In the window `StepView` spares them the way through a worker.
class StepPage final : public ViewContent {
public:
    explicit StepPage(const Frame& frame) : cards_(frame) {}

    void paint(ViewPainter& out) const override {
        const auto part = out.state().settings.word<StepPart>("show");
        if (out.inHall()) {
            paintHallCards(out, cards_, part);
        } else if (part == StepPart::All && out.isWide()) {
            out.splitIfWide(0.62);
            paintPart(out, StepPart::Step);
            out.nextColumn();
            paintPart(out, StepPart::Model);
        } else {
            paintPart(out, part);
        }
        out.note(say(cards_.plainText()));
    }

private:
    void paintPart(ViewPainter& out, StepPart part) const {
        const double width = std::min(out.width(), 440.0);
        const StepContent content(cards_, QSizeF(width, out.room()).toSize(), part);
        const QRectF area = out.take(content.height());
        out.painter().save();
        out.painter().translate(std::round(area.center().x() - width / 2), area.top());
        content.paint(out.painter(), out.theme());
        out.painter().restore();
    }

    StepCards cards_;
};

} // namespace

StepContent::StepContent(const StepCards& cards, QSize room, StepPart part, std::size_t leastRows)
    : part_(part) {
    for (int size = room.width() < 290 ? largestType - 2 : largestType; size >= smallestType; size -= 2) {
        layOut(cards, room.width(), size);
        if (height_ <= room.height()) {
            break;
        }
    }
    if (part_ != StepPart::Step) {
        table_ = StepTableLayout(
            cards.table(), QRectF(1, height_ + 1, room.width() - 2, room.height() - height_ - 2), leastRows);
        height_ = std::max(height_, table_.bottom() + 1);
    }
}

void StepContent::layOut(const StepCards& cards, double width, int size) {
    boxes_.clear();
    height_ = 0;
    for (std::size_t k = 0; part_ != StepPart::Model && k < cards.step().size(); ++k) {
        addBox(cards.step()[k], width, size);
    }
    if (part_ != StepPart::Step && !cards.model().empty()) {
        modelHeading_ = QPointF(1, height_ + 19);
        height_ += 29;
        addBox({{}, cards.model()}, width, size);
    }
}

void StepContent::addBox(const Card& card, double width, int size) {
    const double padding = 0.7 * size;
    Box box{{}, toQString(card.title), card.current, {}};
    double y = height_ + (card.title.empty() ? 0.45 * size : 19 + 0.55 * size);
    for (const Formula& line : stackedAlike(card.lines)) {
        const double indent = line.atoms.front().kind == Atom::Kind::Operator ? 0.6 * size : 0;
        const double room = width - 2 * padding - indent;
        const bool prose = line.isProse();
        const Typeset typeset = prose ? Typeset(line, 16, room) : Typeset::fitted(line, size, size - 2, room);
        box.lines.emplace_back(typeset, QPointF(padding + indent, y));
        y += typeset.size().height() + 1;
    }
    box.rect = QRectF(1, height_ + 1, width - 2, std::round(y + 0.4 * size - height_));
    height_ = box.rect.bottom() + (size > smallestType ? 8 : 5);
    boxes_.push_back(std::move(box));
}

void StepContent::paint(QPainter& painter, const Theme& theme) const {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Box& box : boxes_) {
        paintPlate(painter, theme, box.rect, box.current ? QPen(theme.accent, 2) : QPen(theme.rule));
        painter.setPen(box.current ? theme.accent : theme.muted);
        painter.setFont(theme::textFont(13, QFont::DemiBold));
        const QPointF first = box.lines.front().second;
        painter.drawStaticText(QPointF(first.x(), first.y() - 19), laidOutText(box.title, painter.font()));
        for (const auto& [typeset, at] : box.lines) {
            typeset.paint(painter, at, theme.ink);
        }
    }
    table_.paint(painter, theme);
    if (modelHeading_) {
        painter.setPen(theme.ink);
        painter.setFont(theme::textFont(15, QFont::DemiBold));
        painter.drawText(*modelHeading_, tr("The model now"));
    }
}

StepView::StepView(Session& session, const ViewType& type) : session_(session), type_(type) {
    setAccessibleName(tr("Step"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    // Nobody reads a drag's numbers faster than this, and their text takes as long to paint as the canvas.
    constexpr int dragPaceMs = 33;
    pace_.setSingleShot(true);
    pace_.setInterval(dragPaceMs);
    connect(&pace_, &QTimer::timeout, this, &StepView::refresh);
    connect(&session.document(), &Document::gestureEnded, this, &StepView::refresh);
    connect(&session, &Session::frameChanged, this, [this] {
        if (!session_.document().inGesture() || !sinceRefresh_.isValid() ||
            sinceRefresh_.hasExpired(dragPaceMs)) {
            refresh();
        } else if (!pace_.isActive()) {
            pace_.start();
        }
    });
    connect(&session.views(), &ViewState::changed, this, [this] {
        const auto part = session_.views().settingsOf(type_).word<StepPart>("show");
        if (std::exchange(part_, part) != part) {
            refresh();
        }
    });
}

void StepView::contextMenuEvent(QContextMenuEvent* event) {
    offerParts(*this, session_.views(), type_, event->globalPos());
}

void StepView::refresh() {
    if (!isVisible() || !session_.frame()) {
        return;
    }
    pace_.stop();
    sinceRefresh_.start();
    cards_ = StepCards(*session_.frame());
    // A finished run is checked from its first row on.
    const bool isFinished = session_.frame()->isLast() && !session_.document().inGesture();
    content_ = StepContent(cards_, {width(), parentWidget() != nullptr ? parentWidget()->height() : height()},
                           part_, isFinished ? cards_.table().rows.size() : leastScrolledRows);
    setMinimumHeight(content_.height());
    setAccessibleDescription(cards_.plainText());
    update();
}

void StepView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), session_.theme().panel);
    content_.paint(painter, session_.theme());
}

void StepView::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void StepView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

ViewType stepViewType() {
    return {{"step",
             "",
             translated("Step"),
             translated("The arithmetic of one step, to check by hand, and the model as a formula."),
             true,
             {partParameter({{"step", translated("The Step"), ""}, {"model", translated("The Model"), ""}})}},
            [](const ContentRequest& request, Monitor&) -> ContentPointer {
                return std::make_shared<StepPage>(*request.frame);
            },
            [](Session& session, const ViewType& type) {
                return controlsOver(nullptr, new StepView(session, type));
            }};
}

} // namespace kernelscope
