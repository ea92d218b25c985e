#include "ui/lesson/lesson_file.h"

#include "core/io/files.h"
#include "core/io/json_fields.h"
#include "core/io/open_file.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/lesson/slide_json.h"

namespace kernelscope {

namespace {

// The slide in whose braces an offset lies, from 1, or 0 for none: the objects two levels down.
std::size_t slideAt(const QByteArray& bytes, qsizetype offset) {
    std::size_t opened = 0;
    int depth = 0;
    bool quoted = false;
    for (qsizetype k = 0; k < std::min(offset, bytes.size()); ++k) {
        const char c = bytes[k];
        if (c == '"' || c == '\n') {
            quoted = c == '"' && !quoted;
        } else if (quoted) {
            k += c == '\\' ? 1 : 0;
        } else if (c == '{') {
            opened += ++depth == 2 ? 1 : 0;
        } else if (c == '}') {
            --depth;
        }
    }
    return opened;
}

std::string damagedAt(std::size_t slide, const QString& title = {}) {
    if (slide == 0) {
        return translated("the lesson is damaged");
    }
    return translated("the lesson is damaged at slide %1%2", std::to_string(slide),
                      title.isEmpty() ? "" : ", " + inQuotes(title.toStdString()));
}

QJsonObject parseLesson(const QByteArray& bytes) {
    try {
        return parseJsonObject(bytes);
    } catch (const JsonSyntaxError& error) {
        throw InputError(damagedAt(slideAt(bytes, error.offset)) + ": " + error.what());
    } catch (const InputError& error) {
        throw InputError(damagedAt(0) + ": " + error.what());
    }
}

} // namespace

void checkLessonLimits(const Lesson& lesson) {
    std::size_t points = 0;
    qsizetype longest = lesson.title.size();
    for (const Slide& slide : lesson.slides) {
        for (const SetupPointer& setup : {slide.setup, slide.revealed}) {
            points += setup ? setup->scene.data.size() + setup->scene.data.testPoints().size() : 0;
        }
        longest =
            std::max({longest, slide.words.title.size(), slide.words.text.size(), slide.words.question.size(),
                      slide.words.answer.size(), slide.words.notes.size()});
    }
    if (lesson.slides.size() > limits::slides || points > limits::lessonPoints) {
        throw InputError(
            translated("a lesson holds at most %1, with %2 in all.",
                       countText(limits::slides, translated("slide"), translated("slides")),
                       countText(limits::lessonPoints, translated("point"), translated("points"))));
    }
    if (longest > limits::slideText) {
        throw InputError(
            translated("a text has at most %1.",
                       countText(limits::slideText, translated("character"), translated("characters"))));
    }
}

QByteArray lessonToJson(const Lesson& lesson) {
    QByteArray slides;
    for (const Slide& slide : lesson.slides) {
        const bool first = &slide == lesson.slides.data();
        slides += first ? "\n" : ",\n";
        slides += slideToJson(slide, first ? nullptr : &slide - 1).trimmed();
    }
    json::Object object(json::Object::Shape::LineEach);
    object.add("format", json::value(lessonFormatName));
    object.addNumber("version", lessonFormatVersion);
    object.add("title", json::value(lesson.title.toStdString()));
    object.add("slides", ("[" + slides.replace('\n', "\n    ") + "\n  ]").toStdString());
    return QByteArray::fromStdString(object.text());
}

Lesson lessonFromJson(const QByteArray& bytes) {
    const QJsonObject object = parseLesson(bytes);
    checkFormat(object, lessonFormatName, lessonFormatVersion, "lesson");
    constexpr int firstWithLatex = 4;
    const Notation usual =
        object.value("version").toInt() < firstWithLatex ? Notation::Unicode : Notation::Latex;
    Lesson lesson;
    const QJsonArray slides = inContext(damagedAt(0), [&] {
        lesson.title = field(object, "title", QJsonValue::String, translated("a text in quotes")).toString();
        checkLessonLimits(lesson);
        return field(object, "slides", QJsonValue::Array, translated("a list")).toArray();
    });
    for (const auto& entry : slides) {
        inContext(damagedAt(lesson.slides.size() + 1, entry.toObject().value("title").toString()), [&] {
            if (!entry.isObject()) {
                throw InputError(translated("a slide should be an object in braces."));
            }
            lesson.slides.push_back(slideFromJson(
                entry.toObject(), lesson.slides.empty() ? nullptr : &lesson.slides.back(), usual));
            checkLessonLimits(lesson);
        });
    }
    return lesson;
}

void saveLesson(const Lesson& lesson, const QString& path) {
    const QByteArray bytes = lessonToJson(lesson);
    if (std::cmp_greater(bytes.size(), limits::fileBytes)) {
        throw WriteError(translated(
            "%1: cannot be written: the lesson would be too large to open again. Use fewer points.",
            path.toStdString()));
    }
    writeFile(path, bytes);
}

} // namespace kernelscope
