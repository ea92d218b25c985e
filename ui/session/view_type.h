#pragma once

#include "core/base/monitor.h"
#include "core/params/catalog.h"
#include "core/text/translation.h"

#include <memory>

class QWidget;

namespace kernelscope {

class ContentView;
class Session;
class ViewContent;
struct ContentRequest;
struct Run;

/// A row of the catalog of views.
struct ViewType : CatalogEntry {
    /// Null for the canvas, which has a painter of its own. It may throw InputError, which is then shown.
    std::shared_ptr<const ViewContent> (*make)(const ContentRequest&, Monitor&) = nullptr;
    /// Optional: its tab, in place of a row for each parameter over a `ContentView`.
    QWidget* (*widget)(Session&, const ViewType&) = nullptr;
    /// Optional: what shows its content, in place of a plain `ContentView`.
    ContentView* (*contentView)(Session&, const ViewType&) = nullptr;
    /// What stands in for `make` where the kernel sees items. Without it, the view is for the plane alone.
    std::shared_ptr<const ViewContent> (*makeForItems)(const ContentRequest&, Monitor&) = nullptr;
    /// Optional: says whether the view is meant for this kind of data, kernel and learner, so that menus
    /// offer it.
    bool (*isMeantFor)(const Run&) = nullptr;
    bool needsKernel = false; ///< it shows the kernel, which would mislead beside a learner that uses none
    bool needsSpectrum = false;
    bool needsSteps = false; ///< even during a drag
    bool needsProbe = false;
    bool isSearch = false; ///< it trains many models, and can be stopped
    bool isTheory = false; ///< menus list it under Theory

    bool isCanvas() const { return make == nullptr; }
};

using View = Chosen<ViewType>;

/// A parameter that is `off` or `on`.
inline Parameter switchParameter(std::string_view key, std::string_view title, std::string_view help) {
    return {.key = key,
            .title = title,
            .help = help,
            .kind = Parameter::Kind::Word,
            .options = {{"off", translated("Off"), "off"}, {"on", translated("On"), "on"}}};
}

} // namespace kernelscope
