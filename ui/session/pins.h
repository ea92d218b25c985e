#pragma once

#include "ui/session/document.h"
#include "ui/session/latest_job_runner.h"
#include "ui/session/playback.h"

namespace kernelscope {

/// A kernel and learner whose final boundary stays on the canvas, trained on the points as they are.
struct Pin : ModelChoice {
    std::size_t slot = 0; ///< picks its colour and dashes
    RunPointer run;       ///< null while it trains
};

class Pins : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t most = 4;

    explicit Pins(Document& document);

    const std::vector<Pin>& all() const { return pins_; }
    /// False if there is no room, or the scene's model is pinned already.
    bool mayPinScene() const;
    void add(const ModelChoice& choice);
    void remove(std::size_t slot);
    void clear();
    bool isIdle() const { return runner_.isIdle(); }

signals:
    void changed();

private:
    void followData();
    void retrain();

    Document& document_;
    ScenePointer trainedOn_;
    std::vector<Pin> pins_;
    LatestJobRunner runner_{document_.failureHandler()};
};

} // namespace kernelscope
