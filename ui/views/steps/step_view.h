#pragma once

#include "ui/session/session.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include "ui/views/steps/hall_cards.h"
#include "ui/views/steps/step_cards.h"
#include "ui/views/steps/step_table_layout.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace kernelscope {

/// Step cards laid out in a column. The window and `render` share it.
class StepContent {
    Q_DECLARE_TR_FUNCTIONS(StepContent)

public:
    /// The type shrinks a little if that fits the content into the height. A table gets as many of its latest
    /// rows as there is room for, and at least `leastRows`.
    StepContent(const StepCards& cards, QSize room, StepPart part = StepPart::All, std::size_t leastRows = 0);

    int height() const { return static_cast<int>(std::ceil(height_)); }
    void paint(QPainter& painter, const Theme& theme) const;

private:
    struct Box {
        QRectF rect;
        QString title;
        bool current = false;
        std::vector<std::pair<Typeset, QPointF>> lines;
    };

    void layOut(const StepCards& cards, double width, int size);
    void addBox(const Card& card, double width, int size);

    StepPart part_;
    std::vector<Box> boxes_;
    std::optional<QPointF> modelHeading_;
    StepTableLayout table_;
    double height_ = 0;
};

class StepView : public QWidget {
    Q_OBJECT

public:
    StepView(Session& session, const ViewType& type);

    const StepCards& cards() const { return cards_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void refresh();

    Session& session_;
    const ViewType& type_;
    StepPart part_ = StepPart::All;
    QTimer pace_;
    QElapsedTimer sinceRefresh_;
    StepCards cards_;
    StepContent content_{cards_, {}};
};

} // namespace kernelscope
