#include "ui/lesson/handout.h"

#include "core/analysis/probe.h"
#include "core/base/error.h"
#include "core/text/translation.h"
#include "core/training/train.h"
#include "ui/lesson/slide_text.h"
#include "ui/style/theme.h"

#include <numeric>

namespace kernelscope {

namespace {

void paintSlidePart(Page& page, FigurePainter& figures, const PreparedPanes* part, const QRect& place) {
    if (part != nullptr && !place.isEmpty()) {
        QPainter& painter = page.painter();
        painter.save();
        painter.setClipRect(place);
        painter.translate(place.topLeft());
        figures.paint(page, *part);
        painter.restore();
    }
}

} // namespace

SlidePage::SlidePage(const Lesson& lesson, std::size_t index)
    : slide_(lesson.slides[index]), place_(slidePlace(lesson, index)) {}

const SlidePage::Picture& SlidePage::pictureOf(const Setup& setup, const SlideLayout& layout,
                                               const Theme& theme, Page::Medium medium, Monitor& monitor) {
    Picture& picture = pictures_[&setup];
    // Text alone still takes its live numbers from a frame.
    const QSize size = layout.canvas.isEmpty() ? QSize(400, 400) : layout.canvas.size();
    const std::tuple wanted(size, &theme, medium);
    if (picture.madeFor == wanted) {
        return picture;
    }
    if (picture.runs.empty()) {
        picture.pins = trainedPins(setup, setup.scene.data, monitor);
        std::vector<RunPointer> runs(setup.paneCount());
        for (std::size_t pane = 0; pane < runs.size(); ++pane) {
            runs[pane] = std::make_shared<const Run>(train(setup.sceneOf(pane), monitor));
        }
        picture.runs = std::move(runs);
    }
    Setup shown = setup;
    shown.step = &setup == slide_.setup.get() ? slide_.lastStep() : setup.step;
    Figures figures = figuresOf(shown, picture.runs, picture.pins, theme);
    for (Figure& figure : figures) {
        figure.scale = layout.zoom;
    }
    const auto panes = std::make_shared<PreparedPanes>(figures, size, medium, picture.panes.get(), monitor);
    if (setup.tab && !layout.view.isEmpty()) {
        Figure tab = figures[setup.activePane];
        tab.view = *setup.tab;
        tab.scale = layout.viewZoom;
        tab.title.clear();
        tab.fillsPane = false;
        picture.view = std::make_shared<const PreparedPanes>(Figures{tab}, layout.view.size(), medium,
                                                             picture.view.get(), monitor);
        // The canvas draws the eigenvector that the view beside it has found.
        if (PreparedFigure& active = panes->panes[setup.activePane]; !active.spectrum) {
            active.spectrum = picture.view->panes.front().spectrum;
            active.fitCanvas(monitor);
            panes->alignCanvases(monitor);
        }
    }
    picture.panes = panes;
    picture.madeFor = wanted;
    return picture;
}

const Setup& SlidePage::setupWith(Answers answers) const {
    return answers == Answers::Shown && slide_.revealed ? *slide_.revealed : *slide_.setup;
}

SlidePage::Plan SlidePage::plan(QSize size, Answers answers) const {
    const Setup& setup = setupWith(answers);
    return {size, answers, SlideLayout(size, slide_, setup.tab.has_value(), setup.paneCount())};
}

Painting SlidePage::prepare(const Plan& plan, const Theme& theme, Page::Medium medium, Monitor& monitor) {
    const Reveal reveal = plan.answers == Answers::Shown ? Reveal::Answer : Reveal::Question;
    const Setup& setup = setupWith(plan.answers);
    const SlideLayout& layout = plan.layout;
    const Picture& picture = pictureOf(setup, layout, theme, medium, monitor);
    const std::vector<PreparedFigure>& shown = picture.panes->panes;
    FilledWords filled =
        fillWords(slide_.words, *shown.front().frame, shown.size() > 1 ? shown.back().frame.get() : nullptr,
                  setup.probe, monitor);
    if (plan.answers == Answers::Shown) {
        filled.keepQuestionOf(wordsBeforeReveal(slide_, monitor));
    }
    return [layout, picture, size = plan.size, reveal, place = place_,
            words = std::move(filled)](Page& page, FigurePainter& figures) {
        QPainter& painter = page.painter();
        painter.fillRect(QRect({}, size), page.theme().paper);
        paintSlidePart(page, figures, picture.panes.get(), layout.canvas);
        paintSlidePart(page, figures, picture.view.get(), layout.view);
        if (!layout.words.isEmpty()) {
            painter.save();
            painter.setClipRect(layout.words);
            painter.fillRect(layout.words, page.theme().panel);
            paintWords(painter, page.theme(), layout.wordsArea(), words, reveal, layout.textSize);
            painter.restore();
        }
        painter.setPen(page.theme().muted);
        painter.setFont(theme::textFont(std::max(1, qRound(16 * layout.unit))));
        painter.drawText(layout.footer.adjusted(qRound(20 * layout.unit), 0, 0, 0), Qt::AlignVCenter, place);
    };
}

std::vector<std::size_t> allSlides(const Lesson& lesson) {
    std::vector<std::size_t> all(lesson.slides.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

PageOrder handoutPages(const LessonPointer& lesson, const std::vector<std::size_t>& slides,
                       const QString& path, QSize size, const Theme& theme, Answers answers) {
    if (slides.empty()) {
        throw InputError(translated("the lesson has no slides."));
    }
    PageOrder order{path, size, &theme};
    for (std::size_t k = 0; slides.size() > 1 && k < slides.size(); ++k) {
        order.numbers.push_back(slides[k] + 1);
    }
    order.prepare = [lesson, slides, size, answers, &theme](std::size_t index, Page::Medium medium,
                                                            Monitor& monitor) {
        SlidePage page(*lesson, slides[index]);
        return page.prepare(page.plan(size, answers), theme, medium, monitor);
    };
    return order;
}

QString slidePlace(const Lesson& lesson, std::size_t index) {
    const QString place = QString("%1/%2").arg(index + 1).arg(lesson.slides.size());
    return lesson.title.isEmpty() ? place : place + " · " + lesson.title.simplified();
}

} // namespace kernelscope
