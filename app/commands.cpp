#include "app/commands.h"

#include "app/terminal_progress.h"
#include "core/analysis/gram.h"
#include "core/text/number_text.h"
#include "core/text/words.h"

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

Run trainWithProgress(const Scene& scene) {
    TerminalProgress progress;
    return train(scene, progress);
}

Figure figureOf(const Invocation& invocation, const RunPointer& run) {
    const ReportOptions& options = invocation.report;
    Figure figure{invocation.view, run, options.step.value_or(run->steps.size()),
                  options.probes.empty() ? std::nullopt : std::optional(options.probes.front()),
                  selectedPoint(invocation, run->scene.data)};
    for (const Learner& learner : invocation.pins) {
        Scene scene = run->scene;
        scene.learner = learner;
        figure.pins.push_back({scene.kernel, learner, figure.pins.size(),
                               std::make_shared<const Run>(trainWithProgress(scene))});
    }
    return figure;
}

} // namespace

std::optional<PointId> selectedPoint(const Invocation& invocation, const Dataset& data) {
    if (!invocation.selected) {
        return std::nullopt;
    }
    if (*invocation.selected < 1 || *invocation.selected > data.size()) {
        throw InputError("--select: the points are numbered from 1 to " + countText(data.size()) + ".");
    }
    return data.points()[*invocation.selected - 1].id;
}

OpenedFile loadSource(const Invocation& invocation) {
    if (invocation.operand.isEmpty()) {
        return {exampleScene(invocation.example.value_or(parseExample("xor"))), std::nullopt};
    }
    return openFile(invocation.operand);
}

void applyOverrides(const Invocation& invocation, Scene& scene) {
    scene.kernel = invocation.kernel.value_or(scene.kernel);
    scene.learner = invocation.learner.value_or(scene.learner);
}

std::string runTraining(const Invocation& invocation) {
    OpenedFile source = loadSource(invocation);
    applyOverrides(invocation, source.scene);
    if (invocation.report.gram || invocation.view.type().needsSpectrum) {
        checkGramLimit(source.scene.data.size());
    }
    if (!invocation.savePath.isEmpty()) {
        saveScene(source.scene, invocation.savePath);
    }
    const auto run = std::make_shared<const Run>(trainWithProgress(source.scene));
    ReportOptions options = invocation.report;
    options.columns = source.columns;
    if (invocation.command == Command::Render) {
        const QSize size = invocation.size.value_or(QSize(1280, 720));
        savePng(renderFigure(figureOf(invocation, run), size), invocation.outputPath);
        if (!invocation.json && !options.trace && !options.gram && options.probes.empty()) {
            return {};
        }
    }
    return invocation.json ? jsonReport(*run, options) : textReport(*run, options);
}

std::string listCatalog(const QString& what) {
    const std::vector<std::pair<std::string_view, std::string>> lists{{"examples", listOf(exampleCatalog())},
                                                                      {"kernels", listOf(kernelCatalog())},
                                                                      {"learners", listOf(learnerCatalog())},
                                                                      {"views", listOf(viewCatalog())}};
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
