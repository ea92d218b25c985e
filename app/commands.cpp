#include "app/commands.h"

#include "app/class_flags.h"
#include "app/item_flags.h"
#include "app/terminal_progress.h"
#include "core/base/random.h"
#include "core/formats/latex.h"
#include "core/io/files.h"
#include "core/io/json_fields.h"
#include "core/kernels/gram_matrix.h"
#include "core/learners/data_scale.h"
#include "core/text/number_text.h"
#include "core/text/words.h"
#include "core/training/train.h"
#include "core/training/vote.h"
#include "ui/lesson/handout.h"
#include "ui/lesson/lesson_file.h"
#include "ui/lesson/slide_text.h"
#include "ui/panes/setup_json.h"
#include "ui/panes/view_catalog.h"
#include "ui/style/theme.h"
#include "ui/views/solution/solution_view.h"

#include <iostream>
#include <ranges>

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

std::string exerciseList() {
    std::string text;
    for (const Exercise& exercise : exerciseCatalog()) {
        text += (toQString(exercise.name).leftJustified(19) + ' ' + toQString(exercise.help) + '\n')
                    .toStdString();
    }
    return text;
}

const Theme& themeOf(const Invocation& invocation) {
    return invocation.theme != nullptr ? *invocation.theme : lightTheme();
}

void overrideModels(const Invocation& invocation, Comparison& comparison) {
    Scene& scene = comparison.scene;
    scene.kernel = invocation.kernel.value_or(scene.kernel);
    scene.learner = invocation.learner.value_or(scene.learner);
    if (invocation.besideKernel || invocation.besideLearner) {
        const ModelChoice usual = comparison.beside.value_or(ModelChoice{scene.kernel, scene.learner});
        comparison.beside = {invocation.besideKernel.value_or(usual.kernel),
                             invocation.besideLearner.value_or(usual.learner)};
    }
}

void overrideViewSpec(const Invocation& invocation, Setup& setup) {
    const Dataset& data = setup.scene.data;
    const bool inWindow = invocation.command == Command::Window;
    const std::optional<ClassPair> pair = invocation.pair.isEmpty() ? std::nullopt : setup.pair;
    if (invocation.view && invocation.view->type().isCanvas()) {
        setup.canvas = *invocation.view;
        setup.panes = {};
    } else if (invocation.view) {
        setup.tab = invocation.view;
    }
    if (!invocation.pins.empty()) {
        setup.pins.clear();
    }
    for (const Learner& learner : invocation.pins) {
        setup.pins.push_back({setup.scene.kernel, learner});
    }
    if (const std::vector<Point> probes = probesOf(invocation, data.form()); !probes.empty()) {
        setup.probeItem = probes.front().item;
        if (inWindow || setup.hasProbeView()) {
            setup.probe = probes.front().position;
        }
    }
    if (const std::optional<std::size_t> number = invocation.selected) {
        // A picture of one pair numbers its points afresh.
        const Dataset numbered = pair && !inWindow ? data.pairOnly(*pair) : data;
        if (*number < 1 || *number > numbered.size()) {
            throw InputError("--select: the points are numbered from 1 to " + countText(numbered.size()) +
                             ".");
        }
        setup.selected = data.indexOf(numbered.points()[*number - 1].id);
    }
}

std::string reportOf(const Invocation& invocation, const std::vector<RunPointer>& runs,
                     ReportOptions options) {
    std::string report;
    for (const RunPointer& run : std::views::reverse(runs)) {
        if (invocation.folds) {
            TerminalProgress progress;
            options.validation = crossValidate(run->scene, *invocation.folds, progress);
        }
        if (invocation.json) {
            report = jsonReport(*run, options, trimmed(report));
        } else {
            const char* heading = report.empty() ? "" : "\nBeside it\n";
            report.insert(0, textReport(*run, options) + heading);
        }
    }
    return report;
}

FigureLook lookOf(const Invocation& invocation) {
    const FigureLook usual;
    return {invocation.size.value_or(usual.pixels), invocation.centimetres,
            invocation.textPoints.value_or(usual.textPoints), invocation.parts};
}

// Returns the least `shareOfScale` of any page.
double drawPages(const PageOrder& order) {
    FigurePainter painter;
    TerminalProgress progress;
    return writePages(order, painter, progress, [&](std::size_t done) {
        progress.show("Drawing: " + countText(done) + " of " + countText(order.total()));
    });
}

void writeOutput(const Invocation& invocation, Setup setup, const std::vector<RunPointer>& runs) {
    const Format format = formatOf(invocation.outputPath);
    if (format == Format::Python && runs.size() > 1) {
        std::cerr << "kernelscope: a script holds one model, so this is the first pane's.\n";
    }
    if (format == Format::Latex && invocation.view && isSolution(invocation.view->type())) {
        writeFile(invocation.outputPath, QByteArray::fromStdString(latexSolution(runs)));
        return;
    }
    if (!isPicture(format)) {
        writeFile(invocation.outputPath,
                  QByteArray::fromStdString(exportedText(format, runs, setup.step.value_or(limits::steps))));
        return;
    }
    if (invocation.view && !invocation.view->type().isCanvas()) {
        setup.panes.fill(invocation.view);
    }
    TerminalProgress progress;
    Figures figures =
        figuresOf(setup, runs, trainedPins(setup, runs.front()->scene.data, progress), themeOf(invocation));
    // A view that is asked for by name is drawn with all its parts.
    for (Figure& figure : figures) {
        figure.fillsPane = !invocation.view;
    }
    const FigureLook look = lookOf(invocation);
    const PageOrder order = runPages(figures, invocation.outputPath, look, invocation.wholeRun);
    if (const double share = drawPages(order); look.centimetres && share < 1) {
        std::cerr << "kernelscope: this view fits only with text of "
                  << decimalText(std::round(10 * share * look.textPoints) / 10)
                  << " pt. Give it a larger --size.\n";
    }
    if (!order.thinning.isEmpty()) {
        std::cerr << "kernelscope: the run has " << countText(order.numbers.back(), "step", "steps")
                  << ", so there is " << order.thinning.toStdString() << ".\n";
    }
}

void writeHandout(const Invocation& invocation, const Source& source) {
    const auto lesson = std::make_shared<Lesson>(*source.slides);
    const std::vector<std::size_t> pages = invocation.slide ? std::vector{source.slide} : allSlides(*lesson);
    for (const std::size_t index : pages) {
        Slide& slide = lesson->slides[index];
        Setup setup = *slide.setup;
        overrideModels(invocation, setup);
        slide.setup = std::make_shared<const Setup>(std::move(setup));
        for (const QString& problem : fillWords(slide.words, nullptr).problems) {
            std::cerr << "kernelscope: slide " << index + 1 << ": " << problem.toStdString() << '\n';
        }
    }
    PageOrder order = handoutPages(lesson, pages, invocation.outputPath, lookOf(invocation).size(),
                                   themeOf(invocation), invocation.answers);
    order.centimetres = invocation.centimetres;
    drawPages(order);
}

Source openSource(const Invocation& invocation, const TableOptions& table) {
    Source source{invocation.operand.isEmpty()
                      ? OpenedFile{{{exampleScene(invocation.example.value_or(parseExample("xor")))}}}
                      : (wantedKind(invocation) ? openFile : openFileAsItLooks)(invocation.operand, table)};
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
    if (source.slides &&
        (invocation.table.sample || invocation.standardize || invocation.positive ||
         invocation.heldOutPercent || invocation.freshTest || !invocation.testPath.isEmpty())) {
        throw InputError("a slide has its own points. To change them, write its scene out with train --slide "
                         "N --save OUT.kscope.");
    }
    const bool changesLook = invocation.wholeRun || invocation.report.step ||
                             invocation.view.value_or(View(canvasView())) != View(canvasView()) ||
                             !invocation.pins.empty() || invocation.selected || !invocation.pair.isEmpty();
    const bool showsSlides =
        invocation.command == Command::Window ||
        (invocation.command == Command::Render && isPicture(formatOf(invocation.outputPath)));
    if (source.slides && showsSlides && changesLook) {
        throw InputError("a slide has its own step, views and pins. To draw its scene in another way, write "
                         "that out with train --slide N --save OUT.kscope.");
    }
    if (source.slides && (invocation.textPoints || invocation.parts != FigureParts())) {
        throw InputError("--text-size, --without and --caption are for a figure. To draw a slide's scene as "
                         "one, write that out with train --slide N --save OUT.kscope.");
    }
    if (!source.slides && invocation.answers == Answers::LeftOut) {
        throw InputError("--no-answers is for a lesson.");
    }
    source.slide = invocation.slide.value_or(1) - 1;
    if (count > 0) {
        const Setup& setup = *source.slides->slides[source.slide].setup;
        static_cast<Comparison&>(source) = setup;
        source.spec = setup;
    } else {
        source.spec = inContext(invocation.operand.toStdString(), [&source] {
                          return viewSpecOf(source);
                      }).value_or(source.spec);
    }
    return source;
}

} // namespace

Source loadSource(const Invocation& invocation) {
    TableOptions table = invocation.table;
    table.kind = wantedKind(invocation).value_or(ItemKind::Point);
    for (const std::optional<Learner>& learner : {invocation.learner, invocation.besideLearner}) {
        // Classes are read if either pane needs them.
        if (learner && (learner == invocation.learner || learner->type().rules(*learner).classifies())) {
            table.purpose = purposeOf(learner->type().rules(*learner));
        }
    }
    Source source = openSource(invocation, table);
    if (source.reading && invocation.command != Command::Window && !source.reading->sentence.empty()) {
        source.notes.push_back(source.reading->sentence +
                               (table.kind == ItemKind::Point
                                    ? " --x1, --x2 and --class choose others."
                                    : " --features, --text and --class choose others."));
    }
    const ColumnWishes& wishes = invocation.table.columns;
    if (!source.reading && (!(wishes.x1 + wishes.x2 + wishes.label + wishes.features + wishes.text).empty() ||
                            table.decimal || table.layout != TableLayout())) {
        throw InputError("--x1, --x2, --features, --text, --class, --decimal, --header and --sheet are for a "
                         "table. A scene or "
                         "an example has no columns.");
    }
    if (!source.reading && invocation.table.sample) {
        Random random(1); // a table is sampled as it is read, since it may be past the limit
        source.scene.data.keepSample(random, *invocation.table.sample);
    }
    if (!invocation.testPath.isEmpty()) {
        Scene asked = source.scene;
        asked.learner = invocation.learner.value_or(asked.learner);
        const OpenedFile test = openTestFile(invocation.testPath, asked, table, source.reading);
        adoptTestPoints(source.scene.data, test.scene.data, asked.rules().classifies());
        source.notes.insert(source.notes.end(), test.notes.begin(), test.notes.end());
    } else if (invocation.freshTest) {
        adoptTestPoints(source.scene.data, freshPoints(invocation.example.value_or(parseExample("xor"))),
                        true);
    }
    return source;
}

Setup setupOf(const Invocation& invocation, const Source& source) {
    Setup setup{source, source.spec, invocation.report.step};
    if (source.reading && invocation.command == Command::Window) {
        setup.scene.kernel = tableKernel(setup.scene.data.kind());
    }
    overrideModels(invocation, setup);
    Dataset& data = setup.scene.data;
    for (std::size_t pane = 0; pane < setup.paneCount(); ++pane) {
        checkFit(setup.sceneOf(pane).kernel, data.kind());
    }
    if (invocation.heldOutPercent) {
        holdOut(data, static_cast<double>(*invocation.heldOutPercent) / 100);
    }
    // The saved numbers of points, and the saved places, would now mean something else.
    if (invocation.heldOutPercent || invocation.table.sample) {
        setup.selected.reset();
        setup.cell.reset();
        setup.pair.reset();
    }
    const Dataset given = data;
    if (arrangeClasses(invocation, data) || !invocation.pair.isEmpty()) {
        setup.pair = chosenPair(invocation, given, data);
    }
    const std::optional<ClassPair> pair = invocation.pair.isEmpty() ? std::nullopt : setup.pair;
    if (invocation.standardize && !data.isStandardised()) {
        data.setStandardised(true, pair);
        setup.probe.reset();
        setup.probeItem.reset();
        setup.trial.reset();
        setup.camera.reset();
    }

    fitWidths(setup, pair);
    overrideViewSpec(invocation, setup);
    return setup;
}

std::string runTraining(const Invocation& invocation) {
    const Source source = loadSource(invocation);
    const Setup setup = setupOf(invocation, source);
    const Dataset& data = setup.scene.data;
    // A scene's own pair is part of what is on show, which only `render` cares about.
    const bool showsPair =
        !invocation.pair.isEmpty() || (invocation.command == Command::Render && !source.slides);
    std::vector<Scene> scenes;
    for (std::size_t pane = 0; pane < setup.paneCount(); ++pane) {
        Scene& scene = scenes.emplace_back(setup.sceneOf(pane));
        if (invocation.report.gram || (invocation.view && invocation.view->type().needsSpectrum) ||
            scene.learner.type().needsGram) {
            checkGramLimit(data.size());
        }
        if (const std::optional<ClassPair> pair = setup.pair; pair && showsPair) {
            scene.data = data.pairOnly(*pair);
        }
    }
    if (!invocation.savePath.isEmpty()) {
        saveScene(setup, invocation.savePath);
    }
    std::vector<RunPointer> runs;
    for (const Scene& scene : scenes) {
        TerminalProgress progress;
        runs.push_back(std::make_shared<const Run>(train(scene, progress)));
        if (!runs.back()->set->matrix) {
            trainingSetOf(scene, progress); // it throws the cause again, which is a fault of the input
        }
    }
    ReportOptions options = invocation.report;
    options.probes = probesOf(invocation, data.form());
    options.reading = source.reading;
    options.notes = source.notes;
    if (source.reading && scenes.front().data.hasUnequalRanges()) {
        options.notes.emplace_back("The ranges of the axes are very unequal, so a kernel sees little of the "
                                   "narrow one. --standardize evens them.");
    }
    if (const std::optional<double> width = source.reading ? widthFarOff(scenes.front()) : std::nullopt) {
        options.notes.push_back("σ = " + decimalText(*width) + " is far too " +
                                (*width < autoWidth(scenes.front()) ? "small" : "large") +
                                " for the spread of these points. Give sigma=auto, as in --kernel "
                                "'gaussian(sigma=auto)', which is " +
                                decimalText(autoWidth(scenes.front())) + " here, or --standardize.");
    }
    const bool reports = invocation.command == Command::Train || invocation.json || options.trace ||
                         options.gram || invocation.folds || !invocation.testPath.isEmpty() ||
                         !options.probes.empty();
    std::string report = reports ? reportOf(invocation, runs, options) : "";
    if (invocation.command == Command::Render && source.slides &&
        isPicture(formatOf(invocation.outputPath))) {
        writeHandout(invocation, source);
    } else if (invocation.command == Command::Render) {
        writeOutput(invocation, setup, runs);
    }
    for (const std::string& note : reports ? std::vector<std::string>() : options.notes) {
        std::cerr << "kernelscope: " << note << '\n';
    }
    return report;
}

std::string listCatalog(const QString& what) {
    const std::vector<std::pair<std::string_view, std::string>> lists{{"examples", listOf(exampleCatalog())},
                                                                      {"kernels", listOf(kernelCatalog())},
                                                                      {"learners", listOf(learnerCatalog())},
                                                                      {"views", listOf(viewCatalog())},
                                                                      {"lessons", lessonList()},
                                                                      {"exercises", exerciseList()}};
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
