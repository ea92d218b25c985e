#include "app/command_line.h"

#include "core/limits.h"
#include "core/text/number_text.h"
#include "core/text/words.h"

#include <algorithm>
#include <array>

// QCommandLineParser is not used: it needs an application for its help, and which kind of application to
// make depends on the arguments.
namespace kernelscope {
namespace {

constexpr std::array<std::pair<std::string_view, Command>, 3> commandNames{
    {{"train", Command::Train}, {"render", Command::Render}, {"list", Command::List}}};

struct Flag {
    std::string_view name;
    std::string_view valueName; ///< empty for a switch
    std::string_view help;
    std::vector<Command> commands;
    void (*apply)(Invocation&, const QString& value);
};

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

Vec2 parseProbe(const QString& value) {
    const auto x1 = parseNumber(value.section(',', 0, 0).trimmed().toStdString());
    const auto x2 = parseNumber(value.section(',', 1).trimmed().toStdString());
    if (!x1 || !x2) {
        reject(value, "two numbers, as in 0.5,-1");
    }
    return {*x1, *x2};
}

QSize parseSize(const QString& value) {
    const QSize size(value.toLower().section('x', 0, 0).toInt(), value.toLower().section('x', 1).toInt());
    if (size.isEmpty() || std::max(size.width(), size.height()) > limits::pictureSide) {
        reject(value, "a size such as 1280x720, within the limit of " + countText(limits::pictureSide) +
                          " pixels a side");
    }
    return size;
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

DecimalMark parseMark(const QString& value) {
    if (value != "point" && value != "comma") {
        reject(value, "point or comma");
    }
    return value == "point" ? DecimalMark::Point : DecimalMark::Comma;
}

std::vector<Flag> dataFlags() {
    using enum Command;
    return {
        {"--x1",
         "COL",
         "the table's column for the first axis, by name or by number from 1",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.table.columns.x1 = value.toStdString(); }},
        {"--x2",
         "COL",
         "for the second axis",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.table.columns.x2 = value.toStdString(); }},
        {"--class",
         "COL",
         "for the class, or none",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.table.columns.label = value.toStdString(); }},
        {"--decimal",
         "MARK",
         "point or comma, where the table's numbers do not show it",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.table.decimal = parseMark(value); }},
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
         "of many classes, show these two, by name or by number from 1",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.pair = value; }},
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
        {"--step",
         "N",
         "the model after N steps; the default is the last",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.report.step = parseStep(value); }},
        {"--save",
         "OUT.kscope",
         "write the scene",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.savePath = withEnding(value, ".kscope", "a scene"); }},
        {"--json",
         "",
         "print the report as one JSON object",
         {Train, Render},
         [](Invocation& to, const QString&) { to.json = true; }},
        {"--probe",
         "X1,X2",
         "report f there; may be repeated. The probe view shows the first",
         {Window, Train, Render},
         [](Invocation& to, const QString& value) { to.report.probes.push_back(parseProbe(value)); }},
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
         "a .png, .svg, .pdf, .gif, .tex, .csv, .libsvm or .py file",
         {Render},
         [](Invocation& to, const QString& value) {
             formatOf(value);
             to.outputPath = value;
         }},
        {"--view",
         "NAME",
         "the view to draw or open, as in gram or 'decision(slack=on)'",
         {Window, Render},
         [](Invocation& to, const QString& value) { to.view = parsed(parseView, value); }},
        {"--size",
         "WxH",
         "the picture's size in pixels (default 1280x720), or the window's",
         {Window, Render},
         [](Invocation& to, const QString& value) { to.size = parseSize(value); }},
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
        {"--present",
         "",
         "begin in presenter mode",
         {Window},
         [](Invocation& to, const QString&) { to.present = true; }},
    };
}

const std::vector<Flag>& flags() {
    static const std::vector<Flag> all = [] {
        std::vector<Flag> joined;
        for (const auto group : {modelFlags, dataFlags, pictureFlags, lessonFlags}) {
            std::ranges::move(group(), std::back_inserter(joined));
        }
        return joined;
    }();
    return all;
}

const Flag& findFlag(const std::string& name, Command command) {
    std::vector<std::string_view> names;
    for (const Flag& flag : flags()) {
        if (flag.name != name) {
            names.push_back(flag.name);
        } else if (std::ranges::count(flag.commands, command) > 0) {
            return flag;
        } else {
            const auto takes = [&flag](Command other) {
                return std::ranges::count(flag.commands, other) > 0;
            };
            const std::string usage = takes(Command::Train)
                                          ? "kernelscope train"
                                          : (takes(Command::Render) ? "kernelscope render" : "kernelscope");
            throw InputError(name + " has no meaning here. Use it with " + inQuotes(usage) + ".");
        }
    }
    throw InputError("there is no option " + inQuotes(name) + ". " + suggestion(name, names));
}

void applyFlag(Invocation& invocation, const QString& argument, QStringList& rest) {
    const std::string name = argument.section('=', 0, 0).toStdString();
    const Flag& flag = findFlag(name, invocation.command);
    const bool attached = argument.contains('=');
    if (flag.valueName.empty() && attached) {
        throw InputError(name + " takes no value.");
    }
    QString value = argument.section('=', 1);
    if (!flag.valueName.empty() && !attached) {
        if (rest.isEmpty()) {
            throw InputError(name + " needs a value: " + name + " " + std::string(flag.valueName) + ".");
        }
        value = rest.takeFirst();
    }
    try {
        flag.apply(invocation, value);
    } catch (const InputError& error) {
        throw InputError(name + ": " + error.what());
    }
}

void checkComplete(const Invocation& invocation) {
    const bool trains = invocation.command == Command::Train || invocation.command == Command::Render;
    if (invocation.example && !invocation.operand.isEmpty()) {
        throw InputError("give a FILE or --example, not both.");
    }
    if (invocation.lesson != nullptr && (invocation.example || !invocation.operand.isEmpty())) {
        throw InputError("--lesson takes the place of a FILE or --example.");
    }
    if (trains && invocation.lesson == nullptr && !invocation.example && invocation.operand.isEmpty()) {
        throw InputError("there is nothing to train on: give a FILE, or --example xor.");
    }
    if (invocation.wholeRun && !invocation.outputPath.isEmpty() &&
        !isPicture(formatOf(invocation.outputPath))) {
        throw InputError("--all-steps and --stride make pictures: give -o a .pdf, .png, .svg or .gif file.");
    }
    if (invocation.command == Command::Render && invocation.outputPath.isEmpty()) {
        throw InputError("render needs a place for the picture: give -o OUT.png.");
    }
}

} // namespace

Invocation parseCommandLine(const QStringList& arguments) {
    Invocation invocation;
    QStringList rest = arguments;
    for (const auto& [name, command] : commandNames) {
        if (!arguments.isEmpty() && arguments.front().toStdString() == name) {
            invocation.command = command;
            rest.removeFirst();
        }
    }
    for (bool optionsEnded = false; !rest.isEmpty();) {
        const QString argument = rest.takeFirst();
        if (optionsEnded || !argument.startsWith('-')) {
            if (!invocation.operand.isEmpty()) {
                throw InputError(
                    "did not expect " + inQuotes(argument.toStdString()) + " after " +
                    inQuotes(invocation.operand.toStdString()) +
                    ". The commands are train, render and list, and each takes one FILE or word.");
            }
            invocation.operand = argument;
        } else if (argument == "--") {
            optionsEnded = true;
        } else if (argument == "--help" || argument == "-h" || argument == "--version") {
            return {.command = argument == "--version" ? Command::Version : Command::Help};
        } else {
            applyFlag(invocation, argument, rest);
        }
    }
    checkComplete(invocation);
    return invocation;
}

std::string helpText() {
    std::string text = R"(Kernelscope shows a kernel perceptron or an SVM learning, step by step.

  kernelscope [FILE | --example EXPR] [options]                     open the window
  kernelscope train  (FILE | --example EXPR) [options]              train and report
  kernelscope render (FILE | --example EXPR) [options] -o OUT       draw or export
  kernelscope list   examples|kernels|learners|views|lessons    show what there is

FILE is a scene (.kscope), a lesson (.klesson) or a table: CSV, TSV, LIBSVM, ARFF. Options override what it
holds. A lesson is rendered as a handout, with a page for each slide.

)";
    const auto addLine = [&text](const std::string& usage, std::string_view help) {
        text += "  " + usage + std::string(20 - usage.size(), ' ') + std::string(help) + "\n";
    };
    for (const Flag& flag : flags()) {
        addLine(std::string(flag.name) + " " + std::string(flag.valueName), flag.help);
    }
    addLine("--help, --version", "print this text, or the version");
    text += "\nKernels and learners, with their defaults:\n";
    for (const KernelType& type : kernelCatalog()) {
        text += "  " + Settings(type).text() + "\n";
    }
    for (const LearnerType& type : learnerCatalog()) {
        text += "  " + Settings(type).text() + "\n";
    }
    return text + "\nExit status: 0 for any outcome, 2 for bad arguments or input, 1 if something could not "
                  "be written.\n";
}

} // namespace kernelscope
