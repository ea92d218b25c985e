#include "ui/views/space/space_view.h"

#include "ui/views/common/view_tab.h"
#include "ui/views/space/space_content.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/segments.h"
#include "ui/widgets/slider.h"

#include <QKeyEvent>
#include <QMenu>
#include <QVBoxLayout>
#include <QVariantAnimation>

namespace kernelscope {

namespace {

class TurningView final : public ContentView {
public:
    TurningView(Session& given, const ViewType& view, bool liftsAtFirstLook)
        : ContentView(given, view), seen_(!liftsAtFirstLook) {
        // A slide that follows the flat plane with the lifted one shows the way there.
        connect(&given, &Session::slideChanging, this, [this] {
            wasFlat_ = isVisible() && liftNow() == 0;
            stopLifting();
        });
        connect(&given, &Session::frameChanged, this, [this] {
            if (std::exchange(wasFlat_, false) && isVisible() && liftNow() == 1) {
                session().views().set(type(), "lift", 0);
                lift();
            }
        });
        lifting_.setStartValue(0.0);
        lifting_.setEndValue(1.0);
        lifting_.setDuration(1400);
        lifting_.setEasingCurve(QEasingCurve::InOutCubic);
        connect(&lifting_, &QVariantAnimation::valueChanged, this, [this](const QVariant& lift) {
            if (lifting_.state() == QAbstractAnimation::Running) {
                session().views().set(type(), "lift", lift.toDouble());
            }
        });
    }

    void lift() {
        lifting_.stop();
        lifting_.start();
    }
    void stopLifting() { lifting_.stop(); }
    bool isIdle() const override {
        return ContentView::isIdle() && lifting_.state() != QAbstractAnimation::Running;
    }

protected:
    void dragged(QPointF by) override {
        Settings settings = session().views().settingsOf(type());
        settings.set("turn", std::remainder(std::round(settings.number("turn") - 0.6 * by.x()), 360));
        settings.set("tilt", std::clamp(std::round(settings.number("tilt") + 0.6 * by.y()), -90.0, 90.0));
        session().views().setSettings(settings);
    }

    // With the focus here, the arrows turn the picture and do not step.
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
            if (const QPointF way = arrowDirection(*static_cast<QKeyEvent*>(event));
                !way.isNull() && !static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ControlModifier)) {
                dragged(event->type() == QEvent::KeyPress ? 10 * way : QPointF());
                event->accept();
                return true;
            }
        }
        return ContentView::event(event);
    }

    // The first look, unless a pose was asked for, shows where the picture comes from.
    void showEvent(QShowEvent* event) override {
        if (!std::exchange(seen_, true) && liftNow() == 1 && !session().isChangingSlide()) {
            session().views().set(type(), "lift", 0);
            lift();
        }
        ContentView::showEvent(event);
    }

    void hideEvent(QHideEvent* event) override {
        if (lifting_.state() == QAbstractAnimation::Running) {
            lifting_.setCurrentTime(lifting_.duration());
        }
        ContentView::hideEvent(event);
    }

private:
    double liftNow() const { return session().views().settingsOf(type()).number("lift"); }

    QVariantAnimation lifting_;
    bool seen_;
    bool wasFlat_ = false;
};

class SpaceControls final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SpaceControls)

public:
    SpaceControls(Session& session, const ViewType& type, TurningView& view)
        : session_(session), type_(type) {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 0, 0, 0);
        const std::vector<Option>& options = type.parameters.front().options;
        for (std::size_t k = 1; k < options.size(); ++k) {
            modes_->add(static_cast<int>(k), toQString(options[k].title), toQString(options[k].summary));
        }
        connect(modes_, &Segments::chosen, this, [this](int id) { session_.views().set(type_, "mode", id); });
        column->addWidget(modes_);
        addAxes();
        column->addWidget(axesRow_);
        column->addWidget(makeLiftRow(view));
        connect(&session.views(), &ViewState::changed, this, [this] { refresh(); });
        connect(&session.document(), &Document::changed, this, [this] { refresh(); });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    RealFeatures features() const { return RealFeatures(*session_.document().scene().kernel.function()); }

    static QString nameOf(const RealFeatures& all, std::size_t index) {
        return index < all.size() ? toQString(plainText(all.name(index))) : tr("none");
    }

    void addAxes() {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            QPushButton* button =
                makeButton(ButtonRole::Plain, {}, tr("The feature on this axis. The third axis points up."));
            button->setAccessibleName(tr("Axis %1").arg(axis + 1));
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            auto* menu = new QMenu(button);
            connect(menu, &QMenu::aboutToShow, this, [this, menu, axis] {
                const RealFeatures all = features();
                menu->clear();
                for (std::size_t k = 0; k <= all.size(); k = k == 239 ? std::max(k + 1, all.size()) : k + 1) {
                    menu->addAction(nameOf(all, k), this, [this, axis, k] { chooseFeature(axis, k); });
                }
            });
            button->setMenu(menu);
            axesRow_->layout()->addWidget(button);
            axisButtons_[axis] = button;
        }
    }

    // A feature that is on another axis already changes places with this one's.
    void chooseFeature(std::size_t axis, std::size_t feature) {
        Settings settings = session_.views().settingsOf(type_);
        FeatureAxes axes = featureAxesOf(settings, features(), session_.document().scene().data.isOnLine());
        std::ranges::replace(axes, feature, std::size_t{axes[axis]});
        axes[axis] = feature;
        for (std::size_t k = 0; k < 3; ++k) {
            settings.set(featureAxisKeys[k], static_cast<double>(axes[k] + 1));
        }
        session_.views().setSettings(settings);
    }

    QWidget* makeLiftRow(TurningView& view) {
        QWidget* row = makeRow();
        QPushButton* again = makeButton(ButtonRole::Link, tr("Lift"),
                                        tr("Watch the flat plane lift again. Drag the picture to turn it."));
        connect(again, &QPushButton::clicked, &view, &TurningView::lift);
        lift_->setRange(0, 100);
        lift_->setAccessibleName(tr("How far lifted"));
        setTip(lift_, tr("From the flat plane of the points to their images."));
        connect(lift_, &Slider::valueChanged, this, [this, &view](int percent) {
            view.stopLifting();
            session_.views().set(type_, "lift", percent / 100.0);
        });
        row->layout()->addWidget(again);
        row->layout()->addWidget(lift_);
        return row;
    }

    void refresh() {
        if (!isVisible()) {
            return;
        }
        const bool hasPlane =
            seesPlaces(session_.document().scene().kernel, session_.document().scene().data);
        for (QWidget* control : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            control->setVisible(hasPlane);
        }
        if (!hasPlane) {
            return;
        }
        const Settings settings = session_.views().settingsOf(type_);
        const KernelPointer kernel = session_.document().scene().kernel.function();
        const RealFeatures all(*kernel);
        const SpaceMode mode = spaceModeOf(settings, *kernel, session_.document().scene().rules());
        modes_->setCurrent(static_cast<int>(mode));
        axesRow_->setVisible(mode == SpaceMode::Features && !all.empty() &&
                             session_.document().scene().rules().weights != WeightKind::None);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            axisButtons_[axis]->setText(
                nameOf(all, featureAxesOf(settings, all, session_.document().scene().data.isOnLine())[axis]) +
                " ▾");
        }
        lift_->showValue(qRound(100 * settings.number("lift")));
    }

    Session& session_;
    const ViewType& type_;
    Segments* modes_ = new Segments;
    QWidget* axesRow_ = makeRow();
    std::array<QPushButton*, 3> axisButtons_{};
    Slider* lift_ = new Slider;
};

} // namespace

QWidget* makeSpaceView(Session& session, const ViewType& type) {
    auto* view = new TurningView(session, type, true);
    return controlsOver(new SpaceControls(session, type, *view), view);
}

ContentView* makeTurningView(Session& session, const ViewType& type) {
    return new TurningView(session, type, false);
}

} // namespace kernelscope
