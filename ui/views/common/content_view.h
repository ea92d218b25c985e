#pragma once

#include "ui/session/session.h"
#include "ui/views/common/view_content.h"

#include <QWidget>

namespace kernelscope {

/// Shows one kind of content, and links the mouse over it to the other views. While hidden it does nothing.
class ContentView : public QWidget {
    Q_OBJECT

public:
    enum class Work { Done, Long, Stopped };

    ContentView(Session& session, const ViewType& type);

    const ViewType& type() const { return type_; }
    /// Of the last painting, in the content's own units.
    const ViewPainter::Record& record() const { return record_; }
    /// Pixels of this widget to one of those.
    double zoom() const;
    virtual bool isIdle() const { return runner_.isIdle(); }

    bool isWorking() const { return !runner_.isIdle(); }
    void stopOrResume();
    /// Makes it show one pane's model, and not always the active one's.
    void bindTo(std::size_t pane) { pane_ = pane; }
    /// For a hall: at most this large, and smaller where the content would not fit whole.
    void setHallZoom(double zoom) { fitAt(zoom, true); }
    /// Likewise for a pane of the window, where the view keeps its words.
    void setPaneZoom(double zoom) { fitAt(zoom, false); }

signals:
    void workChanged(Work work);

protected:
    Session& session() const { return session_; }
    /// A drag that began on no step of a chart.
    virtual void dragged(QPointF /*by*/) {}

    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    ModelSession& model() const { return session_.model(pane_.value_or(session_.document().activePane())); }
    void fitAt(double zoom, bool inHall);
    void refresh();
    void showContent(ContentPointer content, Work work);
    void setWork(Work work);
    void click(const Pointed& pointed);
    void paintKeyCursor(QPainter& painter) const;
    Pointed pointedAt(QPointF position) const;

    Session& session_;
    const ViewType& type_;
    std::optional<std::size_t> pane_;
    std::optional<ContentRequest> asked_;
    ContentPointer content_;
    ContentPointer made_; ///< the worker's own: its last content, which may not have arrived yet
    ViewPainter::Record record_;
    Chart chart_;
    std::optional<double> seeking_; ///< the height at which a drag along a chart began
    QPointF lastMouse_;
    std::optional<QPointF> keyCursor_;
    std::optional<double> hallZoom_;
    std::optional<double> fitted_; ///< in the hall, the smaller zoom that the content has needed
    bool inHall_ = false;
    Work work_ = Work::Done;
    QTimer slowTimer_;
    LatestJobRunner runner_{[this](const QString& cause) {
        showContent(whyUnavailable(tr("This view cannot be drawn."), sentenceCase(cause)), Work::Done);
    }};
};

/// Those under this widget that are not hidden. It skips the hidden parts, which are most of the window.
QList<const ContentView*> shownViewsIn(const QWidget& widget);

/// The view that its row of the catalog asks for.
ContentView* makeContentView(Session& session, const ViewType& type);

} // namespace kernelscope
