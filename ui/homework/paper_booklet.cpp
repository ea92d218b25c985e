#include "ui/homework/paper_booklet.h"

#include "core/text/translation.h"
#include "ui/style/theme.h"

#include <QFontMetrics>
#include <algorithm>
#include <string>
#include <utility>

namespace kernelscope {

namespace {

constexpr QSizeF a4InPoints(595, 842);
constexpr QPointF bookletCorner(100, 76);
constexpr double bookletBodyEnd = 1570;
constexpr double bookletFoot = 1592;

/// On one line, and never so long as to fill the page.
QString headText(const std::string& text) {
    constexpr qsizetype mostLetters = 300;
    const QList<uint> letters = toQString(text).simplified().toUcs4();
    const std::u32string kept(letters.begin(), letters.begin() + std::min(letters.size(), mostLetters));
    return QString::fromStdU32String(kept) + (letters.size() > mostLetters ? "…" : "");
}

// The name and the id are laid out apart, so that one that runs from right to left cannot turn the other
// round.
PaperBlock pageHead(const Student& student, const QString& title) {
    constexpr double width = PaperBooklet::textWidth;
    const PaperBlock id = plainBlock(headText(student.id), student.name.empty() ? width : 0.45 * width, 21);
    const PaperBlock name =
        plainBlock(headText(student.name), std::max(width - id.size.width() - 40, 1.0), 21, QFont::Bold);
    const PaperBlock heading = plainBlock(title, width, 30, QFont::Bold);
    const double rule = std::max(id.size.height(), name.size.height()) + 8;
    return {{width, rule + heading.size.height() + 28}, [id, name, heading, rule](QPainter& painter, double) {
                name.paintAt(painter, {});
                id.paintAt(painter, {width - id.size.width(), 0});
                painter.setPen(QPen(Qt::black, 1.5));
                painter.drawLine(QLineF(0, rule, width, rule));
                heading.paintAt(painter, {0, rule + 18});
            }};
}

} // namespace

PaperBooklet::PaperBooklet(QString footnote) : footnote_(std::move(footnote)), device_(a4InPoints, 144) {}

void PaperBooklet::add(const Student& student, const QString& title, const PaperBlocks& blocks) {
    const PaperBlock head = pageHead(student, title);
    for (PaperBlock& body : pagesOf(blocks, bookletBodyEnd - bookletCorner.y() - head.size.height())) {
        pages_.push_back({head, std::move(body)});
    }
}

void PaperBooklet::endStudent() {
    for (std::size_t index = 0; index < pages_.size(); ++index) {
        paintPage(index);
    }
    pages_.clear();
}

QByteArray PaperBooklet::finish() {
    painter_.end();
    return device_.document();
}

void PaperBooklet::paintPage(std::size_t index) {
    if (painter_.isActive()) {
        device_.newPage();
    } else {
        painter_.begin(&device_);
    }
    const LaidOutPage& page = pages_[index];
    page.head.paintAt(painter_, bookletCorner);
    page.body.paintAt(painter_, bookletCorner + QPointF(0, page.head.size.height()));
    const PaperBlock count = plainBlock(
        toQString(translated("Page %1 of %2", std::to_string(index + 1), std::to_string(pages_.size()))),
        textWidth, 16);
    plainBlock(footnote_, textWidth - count.size.width() - 40, 16)
        .paintAt(painter_, {bookletCorner.x(), bookletFoot});
    count.paintAt(painter_, {bookletCorner.x() + textWidth - count.size.width(), bookletFoot});
}

bool isPrintable(const Student& student) {
    const QFontMetrics metrics(theme::textFont(21));
    return std::ranges::all_of(
        (headText(student.name) + headText(student.id)).toUcs4(),
        [&metrics](uint letter) { return !QChar::isLetterOrNumber(letter) || metrics.inFontUcs4(letter); });
}

} // namespace kernelscope
