#pragma once

#include "core/data/examples.h"
#include "ui/panels/section.h"
#include "ui/session/session.h"

namespace kernelscope {

class PaintedButton;
class ParameterForm;
class Segments;

/// Examples, the class that a click adds, and the tool.
class DataPanel : public Section {
    Q_OBJECT

public:
    explicit DataPanel(Session& session);

    /// Tells the panel which example the points are, so that it can offer that example's settings.
    void setExample(const Example& example);

signals:
    void exampleLoaded();
    /// The scene is an example now, and has replaced no unsaved work.
    void exampleChosen();
    void wantsToCheck();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addExamples();
    void addTools();
    void load(const ExampleType& type);
    void regenerate(std::size_t parameter, double value);
    /// Null once the points are no longer the example's.
    const Example* intactExample() const;
    void refresh();

    Session& session_;
    std::optional<Example> example_;
    Dataset generated_;
    std::map<const ExampleType*, PaintedButton*> thumbnails_;
    QPushButton* standardise_;
    ParameterForm* form_;
    Segments* tools_;
    QPushButton* check_ = nullptr;
};

} // namespace kernelscope
