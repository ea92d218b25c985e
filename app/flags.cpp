#include "app/flags.h"

#include "core/base/limits.h"
#include "core/io/text_files.h"
#include "core/text/number_text.h"
#include "core/text/words.h"
#include "ui/style/theme.h"

#include <algorithm>
#include <array>

namespace kernelscope {
namespace {

// Shows the expression, with a caret under the column at fault.
template <class Value>
Value parsed(Value (*parse)(std::string_view), const QString& value) {
    const std::string text = value.toStdString();
    try {
        return parse(text);
    } catch (const ExpressionError& error) {
        if (text.size() > 200) {
            throw;
        }
        throw InputError(std::string(error.what()) + "\n    " + text + "\n    " +
                         std::string(error.column() - 1, ' ') + "^");
    }
}

[[noreturn]] void reject(const QString& value, const std::string& expected) {
    throw InputError("expected " + expected + ", not " + inQuotes(value.toStdString()) + ".");
}

std::size_t parseStep(const QString& value) {
    bool valid = false;
    const qulonglong step = value.toULongLong(&valid);
    if (!valid) {
        reject(value, "a whole number, 0 or more");
    }
    return step;
}

const Theme* parseTheme(const QString& value) {
    for (const Theme* theme : {&lightTheme(), &darkTheme()}) {
        if (value.compare(theme->name, Qt::CaseInsensitive) == 0) {
            return theme;
        }
    }
    reject(value, "light or dark");
}

QSize parseSize(const QString& value) {
    const QSize size(value.toLower().section('x', 0, 0).toInt(), value.toLower().section('x', 1).toInt());
    if (size.isEmpty() || std::max(size.width(), size.height()) > limits::pictureSide) {
        reject(value, "a size such as 1280x720, within the limit of " + countText(limits::pictureSide) +
                          " pixels a side");
    }
    return size;
}

void takeSize(Invocation& to, const QString& value) {
    if (!value.endsWith("cm", Qt::CaseInsensitive)) {
        to.size = parseSize(value);
        to.centimetres.reset();
        return;
    }
    const auto side = [&value](const QString& text) {
        const double length = parseNumber(text.trimmed().toStdString()).value_or(0);
        const Interval allowed = FigureLook::centimetresAllowed;
        if (!(length >= allowed.low && length <= allowed.high)) {
            reject(value, "a size such as 8.5x6cm, from " + decimalText(allowed.low) + " to " +
                              decimalText(allowed.high) + " cm a side");
        }
        return length;
    };
    const QString sides = value.toLower().remove("cm");
    to.centimetres = QSizeF(side(sides.section('x', 0, 0)), side(sides.section('x', 1)));
}

double parsePoints(const QString& value) {
    const double points =
        parseNumber((value.endsWith("pt") ? value.chopped(2) : value).toStdString()).value_or(0);
    const Interval allowed = FigureLook::pointsAllowed;
    if (!(points >= allowed.low && points <= allowed.high)) {
        reject(value,
               "a number of points from " + decimalText(allowed.low) + " to " + decimalText(allowed.high));
    }
    return points;
}

void leaveOut(FigureParts& parts, const QString& value) {
    for (const QString& written : value.toLower().split(',')) {
        const QString name = written.trimmed();
        if (name == "headline") {
            parts.hasHeadline = false;
        } else if (name == "legend") {
            parts.hasLegend = false;
        } else if (name == "shading") {
            parts.hasShading = false;
        } else {
            reject(name, "headline, legend or shading");
        }
    }
}

QString withEnding(const QString& path, const QString& ending, const std::string& what) {
    if (!path.endsWith(ending, Qt::CaseInsensitive)) {
        reject(path, "a name that ends in " + ending.toStdString() + ", since it is written as " + what);
    }
    return path;
}

std::size_t parseCount(const QString& value) {
    const std::size_t count = value.toULongLong();
    if (count == 0) {
        reject(value, "a whole number, 1 or more");
    }
    return count;
}

StepChoice parseStride(const QString& value) {
    if (value == "update" || value == "pass") {
        return {value == "pass" ? StepChoice::Kind::Passes : StepChoice::Kind::Updates};
    }
    if (value.toULongLong() == 0) {
        reject(value, "a number of steps, update or pass");
    }
    return {StepChoice::Kind::Every, value.toULongLong()};
}

bool parseYesOrNo(const QString& value) {
    if (value.toLower() != "yes" && value.toLower() != "no") {
        reject(value, "yes or no");
    }
    return value.toLower() == "yes";
}

DecimalMark parseMark(const QString& value) {
    if (value != "point" && value != "comma") {
        reject(value, "point or comma");
    }
    return value == "point" ? DecimalMark::Point : DecimalMark::Comma;
}

std::vector<Flag> tableFlags() {
    using enum Command;
    return {
        {"--x1",
         "COL",
         "the table's column for the first axis, by name or by number from 1",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.table.columns.x1 = composedText(value); }},
        {"--x2",
         "COL",
         "for the second axis, or none if there is one feature",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.table.columns.x2 = composedText(value); }},
        {"--features",
         "A,B,C|all",
         "train on these columns, in place of two",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) {
             if (value.trimmed().isEmpty()) {
                 reject(value, "columns with commas between them, or all");
             }
             to.table.columns.features = composedText(value);
         }},
        {"--text",
         "COL",
         "the column of strings, for a kernel on strings",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.table.columns.text = composedText(value); }},
        {"--class",
         "COL",
         "for the class, or none",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.table.columns.label = composedText(value); }},
        {"--decimal",
         "MARK",
         "point or comma, where the table's numbers do not show it",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.table.decimal = parseMark(value); }},
        {"--header",
         "yes|no",
         "whether the table's first row names its columns",
         {Window, Train, Render, Homework, Grade},
         [](Invocation& to, const QString& value) { to.table.layout.hasHeader = parseYesOrNo(value); }},
        {"--sheet",
         "NAME",
         "a workbook's sheet or a file's matrix, by name or by number from 1",
         {Window, Train, Render, Homework, Grade},
         [](Invocation& to, const QString& value) { to.table.layout.sheet = composedText(value); }},
    };
}

std::vector<Flag> dataFlags() {
    using enum Command;
    return {
        {"--sample",
         "N",
         "keep a seeded sample of N rows",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.table.sample = parseCount(value); }},
        {"--standardize",
         "",
         "scale each axis to mean 0 and variance 1",
         {Window, Train, Render},
         [](Invocation& to, const QString&) { to.standardize = true; }},
        {"--test",
         "FILE",
         "test points, whose errors are reported",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.testPath = value; }},
        {"--fresh-test",
         "",
         "test points from the example's generator",
         {Window, Train, Render},
         [](Invocation& to, const QString&) { to.freshTest = true; }},
        {"--hold-out",
         "PERCENT",
         "make this share of the points test points",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) {
             to.heldOutPercent = parseCount(value);
             if (to.heldOutPercent > 99U) {
                 reject(value, "a percentage from 1 to 99");
             }
         }},
        {"--folds",
         "K",
         "report the errors of K-fold cross-validation",
         {Train, Render},
         [](Invocation& to, const QString& value) { to.folds = parseCount(value); }},
        {"--pair",
         "A,B",
         "of many classes, these two, by name or by number from 1; or A,rest",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.pair = value; }},
        {"--positive",
         "NAME",
         "the class that is +1",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.positive = value; }},
    };
}

std::vector<Flag> modelFlags() {
    using enum Command;
    return {
        {"--example",
         "EXPR",
         "an example in place of FILE, as in 'moons(n=200, noise=0.2)'",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.example = parsed(parseExample, value); }},
        {"--kernel",
         "EXPR",
         "as in 'poly(p=2, c=1)' or '0.5*linear + gaussian(sigma=0.3)'",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.kernel = parsed(parseKernel, value); }},
        {"--learner",
         "EXPR",
         "as in 'svm(C=inf)' or 'perceptron(bias=none)'",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.learner = parsed(parseLearner, value); }},
        {"--beside",
         "LEARNER",
         "a second pane on the same points, with this learner",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.besideLearner = parsed(parseLearner, value); }},
        {"--beside-kernel",
         "EXPR",
         "its kernel. What is not given is the first pane's",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.besideKernel = parsed(parseKernel, value); }},
        {"--step",
         "N",
         "the model after N steps; the default is the last",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.report.step = parseStep(value); }},
        {"--save",
         "OUT.kscope",
         "write the scene, with what is on show",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.savePath = withEnding(value, ".kscope", "a scene"); }},
        {"--json",
         "",
         "print the report as one JSON object",
         {Train, Render, Command::Exercise},
         [](Invocation& to, const QString&) { to.json = true; }},
        {"--probe",
         "X1,X2",
         "report f there, or at a string or a vector; may be repeated. The probe view shows the first",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.probes << value; }},
        {"--trace",
         "",
         "report every step",
         {Train, Render},
         [](Invocation& to, const QString&) { to.report.trace = true; }},
        {"--gram",
         "",
         "report the Gram matrix and its eigenvalues",
         {Train, Render},
         [](Invocation& to, const QString&) { to.report.gram = true; }},
        {"--pin",
         "LEARNER",
         "also show that learner's boundary; may be repeated",
         {Window, Render},
         [](Invocation& to, const QString& value) {
             if (to.pins.size() == Pins::most) {
                 throw InputError("at most " + countText(Pins::most) + " boundaries can be pinned.");
             }
             to.pins.push_back(parsed(parseLearner, value));
         }},
        {"--select",
         "N",
         "light point N in the views",
         {Window, Render},
         [](Invocation& to, const QString& value) { to.selected = parseStep(value); }},
    };
}

std::vector<Flag> pictureFlags() {
    using enum Command;
    return {
        {"-o",
         "OUT",
         "a .png, .svg, .pdf, .gif, .tex, .csv, .libsvm or .py file; a folder for homework; a .csv file for "
         "grade",
         {Render, Homework, Grade},
         [](Invocation& to, const QString& value) {
             if (to.command == Render) {
                 formatOf(value);
             } else if (to.command == Grade) {
                 withEnding(value, ".csv", "CSV");
             }
             to.outputPath = value;
         }},
        {"--view",
         "NAME",
         "the view to draw or open, as in gram or 'decision(slack=on)'",
         {Window, Render},
         [](Invocation& to, const QString& value) { to.view = parsed(parseView, value); }},
        {"--size",
         "WxH",
         "the picture's size in pixels (default 1280x720) or as 8.5x6cm, or the window's",
         {Window, Render},
         takeSize},
        {"--text-size",
         "POINTS",
         "with a size in cm, that of the numbers on the axes (default 8)",
         {Render},
         [](Invocation& to, const QString& value) { to.textPoints = parsePoints(value); }},
        {"--without",
         "PARTS",
         "leave out any of headline,legend,shading",
         {Render},
         [](Invocation& to, const QString& value) { leaveOut(to.parts, value); }},
        {"--caption",
         "",
         "name the learner and the kernel under the picture",
         {Render},
         [](Invocation& to, const QString&) { to.parts.hasCaption = true; }},
        {"--theme",
         "light|dark",
         "the colours of the picture (default light), or the window's",
         {Window, Render},
         [](Invocation& to, const QString& value) { to.theme = parseTheme(value); }},
        {"--all-steps",
         "",
         "the whole run: a PDF page or a numbered file for each step",
         {Render},
         [](Invocation& to, const QString&) { to.wholeRun = to.wholeRun.value_or(StepChoice()); }},
        {"--stride",
         "N",
         "the whole run, at every Nth step, or at each update or pass",
         {Render},
         [](Invocation& to, const QString& value) { to.wholeRun = parseStride(value); }},
    };
}

std::vector<Flag> lessonFlags() {
    using enum Command;
    return {
        {"--lesson",
         "NAME",
         "a built-in lesson in place of FILE, by name or by number",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.lesson = &findLesson(value.toStdString()); }},
        {"--slide",
         "N",
         "of a lesson, only this slide, or begin at it",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.slide = parseCount(value); }},
        {"--no-answers",
         "",
         "a handout with the questions, but not their answers",
         {Render},
         [](Invocation& to, const QString&) { to.answers = Answers::LeftOut; }},
        {"--present",
         "",
         "begin in presenter mode",
         {Window},
         [](Invocation& to, const QString&) { to.present = true; }},
    };
}

std::vector<Flag> homeworkFlags() {
    return {
        {"--student",
         "ID",
         "whose sheet of an exercise it is",
         {Command::Exercise},
         [](Invocation& to, const QString& value) {
             to.homework.sheet.student = composedText(value.trimmed());
         }},
        {"--secret",
         "WORD",
         "changes every sheet's numbers. Whoever knows it can print the solutions",
         {Command::Exercise, Command::Homework, Command::Grade},
         [](Invocation& to, const QString& value) { to.homework.secret = composedText(value); }},
        {"--solutions",
         "",
         "print the sheet with its answers and their working",
         {Command::Exercise},
         [](Invocation& to, const QString&) { to.homework.sheet.showsSolutions = true; }},
        {"--answer",
         "ID=TEXT",
         "mark this answer to a question, as in 'w=(1, -1/2)'; may be repeated",
         {Command::Exercise},
         [](Invocation& to, const QString& value) {
             if (!value.contains('=')) {
                 reject(value, "a question's id and the answer, as in b=1/2");
             }
             to.homework.sheet.answers.push_back(
                 {composedText(value.section('=', 0, 0).trimmed()), composedText(value.section('=', 1))});
         }},
        {"--roster",
         "FILE",
         "a table of the students' ids, and perhaps their names",
         {Command::Homework, Command::Grade},
         [](Invocation& to, const QString& value) { to.homework.rosterPath = value; }},
        {"--answers",
         "FILE",
         "a table with the columns student, exercise, question and answer",
         {Command::Grade},
         [](Invocation& to, const QString& value) { to.homework.answersPath = value; }},
    };
}

} // namespace

const std::vector<Flag>& flags() {
    static const std::vector<Flag> all = [] {
        std::vector<Flag> joined;
        for (const auto group :
             {modelFlags, tableFlags, dataFlags, pictureFlags, lessonFlags, homeworkFlags}) {
            std::ranges::move(group(), std::back_inserter(joined));
        }
        return joined;
    }();
    return all;
}

} // namespace kernelscope
