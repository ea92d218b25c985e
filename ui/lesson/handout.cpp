#include "ui/lesson/handout.h"

#include "core/analysis/probe.h"
#include "core/base/error.h"
#include "core/text/translation.h"
#include "core/training/train.h"
#include "ui/lesson/slide_layout.h"
#include "ui/lesson/slide_text.h"
#include "ui/style/theme.h"

#include <numeric>

namespace kernelscope {

namespace {

Painting prepareSlide(const Lesson& lesson, std::size_t index, QSize size, const Theme& theme,
                      Page::Medium medium, Monitor& monitor) {
    const Slide& slide = lesson.slides[index];
    Setup setup = *slide.setup;
    setup.step = slide.lastStep();
    const SlideLayout layout(size, slide.words, setup.tab.has_value(), setup.paneCount());
    std::vector<RunPointer> runs(setup.paneCount());
    for (std::size_t pane = 0; pane < runs.size(); ++pane) {
        runs[pane] = std::make_shared<const Run>(train(setup.sceneOf(pane), monitor));
    }
    Figures panes = figuresOf(setup, runs, trainedPins(setup, setup.scene.data, monitor), theme);
    for (Figure& figure : panes) {
        figure.scale = layout.zoom;
    }
    std::vector<std::pair<QPoint, PreparedPanes>> parts;
    parts.emplace_back(layout.canvas.topLeft(),
                       PreparedPanes(panes, layout.canvas.size(), medium, nullptr, monitor));
    if (setup.tab) {
        Figure tab = panes[setup.activePane];
        tab.view = *setup.tab;
        tab.scale = layout.viewZoom;
        tab.title.clear();
        tab.fillsPane = false;
        parts.emplace_back(layout.view.topLeft(),
                           PreparedPanes({tab}, layout.view.size(), medium, nullptr, monitor));
        // The canvas draws the eigenvector that the view beside it has found.
        if (PreparedFigure& active = parts.front().second.panes[setup.activePane]; !active.spectrum) {
            active.spectrum = parts.back().second.panes.front().spectrum;
        }
    }
    const std::vector<PreparedFigure>& shown = parts.front().second.panes;
    return [layout, parts, size, place = slidePlace(lesson, index),
            words = fillWords(slide.words, *shown.front().frame,
                              shown.size() > 1 ? shown.back().frame.get() : nullptr, setup.probe,
                              monitor)](Page& page, FigurePainter& figures) {
        QPainter& painter = page.painter();
        painter.fillRect(QRect({}, size), page.theme().paper);
        for (const auto& [corner, part] : parts) {
            painter.translate(corner);
            figures.paint(page, part);
            painter.translate(-corner);
        }
        if (!layout.words.isEmpty()) {
            painter.fillRect(layout.words, page.theme().panel);
            paintWords(painter, page.theme(), layout.wordsArea(), words, Reveal::Answer, layout.textSize);
        }
        painter.setPen(page.theme().muted);
        painter.setFont(theme::textFont(std::max(1, qRound(13 * layout.unit))));
        painter.drawText(layout.footer.adjusted(qRound(20 * layout.unit), 0, 0, 0), Qt::AlignVCenter, place);
    };
}

} // namespace

std::vector<std::size_t> allSlides(const Lesson& lesson) {
    std::vector<std::size_t> all(lesson.slides.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

PageOrder handoutPages(const LessonPointer& lesson, const std::vector<std::size_t>& slides,
                       const QString& path, QSize size, const Theme& theme) {
    if (slides.empty()) {
        throw InputError(translated("the lesson has no slides."));
    }
    PageOrder order{path, size, &theme};
    for (std::size_t k = 0; slides.size() > 1 && k < slides.size(); ++k) {
        order.numbers.push_back(slides[k] + 1);
    }
    order.prepare = [lesson, slides, size, &theme](std::size_t page, Page::Medium medium, Monitor& monitor) {
        return prepareSlide(*lesson, slides[page], size, theme, medium, monitor);
    };
    return order;
}

QString slidePlace(const Lesson& lesson, std::size_t index) {
    const QString place = QString("%1/%2").arg(index + 1).arg(lesson.slides.size());
    return lesson.title.isEmpty() ? place : place + " · " + lesson.title.simplified();
}

} // namespace kernelscope
