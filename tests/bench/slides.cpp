#include "core/training/train.h"
#include "tests/bench/measure.h"
#include "ui/lesson/library.h"
#include "ui/presenter/presenter.h"
#include "ui/views/canvas/decision_view.h"
#include "ui/window/lesson_actions.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QMouseEvent>

namespace kernelscope::bench {
namespace {

/// The presenter at 1920×1080.
class Hall {
public:
    Hall() : canvas_(*window_.findChild<DecisionView*>()) {
        window_.show();
        window_.setPresenting(true);
        QApplication::processEvents();
        window_.resize(1920, 1080);
        catchUp();
    }

    MainWindow& window() { return window_; }

    /// From the press until the slide's picture, view and words are painted.
    double change(std::size_t from, std::size_t to) {
        std::vector<double> times(5);
        for (double& time : times) {
            window_.player().showSlide(from);
            catchUp();
            time = millisecondsOf([&] {
                window_.player().showSlide(to);
                catchUp();
            });
        }
        return median(times);
    }

    /// The last point goes a few pixels to the side. The time is that of the same parts.
    double dragFrame() {
        // There is no event loop here to delete the forms that earlier slides have left behind.
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const QPointF start =
            canvas_.positionOf(window_.session().document().scene().data.points().back().position);
        send(QEvent::MouseButtonPress, start);
        std::vector<double> times(5);
        for (std::size_t move = 0; move < times.size(); ++move) {
            times[move] = millisecondsOf(
                [&] { send(QEvent::MouseMove, start + QPointF(8 + static_cast<double>(move), 0)); });
        }
        send(QEvent::MouseButtonRelease, start);
        window_.player().returnToScript();
        catchUp();
        return median(times);
    }

private:
    void send(QEvent::Type type, QPointF at) {
        QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QApplication::sendEvent(&canvas_, &event);
        catchUp();
    }

    void catchUp() {
        while (!window_.isIdle() || !window_.session().hasSpectra()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QApplication::processEvents();
    }

    MainWindow window_;
    DecisionView& canvas_;
};

} // namespace

void measureSlides(Results& results) {
    Hall hall;
    std::vector<double> changes;
    std::vector<double> allowed;
    std::vector<double> ratios;
    for (const BuiltInLesson& builtIn : builtInLessons()) {
        const auto lesson = std::make_shared<const Lesson>(builtIn.load());
        hall.window().lessons().open(lesson, {});
        for (std::size_t index = 1; index < lesson->slides.size(); ++index) {
            // The target is a drag frame, which needs points on a canvas.
            const Slide& slide = lesson->slides[index];
            if (!slide.hasPicture || slide.setup->panes[0] || slide.setup->scene.data.hasItems()) {
                continue;
            }
            changes.push_back(hall.change(index - 1, index));
            allowed.push_back(hall.dragFrame() + millisecondsOf([&] { train(slide.setup->scene); }));
            ratios.push_back(changes.back() / allowed.back());
            if (changes.back() > 50) {
                results.addLimit("changing to slide " + std::to_string(index + 1) + " of " + builtIn.name,
                                 changes.back(), allowed.back(), "ms");
            }
        }
    }
    hall.window().lessons().open(std::make_shared<const Lesson>(findLesson("unlabelled").load()), {});
    hall.change(0, 1);
    results.addLimit("changing slide, median", median(changes), median(allowed), "ms");
    results.addLimit("changing slide over drag and training, median", median(ratios), 1, "x");
    results.addLimit("drag frame in the light theme", hall.dragFrame(), 1000.0 / 60, "ms");
    hall.window().findChild<Presenter*>()->setDark(true);
    results.addLimit("drag frame in the dark theme", hall.dragFrame(), 1000.0 / 60, "ms");
    hall.window().findChild<Presenter*>()->setDark(false);
}

} // namespace kernelscope::bench
