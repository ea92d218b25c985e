#pragma once

#include "core/params/catalog.h"
#include "ui/session/document.h"

#include <QWidget>

class QPushButton;

namespace kernelscope {

class ParameterRow;

/// A row for each parameter of a catalog entry. It holds no values: it shows some, and reports edits.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    enum class Folding {
        Advanced, ///< behind a line that sums them up
        All,
    };

    /// A slide is one gesture of `document`.
    ParameterForm(Document& document, Folding folding);

    void showSettings(const Settings& settings);
    void showFeasible(std::string_view key, Interval range);

signals:
    void edited(std::size_t index, double value);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void rebuild(const CatalogEntry& entry);
    bool isFolded(const Parameter& parameter) const { return parameter.advanced || folding_ == Folding::All; }
    void showScale();
    void toggleUnfolded();
    void showFolding();

    Document& document_;
    Folding folding_;
    std::optional<Settings> shown_;
    QWidget* content_ = nullptr;
    std::vector<ParameterRow*> rows_;
    QPushButton* disclosure_ = nullptr;
    bool unfolded_ = false;
};

} // namespace kernelscope
