#pragma once

#include "ui/session/model_session.h"
#include "ui/session/selection.h"
#include "ui/session/view_state.h"
#include "ui/style/theme.h"

#include <QPoint>

namespace kernelscope {

/// All that one window knows. An edit changes the document, each pane's `ModelSession` makes a frame of it,
/// and the views show the frames.
class Session : public QObject {
    Q_OBJECT

public:
    /// `canvas` is the row of the view that fills a pane at first.
    explicit Session(const ViewType& canvas);

    Document& document() { return document_; }
    Playback& playback() { return playback_; }
    Selection& selection() { return selection_; }
    ViewState& views() { return views_; }
    Pins& pins() { return pins_; }

    ModelSession& model(std::size_t pane) { return models_[pane]; }
    /// The controls and the tabs show the model of the active pane.
    ModelSession& model() { return models_[document_.activePane()]; }
    const FramePointer& frame() const { return models_[document_.activePane()].frame(); }

    const Theme& theme() const { return *theme_; }
    void setTheme(const Theme& theme);
    /// Decimals in place of fractions and roots, everywhere.
    void showDecimals(bool on);

    /// Adds a second pane like the first and gives it the controls, or keeps only the active pane.
    void setComparing(bool on);
    void fitCamera();

    /// The points come from a table, so the titles of the axes offer its other columns.
    bool hasAxisMenus() const { return hasAxisMenus_; }
    void setAxisMenus(bool on) { hasAxisMenus_ = on; }

    std::optional<std::size_t> selectedIndex() const;
    /// Gives the next seed to a learner that starts at random: the active pane's, or else the other's.
    void takeNewStart();
    bool hasRandomStart() const;

    void flipSelected();
    void removeSelected();

    /// Says whether an open view of this pane's model has this need. With no pane given, any pane counts.
    bool needs(bool ViewType::* need, std::optional<std::size_t> pane = std::nullopt) const;
    Overlays overlays() const;
    /// The probe is on show only while a tool or a view has a use for it.
    std::optional<Vec2> shownProbe() const;

    /// The pane that is furthest from done decides this.
    TrainingState training() const { return std::max(models_[0].training(), models_[1].training()); }
    /// Stops what is slow, or else starts again what was stopped.
    void stopOrResume();
    /// The playback has the finished runs of the document as it is.
    bool isTrained() const {
        return models_[0].isTrained() && (document_.paneCount() == 1 || models_[1].isTrained());
    }

    /// Makes many changes at once, as a slide does. The next frames show them all, unless training is slow.
    void changeSlide(const std::function<void()>& changes);
    /// This holds from then until those frames have come.
    bool isChangingSlide() const {
        return changing_ || std::ranges::any_of(models_, &ModelSession::awaitsSlide);
    }
    /// A slide's changes are still being made, or its pins are about to be ready.
    bool holdsFramesBack() const;

    /// The frames show the document as it is.
    bool isIdle() const { return std::ranges::all_of(models_, &ModelSession::isIdle) && pins_.isIdle(); }
    /// The eigenvalues follow at their own pace.
    bool hasSpectra() const { return models_[0].spectrum().isIdle() && models_[1].spectrum().isIdle(); }

signals:
    /// The active pane has a new frame, or another pane is active.
    void frameChanged();
    /// Any pane has a new frame, or has gone.
    void anyFrameChanged();
    /// A pane has opened or closed, or another one is active.
    void panesChanged();
    void spectrumChanged();
    void trainingChanged();
    void themeChanged();
    void slideChanging();
    /// `where` is a place on the screen.
    void axisTitleClicked(std::size_t axis, QPoint where);

private:
    void followDocument();
    void keepViewsWithModels();
    void followViews();
    void announceFrame(const ModelSession& model);
    void requestFrames();

    Document document_;
    Playback playback_;
    Selection selection_;
    ViewState views_;
    Pins pins_{document_};
    const Theme* theme_ = &lightTheme();
    std::optional<Scaling> scaling_;
    ItemForm form_;
    ComparisonPointer lastComparison_ = document_.comparison();
    std::size_t lastActive_ = 0;
    bool hadLabels_ = true;
    bool hasAxisMenus_ = false;
    bool changing_ = false;
    bool owesSlide_ = false; ///< the views have not yet heard of the new slide's frames
    QTimer pinWait_;
    QTimer trimWait_;
    std::array<ModelSession, mostPanes> models_{ModelSession(*this, 0), ModelSession(*this, 1)};
};

} // namespace kernelscope
