#pragma once

#include "ui/lesson/lesson_player.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>
#include <map>

namespace kernelscope {

enum class InkTool { None, Pen, Highlighter, Pointer };

/// A clear sheet over the slide, for the pen, the highlighter and the pointer. It is hidden, and so costs
/// nothing, while there is no tool in hand and nothing on it.
class InkSheet : public QWidget {
    Q_OBJECT

public:
    InkSheet(LessonPlayer& player, QWidget* parent);

    static QColor colourOf(InkTool tool, const Theme& theme);

    InkTool tool() const { return tool_; }
    /// Puts the tool down if it is in hand already.
    void toggleTool(InkTool tool);
    /// The points cannot be edited. Every tool implies it.
    bool isLocked() const { return locked_ || tool_ != InkTool::None; }
    void toggleLock();

    // These three are about the current slide.
    bool hasInk() const { return !strokes_.empty(); }
    void takeBack();
    void wipe();

    /// Shows the pointer's spot there for a moment.
    void flash(QPointF at);
    void hideSpot() { moveSpot(std::nullopt); }
    /// As in `SlideLayout`.
    void setUnit(double unit);

signals:
    /// The tool, the lock, or whether there is ink.
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// A stroke belongs to the part of the slide that it began on, and moves with that.
    struct Line {
        InkTool tool;
        QPointer<QWidget> part;
        QPolygonF points; ///< places of the plane on a canvas, and otherwise shares of the part's size
        bool leavesPart = false;
    };
    using SlideKey = std::weak_ptr<const Setup>;

    void followLesson();
    void extend(QPointF to);
    void moveSpot(std::optional<QPointF> to);
    void paintLine(QPainter& painter, const Line& line) const;
    void refresh();

    LessonPlayer& player_;
    InkTool tool_ = InkTool::None;
    bool locked_ = false;
    bool drawing_ = false;
    double unit_ = 1;
    std::vector<Line> strokes_;
    std::map<SlideKey, std::vector<Line>, std::owner_less<>> onOtherSlides_;
    SetupPointer slide_;                        ///< null without a lesson
    std::pair<std::size_t, std::size_t> place_; ///< its index, and the number of slides
    QPointF last_;
    std::optional<QPointF> spot_;
    QTimer flashTimer_;
};

} // namespace kernelscope
