#include "ui/panes/pane.h"

#include "core/learners/model_name.h"
#include "ui/views/canvas/decision_view.h"
#include "ui/views/common/content_view.h"
#include "ui/widgets/controls.h"

#include <QFocusEvent>
#include <QPainter>
#include <QPushButton>

namespace kernelscope {

Pane::Pane(Session& session, std::size_t index, QWidget* parent)
    : QWidget(parent), session_(session), index_(index), canvas_(new DecisionView(session, index, this)),
      shown_(canvas_), button_(makeButton(ButtonRole::Link, {}, tr("What this pane shows."))) {
    setAccessibleName(tr("Pane %1").arg(index + 1));
    button_->setParent(this);
    button_->setAccessibleName(tr("View of pane %1").arg(index + 1));
    button_->installEventFilter(this);
    canvas_->installEventFilter(this);
    connect(&session.document(), &Document::changed, this, &Pane::showName);
}

void Pane::offer(QMenu& menu) {
    button_->setMenu(&menu);
}

void Pane::showName() {
    const Document& document = session_.document();
    const ScenePointer scene = document.sharedScene(index_);
    const QString name = scene ? toQString(modelName({scene->kernel, scene->learner})) : QString();
    const bool active = document.paneCount() > 1 && document.activePane() == index_;
    if (std::exchange(isActive_, active) != active || name != accessibleDescription()) {
        setAccessibleDescription(name);
        update(title_);
    }
}

void Pane::arrange(const PanePlace& place, bool inHall) {
    const QRect whole = place.title.isEmpty() ? place.view : place.title | place.view;
    setGeometry(whole);
    title_ = place.title.translated(-whole.topLeft());
    const QRect area = place.view.translated(-whole.topLeft());
    const ViewType& type = session_.views().inPane(index_);
    QWidget* wanted = canvas_;
    if (type.isCanvas()) {
        canvas_->setCanvasStyle({place.zoom, inHall, session_.document().paneCount() > 1});
        canvas_->setGeometry(area);
    } else {
        ContentView*& view = views_[&type];
        if (view == nullptr) {
            view = makeContentView(session_, type);
            view->setParent(this);
            view->bindTo(index_);
            view->setFocusPolicy(Qt::StrongFocus);
            view->installEventFilter(this);
        }
        const int margin = qRound((inHall ? 12 : 14) * place.zoom);
        view->setGeometry(area.adjusted(margin, margin, -margin, -margin));
        if (inHall) {
            view->setHallZoom(place.zoom);
        } else {
            view->setPaneZoom(paneContentZoom(view->size()));
        }
        session_.model(index_).setViewport({}, 1);
        wanted = view;
    }
    if (wanted != shown_) {
        wanted->show();
        if (shown_ == window()->focusWidget()) {
            wanted->setFocus();
        }
        std::exchange(shown_, wanted)->hide();
    }
    button_->setText(toQString(type.title) + " ▾");
    button_->setVisible(!title_.isEmpty() && !inHall);
    button_->setGeometry(title_.adjusted(title_.width() - button_->sizeHint().width() - 12, 2, -12, -4));
    showName();
}

void Pane::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), session_.theme().paper);
    if (!title_.isEmpty()) {
        paintPaneTitle(painter, session_.theme(), title_, accessibleDescription(), isActive_,
                       button_->isHidden() ? 0 : button_->width() + 12);
    }
}

void Pane::mousePressEvent(QMouseEvent* /*event*/) {
    shown_->setFocus(); // enters a value that is still being typed, for the pane that it was meant for
    session_.document().activate(index_);
}

// The views see to their own clicks, since the canvas must know whether it had the controls before.
bool Pane::eventFilter(QObject* watched, QEvent* event) {
    const Qt::FocusReason reason =
        event->type() == QEvent::FocusIn ? static_cast<QFocusEvent*>(event)->reason() : Qt::NoFocusReason;
    if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason ||
        (watched == button_ && event->type() == QEvent::MouseButtonPress)) {
        if (reason == Qt::NoFocusReason) {
            shown_->setFocus();
        }
        session_.document().activate(index_);
    }
    return false;
}

} // namespace kernelscope
