#include "core/analysis/model_search.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/paint/markers.h"
#include "ui/style/theme.h"
#include "ui/views/common/view_content.h"
#include "ui/views/common/view_rows.h"

namespace kernelscope {

namespace {

class ErrorsContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(ErrorsContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        const Frame& frame = *request.frame;
        const Run& run = frame.run();
        if (!run.rules.predicts()) {
            return noErrors(run.scene);
        }
        if (!frame.now && !frame.vote) {
            return whyUnavailable(toQString(run.verdict.headline), toQString(run.verdict.advice));
        }
        auto content = std::make_shared<ErrorsContent>();
        content->frame_ = request.frame;
        content->training_ =
            scoreOf(run, frame.now.get(), frame.vote.get(), run.scene.data.points(), monitor);
        content->folds_ = std::min(request.settings.whole("folds"), run.set->size());
        const auto* previous = dynamic_cast<const ErrorsContent*>(request.previous.get());
        if (previous != nullptr && previous->frame_->request.run == frame.request.run &&
            previous->folds_ == content->folds_) {
            content->validated_ = previous->validated_;
        }
        if (!content->validated_ && content->folds_ >= 2 && run.verdict.outcome != Outcome::Provisional) {
            request.publish(std::make_shared<ErrorsContent>(*content));
            content->validated_ = crossValidate(frame.request.run->scene, content->folds_, monitor);
        }
        return content;
    }

    void paint(ViewPainter& out) const override {
        const Run& run = frame_->run();
        const bool tested = !run.scene.data.testPoints().empty();
        out.splitIfWide();
        out.heading(run.rules.task == Task::Regression
                        ? tr("Root mean squared error")
                        : (run.rules.classifies() ? tr("Errors") : tr("Outliers")));
        out.card({say(tr("Training:  ")) + written(training_),
                  say(tr("Test:  ")) + (tested ? written(frame_->testScore) : say(tr("no test points"))),
                  say(folds_ == run.set->size() ? tr("Leave-one-out:  ")
                                                : tr("%1-fold cross-validation:  ").arg(folds_)) +
                      (validated_ ? written(*validated_) : say("…"))});
        out.take(6);
        out.prose(tested ? tr("The hollow points are the test points. Cross-validation trains to the end "
                              "on each fold.")
                         : tr("Data › More… adds test points: fresh ones, a share held out, or a file."));
        out.nextColumn();
        if (run.rules.classifies()) {
            out.heading(tr("Confusion matrix"),
                        tested ? tr("of the test points") : tr("of the training points"));
            paintConfusion(out, tested ? frame_->testScore : training_);
            paintRates(out, tested ? frame_->testScore : training_);
        }
    }

private:
    Formula written(const Score& score) const {
        using namespace math;
        const Task task = frame_->run().rules.task;
        if (!score.hadModel) {
            return say(tr("a fold has no model"));
        }
        return task == Task::Regression
                   ? decimal(score.loss(task))
                   : text(countText(score.errors) + "/" + countText(score.count)) + op("=") +
                         text(decimalText(std::round(1000 * score.loss(task)) / 10) + "%");
    }

    void paintConfusion(ViewPainter& out, const Score& score) const {
        const Dataset& dataset = frame_->run().scene.data;
        const std::vector<ClassIndex> classes = dataset.classesInPlay();
        const auto count = static_cast<double>(classes.size());
        const double side = std::min(64.0, (out.width() - 30) / count);
        const QRectF area = out.take(30 + side * count + 8);
        const QPointF corner(area.center().x() - side * count / 2 + 14, area.top() + 30);
        for (std::size_t row = 0; row < classes.size(); ++row) {
            const double middle = (static_cast<double>(row) + 0.5) * side;
            paintShape(out.painter(), out.theme(), corner + QPointF(-15, middle), classes[row], 7);
            paintShape(out.painter(), out.theme(), corner + QPointF(middle, -15), classes[row], 7);
            Formula line;
            for (std::size_t column = 0; column < classes.size(); ++column) {
                const std::size_t entry = score.confusion[classes[row]][classes[column]];
                const QRectF cell(corner +
                                      side * QPointF(static_cast<double>(column), static_cast<double>(row)),
                                  QSizeF(side - 2, side - 2));
                const double strength =
                    entry == 0 ? 0
                               : 0.1 + 0.3 * static_cast<double>(entry) / static_cast<double>(score.count);
                out.painter().fillRect(
                    cell, theme::mixed(out.theme().paper,
                                       row == column ? out.theme().green : out.theme().alarm, strength));
                out.label(math::text(std::to_string(entry)), cell.center(), side < 36 ? 11 : 19);
                line += math::text(column == 0 ? "" : " ") + math::text(std::to_string(entry));
            }
            out.note(line);
        }
        out.prose(tr("A row is the true class, and a column the predicted one."));
    }

    void paintRates(ViewPainter& out, const Score& score) const {
        const Dataset& dataset = frame_->run().scene.data;
        const auto share = [](std::size_t part, std::size_t whole) {
            const double percent = std::round(100 * static_cast<double>(part) /
                                              static_cast<double>(std::max<std::size_t>(whole, 1)));
            return whole == 0 ? QString("–") : tr("%1/%2 = %3%").arg(part).arg(whole).arg(percent);
        };
        out.take(4);
        for (const ClassIndex own : dataset.classesInPlay()) {
            std::size_t actual = 0;
            std::size_t predicted = 0;
            for (const ClassIndex other : dataset.classesInPlay()) {
                actual += score.confusion[own][other];
                predicted += score.confusion[other][own];
            }
            const std::size_t right = score.confusion[own][own];
            out.prose(theme::classTitle(dataset, own).simplified().left(60), out.theme().classText(own));
            out.prose(tr("recall %1,  precision %2").arg(share(right, actual), share(right, predicted)),
                      out.theme().ink);
        }
        out.prose(tr("Recall is the share of a class that is found. Precision is the share of its "
                     "predictions that are right."));
    }

    FramePointer frame_;
    Score training_;
    std::size_t folds_ = 0;
    std::optional<Score> validated_;
};

} // namespace

Parameter foldsParameter() {
    return {.key = "folds",
            .title = translated("folds"),
            .help = translated("The points are dealt into this many parts, and each is left out in turn. As "
                               "many as there are points is leave-one-out."),
            .kind = Parameter::Kind::Whole,
            .initial = 5,
            .allowed = {2, 500}};
}

ViewType errorsViewType() {
    ViewType type{{"errors",
                   "",
                   translated("Errors"),
                   translated("Training, test and cross-validation error, and the confusion matrix."),
                   false,
                   {foldsParameter()}},
                  ErrorsContent::make};
    type.isSearch = true;
    return type;
}

} // namespace kernelscope
