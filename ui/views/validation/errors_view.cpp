#include "core/analysis/model_search.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/paint/markers.h"
#include "ui/style/theme.h"
#include "ui/views/common/view_content.h"
#include "ui/views/common/view_parts.h"
#include "ui/views/common/view_rows.h"

namespace kernelscope {

namespace {

enum class ErrorsPart { All, Rates, Confusion };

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
        const auto part = out.state().settings.word<ErrorsPart>("show");
        if (part == ErrorsPart::All && !out.inHall()) {
            paintAll(out);
            return;
        }
        out.keepBrief();
        if (part == ErrorsPart::Rates || !frame_->run().rules.classifies()) {
            paintBars(out);
            return;
        }
        if (part == ErrorsPart::All) {
            paintCard(out);
        }
        out.caption(tr("Confusion matrix"),
                    isTested() ? tr("of the test points") : tr("of the training points"));
        paintConfusion(out, isTested() ? frame_->testScore : training_);
    }

private:
    bool isTested() const { return !frame_->run().scene.data.testPoints().empty(); }

    QString title() const {
        const Rules& rules = frame_->run().rules;
        return rules.task == Task::Regression ? tr("Root mean squared error")
                                              : (rules.classifies() ? tr("Errors") : tr("Outliers"));
    }

    /// The lines for the training points, the test points and cross-validation.
    std::vector<Formula> rates() const {
        return {say(tr("Training:  ")) + written(training_),
                say(tr("Test:  ")) + (isTested() ? written(frame_->testScore) : say(tr("no test points"))),
                say(folds_ == frame_->run().set->size() ? tr("Leave-one-out:  ")
                                                        : tr("%1-fold cross-validation:  ").arg(folds_)) +
                    (validated_ ? written(*validated_) : say("…"))};
    }

    void paintCard(ViewPainter& out) const {
        out.heading(title());
        out.card(rates());
    }

    // Shares are measured against a half, which is what guessing gets, unless one is larger.
    void paintBars(ViewPainter& out) const {
        const Task task = frame_->run().rules.task;
        const std::array losses{training_.loss(task), frame_->testScore.loss(task),
                                validated_.value_or(Score()).loss(task)};
        const std::array colours{out.theme().ink, out.theme().alarm, out.theme().accent};
        double most = task == Task::Regression ? leastDivisor : 0.5;
        for (const double loss : losses) {
            most = std::fmax(most, loss);
        }
        out.caption(title(),
                    task == Task::Regression ? QString() : tr("a whole bar is %1%").arg(qRound(100 * most)));
        const std::vector<Formula> lines = rates();
        const double pitch = std::floor(out.room() / (isTested() ? 3 : 2));
        for (std::size_t k = 0; k < lines.size(); ++k) {
            if (k == 1 && !isTested()) {
                continue;
            }
            const double end = out.room() - pitch;
            out.take(0.14 * pitch);
            out.formula(lines[k], 23);
            const QRectF track = out.take(std::min(0.3 * pitch, 44.0));
            out.painter().fillRect(track, out.theme().rule);
            out.painter().fillRect(
                QRectF(
                    track.topLeft(),
                    QSizeF(std::isfinite(losses[k]) ? track.width() * losses[k] / most : 0, track.height())),
                colours[k]);
            out.take(std::max(out.room() - end, 0.0));
        }
    }

    void paintAll(ViewPainter& out) const {
        const Run& run = frame_->run();
        const bool tested = isTested();
        out.splitIfWide();
        paintCard(out);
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
        // A brief view has no sentence below, so it names its axes.
        const QSizeF margin = out.isBrief() ? QSizeF(64, 46) : QSizeF(28, 30);
        const double side = std::min(out.isBrief() ? (out.room() - margin.height() - 8) / count : 64.0,
                                     (out.width() - margin.width() - 2) / count);
        const double width =
            out.isBrief() ? std::min(1.6 * side, (out.width() - margin.width() - 2) / count) : side;
        const QRectF area = out.take(margin.height() + side * count + 8);
        const QPointF corner(area.center().x() - (width * count - margin.width()) / 2,
                             area.top() + margin.height());
        if (out.isBrief()) {
            out.label(say(tr("predicted")), corner + QPointF(width * count / 2, -37), 18, out.theme().muted);
            out.label(say(tr("true")), corner + QPointF(-46, side * count / 2), 18, out.theme().muted);
        }
        const int size = out.isBrief() ? std::clamp(qRound(0.4 * side), 12, 40) : (side < 36 ? 11 : 19);
        for (std::size_t row = 0; row < classes.size(); ++row) {
            const double middle = static_cast<double>(row) + 0.5;
            paintShape(out.painter(), out.theme(), corner + QPointF(-15, middle * side), classes[row], 7);
            paintShape(out.painter(), out.theme(), corner + QPointF(middle * width, -15), classes[row], 7);
            Formula line;
            for (std::size_t column = 0; column < classes.size(); ++column) {
                const std::size_t entry = score.confusion[classes[row]][classes[column]];
                const QRectF cell(
                    corner + QPointF(width * static_cast<double>(column), side * static_cast<double>(row)),
                    QSizeF(width - 2, side - 2));
                const double strength =
                    entry == 0 ? 0
                               : 0.1 + 0.3 * static_cast<double>(entry) / static_cast<double>(score.count);
                out.painter().fillRect(
                    cell, theme::mixed(out.theme().paper,
                                       row == column ? out.theme().green : out.theme().alarm, strength));
                out.label(math::text(std::to_string(entry)), cell.center(), size);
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
    ViewType type{
        {"errors",
         "",
         translated("Errors"),
         translated("Training, test and cross-validation error, and the confusion matrix."),
         false,
         {foldsParameter(), partParameter({{"rates", translated("The Error Rates"), ""},
                                           {"confusion", translated("The Confusion Matrix"), ""}})}},
        ErrorsContent::make};
    type.isSearch = true;
    return type;
}

} // namespace kernelscope
