#include "ui/homework/paper_sheet.h"

#include "core/homework/marking.h"
#include "core/text/translation.h"
#include "core/training/train.h"
#include "ui/style/theme.h"

#include <QPainter>
#include <algorithm>
#include <optional>

namespace kernelscope {

namespace {

constexpr int settingPictureSide = 330;
constexpr int workingPictureSide = 260;

Formula boldOnPaper(std::string_view text) {
    return math::compound(Atom::Kind::BoldWords, {}, text);
}

/// The id, and the prompt beside it.
PaperBlock promptBlock(const Question& question, double width) {
    const PaperBlock id = formulaBlock(boldOnPaper(question.id), width);
    const double left = id.size.width() + 20;
    const PaperBlock prompt = formulaBlock(question.prompt, width - left);
    constexpr double top = 6;
    return {.size = {width, top + prompt.size.height()},
            .paint =
                [id, prompt, left, width](QPainter& painter, double) {
                    painter.setPen(QPen(Qt::black, 0.7));
                    painter.drawLine(QLineF(0, 0, width, 0));
                    id.paintAt(painter, {0, top});
                    prompt.paintAt(painter, {left, top});
                },
            .spaceBefore = 16,
            .staysWithNext = true};
}

/// It goes by the form alone, so that it says nothing about the answer.
QSizeF answerBoxSize(AnswerForm form) {
    switch (form) {
    case AnswerForm::Number:
        return {240, 64};
    case AnswerForm::Matrix:
        return {400, 240};
    case AnswerForm::FeatureMap:
        return {760, 72};
    default:
        return {460, 64};
    }
}

PaperBlock roomToWrite(const Question& question, double width) {
    const QSizeF box = answerBoxSize(question.form);
    const PaperBlock label = formulaBlock(math::words(question.id), width - box.width() - 12);
    return {.size = {width, box.height() + 80},
            .paint =
                [box, label, width](QPainter& painter, double height) {
                    const QRectF rect(QPointF(width - box.width(), height - box.height()), box);
                    painter.setPen(QPen(Qt::black, 1.5));
                    painter.setBrush(Qt::NoBrush);
                    painter.drawRect(rect);
                    label.paintAt(painter, {rect.left() - 12 - label.size.width(),
                                            rect.center().y() - label.size.height() / 2});
                },
            .grows = true};
}

PaperBlock answerBlock(const Question& question, double width) {
    constexpr QPointF padding(12, 8);
    const PaperBlock text = plainBlock(toQString(translated("Answer: %1", answerText(question))),
                                       width - 2 * padding.x(), 19, QFont::Bold);
    const QSizeF size = text.size + 2 * QSizeF(padding.x(), padding.y());
    return {size,
            [text, size, padding](QPainter& painter, double) {
                painter.setPen(QPen(Qt::black, 1.5));
                painter.setBrush(Qt::NoBrush);
                painter.drawRect(QRectF({}, size));
                text.paintAt(painter, padding);
            },
            10};
}

PaperBlocks cardBlocks(const Card& card, const std::optional<PaperBlock>& picture, double width) {
    std::vector<Formula> lines = card.lines;
    lines.insert(lines.begin(), boldOnPaper(card.title));
    PaperBlocks blocks = formulasBeside(lines, picture, width);
    blocks.front().spaceBefore = 12;
    // No page break leaves fewer than three lines of a card on either side.
    for (std::size_t k = 0; k + 1 < blocks.size(); ++k) {
        blocks[k].staysWithNext = (k < 3 && !picture) || k + 3 >= blocks.size();
    }
    return blocks;
}

} // namespace

PaperSheet::PaperSheet(Worksheet sheet, const Monitor& monitor) : sheet_(std::move(sheet)) {
    std::optional<Run> run;
    std::optional<std::size_t> lastStep;
    for (std::size_t q = 0; !sheet_.scene.data.hasItems() && q < sheet_.questions.size(); ++q) {
        const std::vector<WorkingStep>& working = sheet_.questions[q].working;
        for (std::size_t k = 0; k < working.size(); ++k) {
            const std::optional<std::size_t> step = working[k].modelStep;
            if (!step || step == lastStep) {
                continue;
            }
            if (!run) {
                Unreported quiet(monitor);
                run = train(sheet_.scene, quiet);
            }
            PaperPicture picture(sheet_, workingPictureSide);
            if (run->hasModel()) {
                picture.addModel(snapshotAt(*run, *step, monitor), run->rules.hasMargins, monitor);
            }
            if (picture.showsModel() &&
                (models_.empty() || !picture.showsSameModelAs(models_.rbegin()->second))) {
                models_.emplace(std::pair(q, k), std::move(picture));
            }
            lastStep = step;
        }
    }
}

PaperBlocks PaperSheet::setting(double width) const {
    const bool hasPicture = !sheet_.scene.data.hasItems() && sheet_.scene.data.size() > 0;
    return formulasBeside(
        sheet_.text,
        hasPicture ? std::optional(PaperPicture(sheet_, settingPictureSide).block()) : std::nullopt, width);
}

PaperBlocks PaperSheet::questions(double width) const {
    PaperBlocks blocks;
    blocks.reserve(2 * sheet_.questions.size());
    for (const Question& question : sheet_.questions) {
        blocks.push_back(promptBlock(question, width));
        blocks.push_back(roomToWrite(question, width));
    }
    return blocks;
}

PaperBlocks PaperSheet::solutions(double width) const {
    PaperBlocks blocks;
    for (std::size_t q = 0; q < sheet_.questions.size(); ++q) {
        const Question& question = sheet_.questions[q];
        blocks.push_back(promptBlock(question, width));
        for (std::size_t k = 0; k < question.working.size(); ++k) {
            const auto model = models_.find({q, k});
            const PaperBlocks card = cardBlocks(
                question.working[k].card,
                model == models_.end() ? std::nullopt : std::optional(model->second.block()), width);
            blocks.insert(blocks.end(), card.begin(), card.end());
        }
        blocks.back().staysWithNext = true;
        blocks.push_back(answerBlock(question, width));
    }
    return blocks;
}

} // namespace kernelscope
