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

Figure canvasFigure(const Slide& slide, Monitor& monitor) {
    const Setup& setup = *slide.setup;
    Figure figure{.view = setup.canvas,
                  .focus = setup.focusIn(setup.scene.data),
                  .camera = setup.camera,
                  .trial = setup.trial,
                  .bare = setup.canvas.isOn("bare")};
    Scene scene = setup.scene;
    scene.data = setup.pair && scene.data.hasManyClasses() ? scene.data.pairOnly(*setup.pair) : scene.data;
    figure.run = std::make_shared<const Run>(train(scene, monitor));
    figure.step = slide.lastStep().value_or(figure.run->stepCount());
    for (const PinnedChoice& pin : setup.pins) {
        figure.pins.push_back(
            {pin.kernel, pin.learner, figure.pins.size(),
             std::make_shared<const Run>(train({scene.data, pin.kernel, pin.learner}, monitor))});
    }
    if (setup.view && setup.view->type().needsProbe) {
        figure.probe = setup.probe.value_or(defaultProbe(scene.data));
    }
    return figure;
}

Painting prepareSlide(const Lesson& lesson, std::size_t index, QSize size, const Theme& theme,
                      Page::Medium medium, Monitor& monitor) {
    const Slide& slide = lesson.slides[index];
    const SlideLayout layout(size, slide.words, slide.setup->view.has_value());
    Figure figure = canvasFigure(slide, monitor);
    figure.scale = layout.zoom;
    figure.theme = &theme;
    std::vector<std::pair<QPoint, PreparedFigure>> parts;
    parts.emplace_back(layout.canvas.topLeft(),
                       PreparedFigure(figure, layout.canvas.size(), medium, nullptr, monitor));
    if (const std::optional<View>& view = slide.setup->view) {
        figure.view = *view;
        figure.scale = layout.viewZoom;
        parts.emplace_back(layout.view.topLeft(),
                           PreparedFigure(figure, layout.view.size(), medium, nullptr, monitor));
        parts.front().second.spectrum = parts.back().second.spectrum;
    }
    return [layout, parts, size, place = slidePlace(lesson, index),
            words = fillWords(slide.words, *parts.front().second.frame, slide.setup->probe, monitor)](
               Page& page, FigurePainter& figures) {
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
