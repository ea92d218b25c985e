#include "ui/presenter/presenter.h"

#include "ui/lesson/slide_layout.h"
#include "ui/lesson/words_view.h"
#include "ui/panes/pane_area.h"
#include "ui/panes/view_catalog.h"
#include "ui/presenter/footer.h"
#include "ui/style/theme.h"
#include "ui/views/common/content_view.h"
#include "ui/widgets/notice.h"

#include <QApplication>
#include <QKeyEvent>
#include <QSettings>

namespace kernelscope {

namespace {

constexpr auto darkKey = "presenter/dark";
constexpr auto textSizeKey = "presenter/textSize";

} // namespace

Presenter::Presenter(LessonPlayer& player, PaneArea& panes)
    : player_(player), session_(player.session()), panes_(panes), words_(new WordsView(player, this)),
      viewArea_(new QWidget(this)), footer_(new Footer(player, this)), blank_(new QWidget(this)) {
    viewArea_->setObjectName("viewArea");
    blank_->setStyleSheet(".QWidget { background: black; }");
    blank_->setAccessibleName(tr("Blank screen"));
    blank_->setCursor(Qt::BlankCursor);
    blank_->hide();
    if (const QVariant kept = QSettings().value(darkKey); kept.isValid()) {
        dark_ = kept.toBool();
    }
    textSize_ = std::min<std::size_t>(QSettings().value(textSizeKey, 1).toUInt(), textScales.size() - 1);
    connect(&session_.views(), &ViewState::changed, this, &Presenter::arrange);
    connect(&session_, &Session::panesChanged, this, &Presenter::arrange);
    connect(&player.lessons(), &LessonDocument::changed, this, &Presenter::arrange);
    connect(&session_, &Session::slideChanging, this, &Presenter::pausePainting);
    resumeTimer_.setInterval(1);
    connect(&resumeTimer_, &QTimer::timeout, this, [this] {
        if ((session_.isIdle() && player_.isIdle() && hasContent() && session_.hasSpectra()) ||
            sincePaused_.hasExpired(250)) {
            resumeTimer_.stop();
            setUpdatesEnabled(true);
        }
    });
}

// The old slide stays until the new one is whole, so that no words stand beside another slide's picture.
void Presenter::pausePainting() {
    if (isActive() && !resumeTimer_.isActive()) {
        setUpdatesEnabled(false);
        sincePaused_.start();
        resumeTimer_.start();
    }
}

bool Presenter::isActive() const {
    return panes_.parentWidget() == this;
}

bool Presenter::isIdle() const {
    return !resumeTimer_.isActive() &&
           std::ranges::all_of(findChildren<ContentView*>(), &ContentView::isIdle);
}

// It may still be moving, as in a lift.
bool Presenter::hasContent() const {
    return std::ranges::none_of(findChildren<ContentView*>(), &ContentView::isWorking);
}

void Presenter::begin() {
    player_.markScript();
    // Messages wait for the window, since the hall should not read them.
    for (Notice* notice : panes_.findChildren<Notice*>()) {
        if (!notice->isHidden()) {
            notice->hide();
            waitingNotices_.push_back(notice);
        }
    }
    panes_.setParent(this);
    panes_.show();
    windowTheme_ = &session_.theme();
    session_.setTheme(isDark() ? darkTheme() : lightTheme());
    qApp->installEventFilter(this);
    arrange();
}

void Presenter::end() {
    qApp->removeEventFilter(this);
    blank_->hide();
    session_.setTheme(*windowTheme_);
    panes_.setHallZoom(std::nullopt);
    for (Notice* notice : std::exchange(waitingNotices_, {})) {
        notice->show();
    }
}

void Presenter::setDark(bool dark) {
    QSettings().setValue(darkKey, dark);
    showTheme(dark);
}

void Presenter::showTheme(bool dark) {
    dark_ = dark;
    if (isActive()) {
        session_.setTheme(dark ? darkTheme() : lightTheme());
    }
}

void Presenter::setTextSize(std::size_t size) {
    textSize_ = size % textScales.size();
    QSettings().setValue(textSizeKey, static_cast<int>(textSize_));
    arrange();
}

void Presenter::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void Presenter::arrange() {
    if (!isActive()) {
        return;
    }
    const Slide* slide = player_.lessons().slide();
    const ViewType* open = session_.views().tab();
    const SlideLayout parts(size(), slide != nullptr ? slide->words : SlideWords(), open != nullptr,
                            session_.document().paneCount(), textScales[textSize_]);
    panes_.setHallZoom(parts.zoom);
    panes_.setGeometry(parts.canvas);
    footer_->setGeometry(parts.footer);
    blank_->setGeometry(rect());
    const QRect area = parts.wordsArea().toRect();
    words_->setGeometry(parts.words);
    words_->setContentsMargins(area.left() - parts.words.left(), area.top() - parts.words.top(),
                               parts.words.right() - area.right(), parts.words.bottom() - area.bottom());
    words_->setTextSize(parts.textSize);
    viewArea_->setGeometry(parts.view);
    if (open != nullptr && !views_.contains(open)) {
        views_[open] = makeContentView(session_, *open);
        views_[open]->setParent(viewArea_);
    }
    const int margin = qRound(12 * parts.unit);
    for (const auto& [type, view] : views_) {
        view->setHallZoom(parts.viewZoom);
        view->setGeometry(viewArea_->rect().adjusted(margin / 2, margin, -margin, -margin / 2));
        view->setVisible(type == open);
    }
}

void Presenter::toggleView() {
    ViewState& views = session_.views();
    const ViewType* open = views.tab();
    const ViewType* next = hiddenView_ != nullptr ? hiddenView_ : &parseView("step").type();
    views.showTab(open != nullptr ? nullptr : next);
    hiddenView_ = open;
}

std::function<void()> Presenter::actionOf(int key) {
    const std::size_t slides = player_.lessons().size();
    switch (key) {
    case Qt::Key_PageDown:
    case Qt::Key_Right:
    case Qt::Key_Down:
        return [this] { player_.forward(); };
    case Qt::Key_PageUp:
    case Qt::Key_Left:
    case Qt::Key_Up:
        return [this] { player_.backward(); };
    case Qt::Key_Home:
    case Qt::Key_End:
        if (slides == 0) {
            return {};
        }
        return [this, to = key == Qt::Key_Home ? 0 : slides - 1] { player_.showSlide(to); };
    case Qt::Key_Period:
    case Qt::Key_B:
        return [this] {
            blank_->show();
            blank_->raise();
        };
    case Qt::Key_Escape:
        return [this] { emit wantsToEnd(); };
    case Qt::Key_F5:
        return [] {};
    case Qt::Key_R:
        return [this] { player_.returnToScript(); };
    case Qt::Key_K:
        return [this] { player_.nextParameter(); };
    case Qt::Key_V:
        return [this] { toggleView(); };
    case Qt::Key_D:
        return [this] { setDark(!isDark()); };
    case Qt::Key_S:
        return [this] { setTextSize(textSize_ + 1); };
    default:
        return {};
    }
}

// While the screen is blank, any key only brings the picture back.
bool Presenter::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress && watched == blank_) {
        blank_->hide();
    }
    const auto* widget = qobject_cast<QWidget*>(watched);
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
        widget == nullptr || widget->window() != window()) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool plain =
        !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (key->key() == Qt::Key_Shift) { // it comes first where "." needs it
        return false;
    }
    std::function<void()> action = plain ? actionOf(key->key()) : nullptr;
    if (blank_->isVisible()) {
        action = [this] { blank_->hide(); };
    }
    if (!action) {
        return false;
    }
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        action();
    }
    return true;
}

} // namespace kernelscope
