#include "core/analysis/restarts.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/style/typeset.h"
#include "ui/views/common/thumbnail.h"
#include "ui/views/common/view_content.h"
#include "ui/views/common/view_rows.h"

#include <QElapsedTimer>
#include <mutex>

namespace kernelscope {

namespace {

/// Many starts of the learner as small pictures, sorted by loss, over their curves.
class RestartsContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(RestartsContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        const Run& run = *request.frame->request.run;
        if (!run.hasModel() || run.verdict.outcome == Outcome::Provisional) {
            return noModel(run);
        }
        if (run.stepCount() == 0 && !run.scene.learner.type().hasRandomStart) {
            return whyUnavailable(tr("This run has no steps, so no start could change it."),
                                  tr("Choose the neural network, the SVM or the perceptron."));
        }
        const auto content = std::make_shared<RestartsContent>(request);
        const auto* previous = dynamic_cast<const RestartsContent*>(request.previous.get());
        if (previous != nullptr && previous->count_ == content->count_ &&
            previous->theme_ == content->theme_ &&
            restarted(previous->scene_, 1) == restarted(content->scene_, 1)) {
            content->starts_ = previous->starts_;
        } else {
            std::mutex turn;
            trainRestarts(run.scene, content->count_, monitor, [&](Restart restart) {
                const Thumbnail picture(run, restart.last, *content->theme_, 160, monitor);
                const std::scoped_lock lock(turn);
                content->add(std::make_shared<const Start>(Start{std::move(restart), picture}));
                content->publishIfSlow(request);
            });
        }
        content->isFinished_ = true;
        return content->starts_.empty() ? noModel(run) : content;
    }

    explicit RestartsContent(const ContentRequest& request)
        : scene_(request.frame->request.run->scene), count_(request.settings.whole("seeds")),
          theme_(request.frame->request.theme) {
        sincePublished_.start();
    }

    void paint(ViewPainter& out) const override {
        if (!out.inHall()) {
            out.splitIfWide(0.56);
        }
        out.caption(isRandom() ? tr("%1 random starts").arg(count_)
                               : tr("%1 orders of the points").arg(count_),
                    isFinished_ ? tr("sorted by %1").arg(measureName()) : tr("unfinished"));
        if (out.inHall()) {
            const bool hasCurves = out.room() >= 460;
            const auto verdict = [this](ViewPainter& on) { on.prose(summary(false), on.theme().ink); };
            paintPictures(out, out.roomAbove(verdict) - (hasCurves ? 190 : 0) - 4);
            verdict(out);
            if (hasCurves) {
                paintCurves(out);
            }
            return;
        }
        paintPictures(out, out.isWide() ? out.room() : std::max(0.5 * out.room(), 200.0));
        out.nextColumn();
        out.prose(summary(isRandom()), out.theme().ink);
        paintCurves(out);
    }

private:
    struct Start {
        Restart restart;
        Thumbnail picture;
    };
    using StartPointer = std::shared_ptr<const Start>;

    bool isRandom() const { return scene_.learner.type().hasRandomStart; }
    bool isCurrent(const Restart& restart) const {
        return isRandom() && restart.seed == scene_.learner.whole("seed");
    }

    QString measureName() const {
        switch (starts_.front()->restart.measure) {
        case Restart::Measure::Loss:
            return tr("loss");
        case Restart::Measure::Objective:
            return tr("objective");
        case Restart::Measure::Errors:
            break;
        }
        return tr("errors");
    }

    // Losses that look the same stay in the order of their seeds.
    void add(StartPointer start) {
        starts_.push_back(std::move(start));
        std::ranges::sort(starts_, {}, [](const StartPointer& own) {
            return std::pair(roundedToDigits(own->restart.value, 6), own->restart.seed);
        });
    }

    void publishIfSlow(const ContentRequest& request) {
        if (sincePublished_.hasExpired(250)) {
            request.publish(std::make_shared<RestartsContent>(*this));
            sincePublished_.restart();
        }
    }

    std::size_t countOf(Outcome outcome) const {
        return static_cast<std::size_t>(std::ranges::count(
            starts_, outcome, [](const StartPointer& start) { return start->restart.outcome; }));
    }

    QString summary(bool offersClick) const {
        const std::size_t diverged = countOf(Outcome::NotFinite);
        if (diverged == starts_.size()) {
            return tr("All %1 diverge. Lower the rate.").arg(diverged);
        }
        QStringList sentences{comparison()};
        if (diverged > 0) {
            sentences << tr("The descent diverges in %1 of them.").arg(diverged);
        }
        if (const std::size_t stopped = countOf(Outcome::StepLimit); stopped > 0) {
            sentences << tr("The step limit stops %1 of them.").arg(stopped);
        }
        if (offersClick) {
            sentences << tr("Click one to take its start.");
        }
        return sentences.join(' ');
    }

    QString comparison() const {
        std::vector<const Restart*> all;
        std::ranges::transform(starts_, std::back_inserter(all),
                               [](const StartPointer& start) { return &start->restart; });
        if (endAlike(all, scene_.learner)) {
            const bool isRough = scene_.learner.has("tol") && scene_.learner.ifGiven("tol");
            return (isRough ? tr("All %1 end at the same model, as far as tol lets them.")
                            : tr("All %1 end at the same model."))
                .arg(all.size());
        }
        const std::size_t fewest = fewestErrors();
        const auto best =
            std::ranges::count(all, fewest, [](const Restart* restart) { return restart->last.errors; });
        const QString wrong = toQString(countText(fewest, translated("point"), translated("points")));
        QString text = tr("They end at different models.");
        if (scene_.rules().classifies()) {
            text += " " + (best == std::ssize(all)
                               ? tr("Each gets %1 wrong.").arg(wrong)
                               : tr("The fewest wrong is %1, in %2 of %3. Those in red have more.")
                                     .arg(wrong)
                                     .arg(best)
                                     .arg(all.size()));
        }
        return text;
    }

    std::size_t fewestErrors() const {
        return std::ranges::min(starts_, {},
                                [](const StartPointer& start) { return start->restart.last.errors; })
            ->restart.last.errors;
    }

    QColor colourOf(const Restart& restart, const Theme& theme) const {
        return scene_.rules().classifies() && restart.last.errors > fewestErrors() ? theme.alarm : theme.ink;
    }

    void paintPictures(ViewPainter& out, double height) const {
        // In the hall, pictures that are too many for captions go without.
        const double leastPitch = out.inHall() ? 54 : 46;
        const bool hasCaptions =
            !out.inHall() || std::floor(out.width() / leastPitch) * std::floor(height / (leastPitch + 16)) >=
                                 static_cast<double>(count_);
        const double caption = hasCaptions ? 16 : 0;
        const auto rowsFor = [this](std::size_t columns) {
            return std::ceil(static_cast<double>(count_) / static_cast<double>(columns));
        };
        const auto pitchFor = [&](std::size_t columns) {
            return std::min(out.width() / static_cast<double>(columns), height / rowsFor(columns) - caption);
        };
        std::size_t columns = 1;
        for (std::size_t tried = 2; tried <= count_; ++tried) {
            columns = pitchFor(tried) > pitchFor(columns) ? tried : columns;
        }
        // A caption must fit, even if the view then has to scroll.
        if (hasCaptions) {
            columns = std::min(columns, static_cast<std::size_t>(std::max(out.width() / leastPitch, 1.0)));
        }
        const double pitch = std::max(pitchFor(columns), hasCaptions ? leastPitch : 5);
        QRectF area = out.take(rowsFor(columns) * (pitch + caption) + 4);
        area.translate(out.inHall() ? (area.width() - pitch * static_cast<double>(columns)) / 2 : 0, 0);
        for (std::size_t k = 0; k < starts_.size(); ++k) {
            const Restart& restart = starts_[k]->restart;
            const std::size_t row = k / columns;
            const QRectF tile(area.left() + static_cast<double>(k % columns) * pitch + 2,
                              area.top() + static_cast<double>(row) * (pitch + caption) + 2, pitch - 4,
                              pitch - 4);
            starts_[k]->picture.paint(out, tile, isCurrent(restart));
            const Formula loss =
                restart.outcome == Outcome::NotFinite
                    ? say(tr("diverged"))
                    : math::decimal(roundedToDigits(restart.value, restart.value < 0.001 ? 2 : 3));
            if (hasCaptions) {
                out.label(loss, {tile.center().x(), tile.bottom() + 10}, pitch < 60 ? 12 : 14,
                          colourOf(restart, out.theme()));
            } else if (colourOf(restart, out.theme()) == out.theme().alarm) {
                out.painter().setPen(QPen(out.theme().alarm, 2));
                out.painter().drawRect(tile);
            }
            out.note(say(tr("seed %1: ").arg(restart.seed)) + loss);
            if (isRandom()) {
                out.addHotspot(tile, [taken = std::pair(learnerParameter(scene_.learner, "seed"),
                                                        static_cast<double>(restart.seed))](QPointF) {
                    return Pointed{.assignments = {taken}};
                });
            }
        }
    }

    // A series' key starts with its name, and goes on with numbers that hold for one run only.
    static void paintKey(ViewPainter& out, const StepChart& chart) {
        std::vector<std::pair<Series, Formula>> entries;
        for (const StepSeries& series : chart.series) {
            if (!series.key.empty()) {
                const QColor colour =
                    series.role == StepSeries::Role::Main ? out.theme().ink : out.theme().green;
                entries.emplace_back(Series{series.style, colour}, Formula{{series.key.atoms.front()}});
            }
        }
        if (entries.size() > 1) {
            out.key(entries);
        }
    }

    // Runs differ a hundredfold in length, so the steps too are on a logarithmic axis.
    void paintCurves(ViewPainter& out) const {
        ChartDrawing chart;
        const StepChart* first = nullptr;
        double steps = 1;
        for (const StartPointer& start : starts_) {
            const std::optional<StepChart>& own = start->restart.chart;
            if (!own) {
                continue;
            }
            first = first != nullptr ? first : &*own;
            steps = std::max(steps, static_cast<double>(start->restart.last.step));
            for (const StepSeries& given : own->series) {
                Series series{given.style,
                              given.role == StepSeries::Role::Main ? colourOf(start->restart, out.theme())
                                                                   : out.theme().green,
                              {},
                              0,
                              1};
                for (const Vec2 point : given.points) {
                    if (point.x1 > 0) {
                        series.points << QPointF(point.x1, point.x2);
                    }
                }
                series.colour =
                    isCurrent(start->restart) ? out.theme().accent : theme::translucent(series.colour, 130);
                series.lineWidth = isCurrent(start->restart) ? 3 : 1;
                chart.series.insert(isCurrent(start->restart) ? chart.series.end() : chart.series.begin(),
                                    std::move(series));
            }
        }
        if (first != nullptr) {
            out.caption(toQString(first->title), first->scale == StepChart::Scale::Logarithmic
                                                     ? tr("by step, log scales")
                                                     : tr("by step, on a log scale"));
            chart.x = ChartAxis::logSteps(steps);
            chart.y = ChartAxis::fitting(chart.series, first->scale);
            paintKey(out, *first);
            out.chart(chart, std::max(out.room(), out.inHall() ? 60.0 : 120.0));
        }
    }

    Scene scene_;
    std::size_t count_;
    const Theme* theme_;
    std::vector<StartPointer> starts_;
    bool isFinished_ = false;
    QElapsedTimer sincePublished_;
};

} // namespace

ViewType restartsViewType() {
    ViewType type{
        {"restarts",
         "",
         translated("Many starts"),
         translated("Where many starts of the network end, or many orders of the points for the SVM."),
         false,
         {{.key = "seeds",
           .title = translated("starts"),
           .help = translated("The seeds from 1 to this are trained."),
           .kind = Parameter::Kind::Whole,
           .initial = 24,
           .allowed = {2, 200}}}},
        RestartsContent::make};
    type.isSearch = true;
    return type;
}

} // namespace kernelscope
