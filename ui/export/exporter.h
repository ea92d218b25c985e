#pragma once

#include "ui/export/picture_sink.h"

namespace kernelscope {

/// Which steps of a run get a picture. The start and the last step always do.
struct StepChoice {
    enum class Kind { Automatic, Updates, Passes, Every };

    Kind kind = Kind::Automatic;
    std::size_t stride = 1; ///< of `Every`
};

struct PictureOrder {
    Figure figure;
    QString path;
    QSize size;
    std::optional<StepChoice> wholeRun;
};

/// Writes a picture or a whole run. The window and `render` differ only in which thread does the working.
class Exporter {
    Q_DECLARE_TR_FUNCTIONS(Exporter)

public:
    static constexpr std::size_t mostByDefault = 200;
    static constexpr std::size_t mostPictures = 2000;

    /// Throws InputError or WriteError.
    explicit Exporter(PictureOrder order);

    std::size_t total() const { return std::max<std::size_t>(steps_.size(), 1); }
    std::size_t painted() const { return painted_; }
    /// "every 5th step", or empty where no step is left out.
    const QString& thinning() const { return thinning_; }

    /// On any thread: stores the last picture and prepares the next. False once the file is written.
    bool work(Monitor& monitor);
    /// On the UI thread, after each `work` that returned true.
    void paint(FigurePainter& painter);

private:
    void chooseSteps(StepChoice choice);

    PictureOrder order_;
    std::vector<std::size_t> steps_;
    QString thinning_;
    std::unique_ptr<PictureSink> sink_;
    std::unique_ptr<PreparedFigure> prepared_;
    std::size_t painted_ = 0;
};

} // namespace kernelscope
