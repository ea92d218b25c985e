#include "ui/export/solution_pages.h"

#include "ui/export/caption.h"
#include "ui/views/solution/solution_layout.h"
#include "ui/views/solution/solution_view.h"

#include <QPainter>
#include <numeric>

namespace kernelscope {

PageOrder solutionPages(const Figures& figures, const QString& path, FigureLook look) {
    constexpr int typeSize = 17;
    const bool isA4 = !look.centimetres;
    const QSizeF centimetres = look.centimetres.value_or(QSizeF(21, 29.7));
    look.centimetres = centimetres;
    const double scale = (isA4 ? 12 : look.textPoints + 1) * look.dotsPerInch / 72 / typeSize;
    const QSizeF paper = QSizeF(look.size()) / scale;
    const double margin = (isA4 ? 0.09 : 0.02) * std::min(paper.width(), paper.height());
    const QSizeF room = paper - QSizeF(2 * margin, 2 * margin);

    std::vector<Card> cards;
    for (const Figure& figure : figures) {
        std::vector<Card> own = solutionCards(*figure.run);
        own.front().lines.insert(own.front().lines.begin(),
                                 say(captionOf(figure.run->scene.kernel, figure.run->scene.learner)));
        cards.insert(cards.end(), own.begin(), own.end());
    }
    const std::vector<SolutionLayout::Column> columns =
        SolutionLayout(cards, room, typeSize).columnsOf(room.height());

    PageOrder order{path, look.size(), figures.front().theme};
    order.centimetres = centimetres;
    order.numbers.resize(columns.size());
    std::iota(order.numbers.begin(), order.numbers.end(), 1);

    // Each page is typeset again as it is painted, which may be on another thread than this.
    order.prepare = [=](std::size_t index, Page::Medium, Monitor&) -> Painting {
        return [cards, paper, room, margin, scale, column = columns[index]](Page& page, FigurePainter&) {
            QPainter& painter = page.painter();
            painter.save();
            painter.scale(scale, scale);
            painter.fillRect(QRectF({}, paper), page.theme().paper);
            SolutionLayout(cards, room, typeSize).paint(painter, page.theme(), column, {margin, margin});
            painter.restore();
        };
    };
    return order;
}

} // namespace kernelscope
