#pragma once

#include "ui/style/theme.h"
#include "ui/views/common/colour_bar.h"
#include "ui/views/common/view_content.h"

#include <QCoreApplication>

namespace kernelscope {

/// With more points, a cell of the heat map is the mean of a block.
inline constexpr std::size_t mostHeatCells = 600;

enum class GramKind { Plain, Folded };
enum class GramOrder { Points, Class };

/// K, K̃ or kernel PCA's centred K in some order, as numbers or as a heat map.
class GramPicture {
    Q_DECLARE_TR_FUNCTIONS(GramPicture)

public:
    /// Throws InputError as `sceneMatrix` does.
    GramPicture(RunPointer run, GramKind kind, GramOrder order, const Theme& theme, const Monitor& monitor);

    bool shows(const RunPointer& run, GramKind kind, GramOrder order, const Theme& theme) const {
        return run == run_ && kind == kind_ && order == ordering_ && &theme == &theme_;
    }
    /// The point in each row.
    const std::vector<std::size_t>& order() const { return order_; }
    bool isCentred() const { return !means_.empty(); }
    /// What centring takes from k(xᵢ, xⱼ), by the indices of the points.
    double centring(std::size_t i, std::size_t j) const {
        return isCentred() ? means_[i] + means_[j] - meanOfAll_ : 0;
    }

    /// In a brief view it takes exactly this height.
    void paint(ViewPainter& out, double mostSide) const;

private:
    struct Numbers {
        std::vector<Formula> entries;
        int size = 0;
        bool isRounded = false;
    };

    Numbers written(double cellWidth, bool isLarge) const;
    bool showsClasses() const;
    double sign(std::size_t row) const;
    void makeHeatMap(const Monitor& monitor);
    double entry(std::size_t row, std::size_t column) const;
    bool paintNumbers(ViewPainter& out, double mostSide) const;
    void paintHeatMap(ViewPainter& out, double mostSide) const;
    void paintScale(ViewPainter& out) const;
    ColourBar colourBar() const;
    void link(ViewPainter& out, const QRectF& cells) const;

    RunPointer run_;
    GramKind kind_;
    GramOrder ordering_;
    const Theme& theme_;
    std::vector<std::size_t> order_;
    std::shared_ptr<const KernelMatrix> matrix_; ///< in that order
    std::vector<double> means_;                  ///< of each point's row, if it is centred
    double meanOfAll_ = 0;
    QImage heat_;
    Interval range_{0, 0};
};

} // namespace kernelscope
