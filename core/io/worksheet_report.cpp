#include "core/io/worksheet_report.h"

#include "core/base/error.h"
#include "core/homework/grading.h"
#include "core/homework/marking.h"
#include "core/homework/records.h"
#include "core/io/json_text.h"
#include "core/io/report_parts.h"
#include "core/text/translation.h"

#include <array>

namespace kernelscope {

namespace {

struct SheetMark {
    std::string id;
    Marking marking;
};

std::vector<SheetMark> marksOnSheet(const Worksheet& sheet, const SheetRequest& request) {
    std::vector<SheetMark> marks;
    marks.reserve(request.answers.size());
    for (const TypedAnswer& answer : request.answers) {
        const Question* question = questionCalled(sheet, answer.question);
        if (question == nullptr) {
            throw InputError(noSuchQuestion(sheet, answer.question));
        }
        marks.push_back({question->id, markAnswer(*question, recordText(answer.text))});
    }
    return marks;
}

void appendLine(std::string& text, std::size_t indent, const std::string& line) {
    text.append(indent, ' ').append(line).append("\n");
}

std::string workingText(const Question& question, std::size_t indent) {
    std::string text;
    for (const WorkingStep& step : question.working) {
        if (!step.card.title.empty()) {
            appendLine(text, indent, step.card.title);
        }
        for (const Formula& line : step.card.lines) {
            appendLine(text, indent + 2, plainText(line));
        }
    }
    return text;
}

std::string printedSheet(const Worksheet& sheet, const SheetRequest& request) {
    std::string text = translated("%1 (%2), for %3\n\n", sheet.exercise->title, sheet.exercise->name,
                                  onOneLine(request.student));
    for (const Formula& paragraph : sheet.text) {
        appendLine(text, paragraph.isProse() ? 0 : 4, plainText(paragraph));
    }
    for (const Question& question : sheet.questions) {
        appendLine(text, 0, filled("\n[%1] %2", std::array{question.id, plainText(question.prompt)}));
        if (request.showsSolutions) {
            text += workingText(question, 4);
            appendLine(text, 4, translated("Answer: %1", answerText(question)));
        } else {
            appendLine(text, 4, typingAdvice(question));
        }
    }
    return text;
}

const char* verdictOn(const Marking& marking) {
    if (marking.result == Marking::Result::Unreadable) {
        return translated("cannot be read");
    }
    return marking.result == Marking::Result::Right ? translated("right") : translated("not right");
}

} // namespace

std::string worksheetText(const Worksheet& sheet, const SheetRequest& request) {
    std::string text = printedSheet(sheet, request) + (request.answers.empty() ? "" : "\n");
    for (const auto& [id, marking] : marksOnSheet(sheet, request)) {
        appendLine(text, 0,
                   filled(marking.comment.empty() ? "%1: %2." : "%1: %2. %3",
                          std::array{id, std::string(verdictOn(marking)), marking.comment}));
    }
    return text;
}

std::string worksheetJson(const Worksheet& sheet, const SheetRequest& request) {
    json::Object report(json::Object::Shape::LineEach);
    report.add("exercise", json::value(sheet.exercise->name));
    report.add("student", json::value(request.student));
    addReportedData(report, sheet.scene.data);
    report.add("kernel", json::value(sheet.scene.kernel.text()));
    report.add("learner", json::value(sheet.scene.learner.text()));
    if (sheet.probe) {
        report.add("probe", json::list(std::array{sheet.probe->x1, sheet.probe->x2}));
    }
    report.add("text", json::value(printedSheet(sheet, request)));
    const auto questionJson = [&request](const Question& question) {
        json::Object object(json::Object::Shape::OneLine);
        object.add("id", json::value(question.id));
        object.add("prompt", json::value(plainText(question.prompt)));
        if (request.showsSolutions) {
            object.add("answer", json::value(answerText(question)));
            object.add("working", json::value(workingText(question, 0)));
        }
        return object.text();
    };
    report.add("questions", json::list(sheet.questions, questionJson, ",\n    "));
    const auto markJson = [](const SheetMark& mark) {
        json::Object object(json::Object::Shape::OneLine);
        object.add("id", json::value(mark.id));
        object.add("right", mark.marking.result == Marking::Result::Right ? "true" : "false");
        object.add("comment", json::value(mark.marking.comment));
        return object.text();
    };
    if (!request.answers.empty()) {
        report.add("marks", json::list(marksOnSheet(sheet, request), markJson, ",\n    "));
    }
    return report.text();
}

} // namespace kernelscope
