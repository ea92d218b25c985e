#include "ui/presenter/presenter.h"

#include "ui/lesson/slide_layout.h"
#include "ui/lesson/words_view.h"
#include "ui/panes/pane_area.h"
#include "ui/panes/view_catalog.h"
#include "ui/presenter/console.h"
#include "ui/presenter/footer.h"
#include "ui/presenter/ink.h"
#include "ui/presenter/mouse_rest.h"
#include "ui/presenter/projector.h"
#include "ui/presenter/screen_saver.h"
#include "ui/style/theme.h"
#include "ui/views/common/content_view.h"
#include "ui/widgets/notice.h"

#include <QApplication>

#include <QAbstractEventDispatcher>
#include <QSettings>

namespace kernelscope {

namespace {

constexpr auto hallDarkKey = "presenter/dark";
constexpr auto textSizeKey = "presenter/textSize";

} // namespace

Presenter::Presenter(LessonPlayer& player, PaneArea& panes)
    : player_(player), session_(player.session()), panes_(panes), words_(new WordsView(player, this)),
      viewArea_(new QWidget(this)), ink_(new InkSheet(player, this)),
      footer_(new Footer(player, *ink_, this)), blank_(new QWidget(this)), mouse_(new MouseRest(*this)),
      projector_(new Projector(this)), screenSaver_(std::make_unique<ScreenSaverHold>()) {
    viewArea_->setObjectName("viewArea");
    blank_->setStyleSheet(".QWidget { background: black; }");
    blank_->setAccessibleName(tr("Blank screen"));
    blank_->setCursor(Qt::BlankCursor);
    blank_->hide();
    if (const QVariant kept = QSettings().value(hallDarkKey); kept.isValid()) {
        dark_ = kept.toBool();
    }
    textSize_ = std::min<std::size_t>(QSettings().value(textSizeKey, 1).toUInt(), textScales.size() - 1);
    connect(&session_.views(), &ViewState::changed, this, &Presenter::arrange);
    connect(&session_, &Session::panesChanged, this, &Presenter::arrange);
    connect(&player.lessons(), &LessonDocument::changed, this, &Presenter::arrange);
    connect(&session_, &Session::slideChanging, this, &Presenter::pausePainting);
    connect(projector_, &Projector::placed, this, &Presenter::placeConsole);
    connect(projector_, &Projector::unsettled, this, [this] {
        if (console_) {
            console_->hide();
        }
    });
    connect(mouse_, &MouseRest::changed, this, &Presenter::showHints);

    connect(&player, &LessonPlayer::changed, this, &Presenter::showHints);
    connect(&session_.document(), &Document::changed, this, &Presenter::showHints);
    connect(&session_.views(), &ViewState::cameraMoved, this, &Presenter::showHints);
    hintTimer_.setSingleShot(true);
    connect(&hintTimer_, &QTimer::timeout, this, &Presenter::showHints);
    resumeTimer_.setInterval(250);
    connect(&resumeTimer_, &QTimer::timeout, this, &Presenter::resumePainting);
    for (const auto turnOfLoop :
         {&QAbstractEventDispatcher::aboutToBlock, &QAbstractEventDispatcher::awake}) {
        connect(QAbstractEventDispatcher::instance(), turnOfLoop, this, [this] {
            if (resumeTimer_.isActive() && session_.isIdle() && player_.isIdle() && hasContent() &&
                session_.hasSpectra()) {
                resumePainting();
            }
        });
    }
}

Presenter::~Presenter() = default;

// The old slide stays until the new one is whole, so that no words stand beside another slide's picture.
void Presenter::pausePainting() {
    if (isActive() && !resumeTimer_.isActive()) {
        setUpdatesEnabled(false);
        resumeTimer_.start();
    }
}

void Presenter::resumePainting() {
    resumeTimer_.stop();
    setUpdatesEnabled(true);
}

bool Presenter::isActive() const {
    return panes_.parentWidget() == this;
}

bool Presenter::isIdle() const {
    return !resumeTimer_.isActive() && (!console_ || console_->isIdle()) &&
           std::ranges::all_of(shownViewsIn(*this), &ContentView::isIdle);
}

// It may still be moving, as in a lift.
bool Presenter::hasContent() const {
    return std::ranges::none_of(shownViewsIn(*this), &ContentView::isWorking);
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
    panes_.lower();
    panes_.show();
    windowTheme_ = &session_.theme();
    session_.setTheme(isDark() ? darkTheme() : lightTheme());
    // A short visit to the window does not begin the lecture anew.
    if (!sinceEnded_.isValid() || sinceEnded_.hasExpired(5 * 60'000)) {
        sinceBegun_.start();
    }
    qApp->installEventFilter(this);
    mouse_->begin();
    screenSaver_->setHeld(true);
    arrange();
    projector_->begin(*window());
}

void Presenter::end() {
    qApp->removeEventFilter(this);
    mouse_->end();
    screenSaver_->setHeld(false);
    sinceEnded_.start();
    ink_->toggleTool(InkTool::None);
    blank_->hide();
    session_.setTheme(*windowTheme_);
    panes_.setHallZoom(std::nullopt);
    for (Notice* notice : std::exchange(waitingNotices_, {})) {
        notice->show();
    }
    projector_->end();
}

bool Presenter::hasConsole() const {
    return console_ && console_->isVisible();
}

QWidget& Presenter::lecturersWindow() {
    return hasConsole() ? *console_ : *window();
}

void Presenter::placeConsole() {
    QScreen* laptop = projector_->laptop();
    if (laptop != nullptr && !console_) {
        console_ = std::make_unique<LecturerConsole>(player_, *this, sinceBegun_);
        console_->addActions(window()->actions()); // for the keys of the menus
        connect(console_.get(), &LecturerConsole::wantsToEnd, this, &Presenter::wantsToEnd);
        connect(console_.get(), &LecturerConsole::wantsOtherScreen, projector_, &Projector::swapScreens);
    }
    if (laptop != nullptr) {
        moveToScreen(*console_, *laptop, laptop->availableGeometry().adjusted(40, 60, -40, -40));
        console_->showMaximized();
    } else if (console_) {
        console_->hide();
    }
    showHints();
}

// The room sees a hint only if there is no console for it, and then only for a moment.
void Presenter::showHints() {
    if (!isActive()) {
        return;
    }
    const bool offScript = player_.isOffScript() && !session_.isChangingSlide();
    if (!std::exchange(offScript_, offScript) && offScript) {
        hintTimer_.start(3000);
    }
    QString hint = offScript ? tr("R returns to the script") : tr("F1 lists the keys");
    if (blank_->isVisible()) {
        hint = tr("The screen is blank. Any key brings it back");
    }
    if (console_) {
        console_->setHint(hint);
    }
    const bool isNews = offScript && hintTimer_.isActive();
    footer_->setHint(!hasConsole() && (isNews || !mouse_->isResting()) ? hint : QString());
    footer_->setQuiet(mouse_->isResting());
}

void Presenter::setDark(bool dark) {
    QSettings().setValue(hallDarkKey, dark);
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
    const bool hasPicture = slide == nullptr || slide->hasPicture;
    const ViewType* open = hasPicture ? session_.views().tab() : nullptr;
    const SlideLayout parts(size(), slide != nullptr ? *slide : Slide(), open != nullptr,
                            session_.document().paneCount(), textScales[textSize_]);
    if (hasPicture) {
        panes_.setHallZoom(parts.zoom);
        panes_.setGeometry(parts.canvas);
    }
    if (panes_.isHidden() == hasPicture) {
        panes_.setVisible(hasPicture);
        hasPicture ? panes_.setFocus() : setFocus();
    }
    footer_->setGeometry(parts.footer);
    blank_->setGeometry(rect());
    ink_->setGeometry(0, 0, width(), parts.footer.top());
    ink_->setUnit(parts.unit);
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

} // namespace kernelscope
