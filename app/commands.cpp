#include "app/commands.h"

#include "app/terminal_progress.h"
#include "core/base/random.h"
#include "core/io/files.h"
#include "core/io/json_fields.h"
#include "core/kernels/gram_matrix.h"
#include "core/text/number_text.h"
#include "core/text/words.h"
#include "core/training/train.h"
#include "core/training/vote.h"
#include "ui/lesson/handout.h"
#include "ui/lesson/lesson_file.h"
#include "ui/lesson/slide_text.h"
#include "ui/style/theme.h"

#include <iostream>

namespace kernelscope {
namespace {

template <class Type>
std::string listOf(const std::vector<Type>& catalog) {
    std::string text;
    for (const Type& type : catalog) {
        const std::string defaults = type.parameters.empty() ? "" : "  " + Settings(type).text();
        text += std::string(type.name) +
                std::string(std::max<std::size_t>(20, type.name.size() + 2) - type.name.size(), ' ') +
                std::string(type.help) + defaults + "\n";
    }
    return text;
}

std::string lessonList() {
    std::string text;
    for (const BuiltInLesson& lesson : builtInLessons()) {
        text += (toQString(lesson.name).leftJustified(20) + lesson.title + "\n").toStdString();
    }
    return text;
}

Run trainWithProgress(const Scene& scene) {
    TerminalProgress progress;
    return train(scene, progress);
}

const Theme& themeOf(const Invocation& invocation) {
    return invocation.theme != nullptr ? *invocation.theme : lightTheme();
}

Figure figureOf(const Invocation& invocation, const RunPointer& run) {
    const ReportOptions& options = invocation.report;
    Figure figure{invocation.view,
                  run,
                  options.step.value_or(run->stepCount()),
                  options.probes.empty() ? std::nullopt : std::optional(options.probes.front()),
                  {selectedPoint(invocation, run->scene.data)}};
    figure.theme = &themeOf(invocation);
    for (const Learner& learner : invocation.pins) {
        Scene scene = run->scene;
        scene.learner = learner;
        figure.pins.push_back({scene.kernel, learner, figure.pins.size(),
                               std::make_shared<const Run>(trainWithProgress(scene))});
    }
    return figure;
}

constexpr QSize defaultSize(1280, 720);

void writePages(const PageOrder& order) {
    Exporter exporter(order);
    FigurePainter painter;
    for (TerminalProgress progress; exporter.work(progress);) {
        exporter.paint(painter);
        progress.show("Drawing: " + countText(exporter.painted()) + " of " + countText(exporter.total()));
    }
}

void writeOutput(const Invocation& invocation, const RunPointer& run) {
    const Format format = formatOf(invocation.outputPath);
    if (!isPicture(format)) {
        writeFile(invocation.outputPath,
                  QByteArray::fromStdString(
                      exportedText(format, *run, invocation.report.step.value_or(run->stepCount()))));
        return;
    }
    Figure figure = figureOf(invocation, run);
    figure.probe = figure.view.type().make != nullptr ? figure.probe : std::nullopt;
    const PageOrder order =
        runPages(figure, invocation.outputPath, invocation.size.value_or(defaultSize), invocation.wholeRun);
    writePages(order);
    if (!order.thinning.isEmpty()) {
        std::cerr << "kernelscope: the run has " << countText(run->stepCount(), "step", "steps")
                  << ", so there is " << order.thinning.toStdString() << ".\n";
    }
}

void writeHandout(const Invocation& invocation, const Source& source) {
    const auto lesson = std::make_shared<Lesson>(*source.slides);
    const std::vector<std::size_t> pages = invocation.slide ? std::vector{source.slide} : allSlides(*lesson);
    for (const std::size_t index : pages) {
        Slide& slide = lesson->slides[index];
        Setup setup = *slide.setup;
        setup.scene.kernel = invocation.kernel.value_or(setup.scene.kernel);
        setup.scene.learner = invocation.learner.value_or(setup.scene.learner);
        slide.setup = std::make_shared<const Setup>(std::move(setup));
        for (const QString& problem : fillWords(slide.words, nullptr).problems) {
            std::cerr << "kernelscope: slide " << index + 1 << ": " << problem.toStdString() << '\n';
        }
    }
    writePages(handoutPages(lesson, pages, invocation.outputPath, invocation.size.value_or(defaultSize),
                            themeOf(invocation)));
}

Source openSource(const Invocation& invocation, const TableOptions& table) {
    Source source{invocation.operand.isEmpty()
                      ? OpenedFile{exampleScene(invocation.example.value_or(parseExample("xor")))}
                      : openFile(invocation.operand, table)};
    if (invocation.lesson != nullptr) {
        source.slides = std::make_shared<const Lesson>(invocation.lesson->load());
    } else if (!source.lesson.isEmpty()) {
        source.slides = std::make_shared<const Lesson>(
            inContext(invocation.operand.toStdString(), [&source] { return lessonFromJson(source.lesson); }));
    }
    const std::size_t count = source.slides ? source.slides->slides.size() : 0;
    if (invocation.slide > count) {
        throw InputError(source.slides
                             ? "--slide: the lesson has " + countText(count, "slide", "slides") + "."
                             : "--slide is for a lesson.");
    }
    if (source.slides && (invocation.table.sample || invocation.standardize || invocation.heldOutPercent ||
                          invocation.freshTest || !invocation.testPath.isEmpty())) {
        throw InputError("a slide has its own points. To change them, write its scene out with train --slide "
                         "N --save OUT.kscope.");
    }
    const bool changesLook = invocation.wholeRun || invocation.report.step ||
                             invocation.view != View(canvasView()) || !invocation.pins.empty() ||
                             invocation.selected || !invocation.pair.isEmpty();
    const bool showsSlides =
        invocation.command == Command::Window ||
        (invocation.command == Command::Render && isPicture(formatOf(invocation.outputPath)));
    if (source.slides && showsSlides && changesLook) {
        throw InputError("a slide has its own step, views and pins. To draw its scene in another way, write "
                         "that out with train --slide N --save OUT.kscope.");
    }
    source.slide = invocation.slide.value_or(1) - 1;
    source.scene = count > 0 ? source.slides->slides[source.slide].setup->scene : source.scene;
    return source;
}

} // namespace

std::optional<ClassPair> chosenPair(const Invocation& invocation, const Dataset& data) {
    if (invocation.pair.isEmpty()) {
        return std::nullopt;
    }
    // Names go before numbers, and may hold commas themselves.
    for (const bool byName : {true, false}) {
        for (const ClassPair pair : data.classPairs()) {
            const auto called = [&](ClassIndex index) {
                return byName ? toQString(data.classes()[index]) : QString::number(index + 1);
            };
            if (invocation.pair == called(pair.negative) + "," + called(pair.positive) ||
                invocation.pair == called(pair.positive) + "," + called(pair.negative)) {
                return data.hasManyClasses() ? std::optional(pair) : std::nullopt;
            }
        }
    }
    throw InputError("--pair: expected two different classes that have points, as in 1,2, not " +
                     inQuotes(invocation.pair.toStdString()) + ". The classes are " +
                     alternativesText({data.classes().begin(), data.classes().end()}) + ".");
}

std::optional<PointId> selectedPoint(const Invocation& invocation, const Dataset& data) {
    if (!invocation.selected) {
        return std::nullopt;
    }
    if (*invocation.selected < 1 || *invocation.selected > data.size()) {
        throw InputError("--select: the points are numbered from 1 to " + countText(data.size()) + ".");
    }
    return data.points()[*invocation.selected - 1].id;
}

Source loadSource(const Invocation& invocation) {
    TableOptions table = invocation.table;
    table.needsClass =
        !invocation.learner || invocation.learner->type().rules(*invocation.learner).classifies();
    Source source = openSource(invocation, table);
    const ColumnWishes& wishes = invocation.table.columns;
    if (!source.columns && (!(wishes.x1 + wishes.x2 + wishes.label).empty() || invocation.table.decimal)) {
        throw InputError(
            "--x1, --x2, --class and --decimal are for a table. A scene or an example has no columns.");
    }
    if (!source.columns && invocation.table.sample) {
        Random random(1); // a table is sampled as it is read, since it may be past the limit
        source.scene.data.keepSample(random, *invocation.table.sample);
    }
    if (!invocation.testPath.isEmpty()) {
        Scene asked = source.scene;
        asked.learner = invocation.learner.value_or(asked.learner);
        const OpenedFile test = openTestFile(invocation.testPath, asked, table);
        adoptTestPoints(source.scene.data, test.scene.data, asked.rules().classifies());
        source.notes.insert(source.notes.end(), test.notes.begin(), test.notes.end());
    } else if (invocation.freshTest) {
        adoptTestPoints(source.scene.data, freshPoints(invocation.example.value_or(parseExample("xor"))),
                        true);
    }
    return source;
}

void applyOverrides(const Invocation& invocation, Scene& scene) {
    scene.kernel = invocation.kernel.value_or(scene.kernel);
    scene.learner = invocation.learner.value_or(scene.learner);
    if (invocation.heldOutPercent) {
        holdOut(scene.data, static_cast<double>(*invocation.heldOutPercent) / 100);
    }
    if (invocation.standardize) {
        scene.data.setStandardised(true);
    }
}

std::string runTraining(const Invocation& invocation) {
    Source source = loadSource(invocation);
    applyOverrides(invocation, source.scene);
    if (invocation.report.gram || invocation.view.type().needsSpectrum ||
        source.scene.learner.type().needsGram) {
        checkGramLimit(source.scene.data.size());
    }
    if (!invocation.savePath.isEmpty()) {
        saveScene(source.scene, invocation.savePath);
    }
    if (const auto pair = chosenPair(invocation, source.scene.data)) {
        source.scene.data = source.scene.data.pairOnly(*pair);
    }
    const auto run = std::make_shared<const Run>(trainWithProgress(source.scene));
    ReportOptions options = invocation.report;
    options.columns = source.columns;
    options.skippedLines = source.skippedLines;
    options.notes = source.notes;
    if (invocation.folds) {
        TerminalProgress progress;
        options.validation = crossValidate(source.scene, *invocation.folds, progress);
    }
    if (source.columns && source.scene.data.hasUnequalRanges()) {
        options.notes.emplace_back("The ranges of the axes are very unequal, so a kernel sees little of the "
                                   "narrow one. --standardize evens them.");
    }
    if (invocation.command == Command::Render) {
        source.slides&& isPicture(formatOf(invocation.outputPath)) ? writeHandout(invocation, source)
                                                                   : writeOutput(invocation, run);
        if (!invocation.json && !options.trace && !options.gram && !options.validation &&
            invocation.testPath.isEmpty() && options.probes.empty()) {
            for (const std::string& note : source.notes) {
                std::cerr << "kernelscope: " << note << '\n';
            }
            return {};
        }
    }
    return invocation.json ? jsonReport(*run, options) : textReport(*run, options);
}

std::string listCatalog(const QString& what) {
    const std::vector<std::pair<std::string_view, std::string>> lists{{"examples", listOf(exampleCatalog())},
                                                                      {"kernels", listOf(kernelCatalog())},
                                                                      {"learners", listOf(learnerCatalog())},
                                                                      {"views", listOf(viewCatalog())},
                                                                      {"lessons", lessonList()}};
    std::vector<std::string_view> names;
    for (const auto& [name, text] : lists) {
        if (equalIgnoringCase(name, what.toStdString())) {
            return text;
        }
        names.push_back(name);
    }
    throw InputError((what.isEmpty() ? "say what to list. "
                                     : "there is no list of " + inQuotes(what.toStdString()) + ". ") +
                     "Use " + alternativesText(names) + ".");
}

} // namespace kernelscope
