#pragma once

#include "core/data/examples.h"
#include "core/homework/catalog.h"
#include "core/io/report.h"
#include "core/io/worksheet_report.h"
#include "ui/export/run_pages.h"
#include "ui/lesson/handout.h"
#include "ui/lesson/library.h"
#include "ui/style/theme.h"

#include <QSize>
#include <QStringList>

namespace kernelscope {

enum class Command { Window, Train, Render, List, Exercise, Homework, Grade, Help, Version };

/// The arguments of `exercise`, `homework` and `grade`.
struct HomeworkArguments {
    std::vector<const Exercise*> exercises;
    std::string secret;
    SheetRequest sheet;
    QString rosterPath;
    QString answersPath;
};

/// The arguments, checked and parsed.
struct Invocation {
    Command command = Command::Window;
    QString operand; ///< the file, or what to list
    std::optional<Example> example;
    const BuiltInLesson* lesson = nullptr;
    std::optional<std::size_t> slide; ///< its number
    bool present = false;
    std::optional<Kernel> kernel;
    std::optional<Learner> learner;
    std::optional<Kernel> besideKernel;
    std::optional<Learner> besideLearner;
    ReportOptions report;
    QStringList probes; ///< as typed, since what they are depends on the data

    bool json = false;
    QString savePath;
    QString outputPath;
    std::optional<StepChoice> wholeRun;
    TableOptions table;
    bool standardize = false;
    QString pair;
    std::optional<QString> positive;
    QString testPath;
    bool freshTest = false;
    std::optional<std::size_t> heldOutPercent;
    std::optional<std::size_t> folds;
    std::optional<View> view;
    std::vector<Learner> pins;
    std::optional<std::size_t> selected; ///< a point's number
    std::optional<QSize> size;
    std::optional<QSizeF> centimetres; ///< in its place
    std::optional<double> textPoints;
    FigureParts parts;
    Answers answers = Answers::Shown;
    const Theme* theme = nullptr; ///< null unless it is given
    HomeworkArguments homework;
};

/// Needs no application object. Throws InputError.
Invocation parseCommandLine(const QStringList& arguments);

std::string helpText();

} // namespace kernelscope
