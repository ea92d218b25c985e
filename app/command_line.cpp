#include "app/command_line.h"

#include "app/flags.h"
#include "core/base/limits.h"
#include "core/text/number_text.h"
#include "core/text/words.h"

#include <algorithm>
#include <array>

// QCommandLineParser is not used: it needs an application for its help, and which kind of application to
// make depends on the arguments.
namespace kernelscope {
namespace {

constexpr std::array<std::pair<std::string_view, Command>, 6> commandNames{{{"train", Command::Train},
                                                                            {"render", Command::Render},
                                                                            {"list", Command::List},
                                                                            {"exercise", Command::Exercise},
                                                                            {"homework", Command::Homework},
                                                                            {"grade", Command::Grade}}};

bool takesExercises(Command command) {
    return command == Command::Exercise || command == Command::Homework || command == Command::Grade;
}

/// The first command that takes the flag.
std::string usageWith(const Flag& flag) {
    for (const auto& [name, command] : commandNames) {
        if (std::ranges::count(flag.commands, command) > 0) {
            return std::string("kernelscope ").append(name);
        }
    }
    return "kernelscope";
}

const Flag& findFlag(const std::string& name, Command command) {
    std::vector<std::string_view> names;
    for (const Flag& flag : flags()) {
        if (flag.name != name) {
            names.push_back(flag.name);
        } else if (std::ranges::count(flag.commands, command) > 0) {
            return flag;
        } else {
            throw InputError(name + " has no meaning here. Use it with " + inQuotes(usageWith(flag)) + ".");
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

void checkHomeworkComplete(const Invocation& invocation) {
    const HomeworkArguments& given = invocation.homework;
    const auto need = [&invocation](Command command, bool isMissing, const char* sentence) {
        if (invocation.command == command && isMissing) {
            throw InputError(sentence);
        }
    };
    need(invocation.command, given.exercises.empty(),
         "name an exercise. \"kernelscope list exercises\" shows them.");
    need(Command::Exercise, given.exercises.size() > 1, "exercise prints one sheet, so it takes one NAME.");
    need(Command::Exercise, given.sheet.student.empty(), "say whose sheet it is: give --student ID.");
    need(Command::Homework, given.rosterPath.isEmpty(), "homework needs the students: give --roster FILE.");
    need(Command::Homework, invocation.outputPath.isEmpty(),
         "homework needs a folder for its files: give -o DIR.");
    need(Command::Grade, given.answersPath.isEmpty(), "grade needs a table to mark: give --answers FILE.");
    need(Command::Grade, invocation.outputPath.isEmpty(),
         "grade needs a place for the marks: give -o marks.csv.");
}

void checkComplete(const Invocation& invocation) {
    if (takesExercises(invocation.command)) {
        checkHomeworkComplete(invocation);
        return;
    }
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
    if (invocation.centimetres && invocation.command == Command::Window) {
        throw InputError("--size: a window's size is in pixels. A size in cm is for \"kernelscope render\".");
    }
    if (invocation.textPoints && !invocation.centimetres) {
        throw InputError("--text-size is in points, so it needs a size on paper, as in --size 8.5x6cm.");
    }
    if ((invocation.centimetres || invocation.parts != FigureParts() ||
         invocation.answers == Answers::LeftOut) &&
        !isPicture(formatOf(invocation.outputPath))) {
        throw InputError("a size in cm, --without, --caption and --no-answers are for pictures: give -o a "
                         ".pdf, .png, .svg or .gif file.");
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
        const bool isOperand = optionsEnded || !argument.startsWith('-');
        if (isOperand && takesExercises(invocation.command)) {
            invocation.homework.exercises.push_back(&exerciseCalled(argument.toStdString()));
        } else if (isOperand) {
            if (!invocation.operand.isEmpty()) {
                throw InputError("did not expect " + inQuotes(argument.toStdString()) + " after " +
                                 inQuotes(invocation.operand.toStdString()) +
                                 ". The commands are train, render and list, which take one FILE or word, "
                                 "and exercise, homework and grade.");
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
  kernelscope list   examples|kernels|learners|views|lessons|exercises    show what there is
  kernelscope exercise NAME --student ID [--secret WORD] [options]  print a sheet, or mark answers to it
  kernelscope homework NAME... --roster FILE [--secret WORD] -o DIR write sheets, solutions, a key and Moodle XML
  kernelscope grade NAME... --answers FILE [--secret WORD] -o OUT   mark a table of answers

FILE is a scene (.kscope), a lesson (.klesson) or a table: CSV, TSV, LIBSVM, ARFF, .xlsx, .ods, .mat, .npy or .npz. Options override what it holds. A lesson is
rendered as a handout, with a page for each slide. The kernel decides what an item is:
strings are also read from FASTA, and graphs from JSON or a folder in the TU format.

)";
    const auto addLine = [&text](const std::string& usage, std::string_view help) {
        text += "  " + usage + std::string(22 - usage.size(), ' ') + std::string(help) + "\n";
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
