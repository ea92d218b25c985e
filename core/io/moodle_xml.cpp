#include "core/io/moodle_xml.h"

#include "core/formats/latex.h"
#include "core/homework/answer_reader.h"
#include "core/homework/marking.h"
#include "core/homework/records.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace kernelscope {

namespace {

constexpr std::string_view htmlMarks = "&<>";
// Braces begin a field, and a backslash or a dollar a formula.
constexpr std::string_view proseMarks = "&<>{}\\$";
constexpr std::string_view choiceMarks = "&<>{}\\$~#=%";

std::string withEntities(std::string_view text, std::string_view marks) {
    std::string html;
    for (const char c : text) {
        if (marks.find(c) == std::string_view::npos) {
            html += c;
        } else if (htmlMarks.find(c) != std::string_view::npos) {
            html += c == '&' ? "&amp;" : (c == '<' ? "&lt;" : "&gt;");
        } else {
            html += filled("&#%1;", std::array{std::to_string(static_cast<int>(c))});
        }
    }
    return html;
}

std::string inTag(const char* tag, const std::string& html) {
    return filled("<%1>%2</%1>", std::array{std::string(tag), html});
}

/// Words stay text, so that lines can break, and what is between them is left to MathJax.
std::string htmlOf(const Formula& formula) {
    using enum Atom::Kind;
    std::string html;
    Formula run;
    const auto endRun = [&] {
        if (!run.empty()) {
            html += filled("\\(%1\\)", std::array{withEntities(latexOf(run), htmlMarks)});
        }
        run = {};
    };
    for (const Atom& atom : formula.atoms) {
        const bool isWords = atom.kind == Words || atom.kind == BoldWords || atom.kind == Bullet;
        if (isWords && atom.subscript.empty() && atom.superscript.empty()) {
            endRun();
            const std::string words = withEntities(plainText({{atom}}), proseMarks);
            html += atom.kind == BoldWords ? inTag("strong", words) : words;
        } else if (atom.kind != Pause) {
            run.atoms.push_back(atom);
        }
    }
    endRun();
    return html;
}

std::string htmlParagraph(std::string_view text) {
    return inTag("p", withEntities(text, proseMarks));
}

std::string clozeField(const Question& question, double value) {
    if (question.form != AnswerForm::Words) {
        const double shown = std::abs(value) < 1e-9 ? 0 : roundedToDigits(value, 10);
        return filled("{1:NUMERICAL:=%1:%2}",
                      std::array{roundTripText(shown),
                                 roundTripText(roundedToDigits(answerTolerance * std::abs(shown), 10))});
    }
    std::string field = "{1:MULTICHOICE:";
    for (std::size_t k = 0; k < question.choices.size(); ++k) {
        field += k == 0 ? "" : "~";
        field += std::cmp_equal(k, std::lround(value)) ? "=" : "";
        field += withEntities(question.choices[k].name, choiceMarks);
    }
    return field + '}';
}

std::string clozeFields(const Question& question) {
    const std::size_t count = question.answer.size();
    const std::size_t width = question.form == AnswerForm::Matrix ? typing::sideOf(count) : count;
    std::string rows;
    std::string row;
    for (std::size_t k = 0; k < count; ++k) {
        row += inTag("td", clozeField(question, question.answer[k]));
        if ((k + 1) % width == 0) {
            rows += inTag("tr", std::exchange(row, {}));
        }
    }
    return inTag("table", rows);
}

std::string questionHtml(const Worksheet& sheet) {
    std::string html;
    for (const Formula& paragraph : sheet.text) {
        html += inTag("p", htmlOf(paragraph));
    }
    for (const Question& question : sheet.questions) {
        html += inTag("p", htmlOf(question.prompt));
        html += moodleCanMark(question)
                    ? clozeFields(question)
                    : htmlParagraph(translated("Hand this part in on paper, with the numbers above. It may "
                                               "have more than one right answer, so it is not marked here."));
    }
    if (std::ranges::any_of(sheet.questions, [](const Question& question) {
            return moodleCanMark(question) && question.form != AnswerForm::Words;
        })) {
        html += htmlParagraph(translated("Type each number as a decimal with at least three significant "
                                         "digits, and not as a fraction or a root."));
    }
    return html;
}

std::string feedbackHtml(const Worksheet& sheet) {
    std::string html;
    for (const Question& question : sheet.questions) {
        html += inTag("p", htmlOf(question.prompt));
        for (const WorkingStep& step : question.working) {
            html += step.card.title.empty()
                        ? ""
                        : inTag("p", inTag("strong", withEntities(step.card.title, proseMarks)));
            for (const Formula& line : step.card.lines) {
                html += inTag("p", htmlOf(line));
            }
        }
        html += htmlParagraph(translated("Answer: %1", answerText(question)));
    }
    return html;
}

/// Moodle wants every text in an element of its own.
void writeMoodleText(QXmlStreamWriter& xml, const QString& element, const std::string& text, bool isHtml) {
    static const QRegularExpression notInXml("[\\x{FFFE}\\x{FFFF}]");
    xml.writeStartElement(element);
    if (isHtml) {
        xml.writeAttribute("format", "html");
    }
    xml.writeTextElement("text", QString::fromStdString(onOneLine(text)).remove(notInXml));
    xml.writeEndElement();
}

template <class Write>
QByteArray questionElement(const QString& type, const Write& write) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartElement("question");
    xml.writeAttribute("type", type);
    write(xml);
    xml.writeEndElement();
    return bytes.trimmed() + '\n';
}

} // namespace

bool moodleCanMark(const Question& question) {
    return question.form != AnswerForm::FeatureMap && !question.isAlsoRight;
}

QByteArray moodleCategory(const Exercise& exercise) {
    return questionElement("category", [&exercise](QXmlStreamWriter& xml) {
        writeMoodleText(xml, "category", std::string("$course$/top/Kernelscope/").append(exercise.name),
                        false);
    });
}

QByteArray moodleQuestion(const Student& student, const Worksheet& sheet) {
    const std::string name = filled(student.name.empty() ? "%1: %2" : "%1: %2, %3",
                                    std::array{std::string(sheet.exercise->name), student.id, student.name});
    return questionElement("cloze", [&](QXmlStreamWriter& xml) {
        // Moodle strips what looks like a tag from a question's name, and reads nothing else into it.
        writeMoodleText(xml, "name", withEntities(name, "<>"), false);
        writeMoodleText(xml, "questiontext", questionHtml(sheet), true);
        writeMoodleText(xml, "generalfeedback", feedbackHtml(sheet), true);
    });
}

QByteArray moodleQuiz(const QByteArray& questions) {
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n" + questions + "</quiz>\n";
}

} // namespace kernelscope
