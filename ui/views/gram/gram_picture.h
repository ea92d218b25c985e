#pragma once

#include "ui/style/theme.h"
#include "ui/views/common/view_content.h"

#include <QCoreApplication>

namespace kernelscope {

enum class GramKind { Plain, Folded };
enum class GramOrder { Points, Class };

/// K or K̃ in some order, as numbers or as a heat map.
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
    void paint(ViewPainter& out, double mostSide) const;

private:
    double sign(std::size_t row) const;
    void makeHeatMap(const Monitor& monitor);
    bool paintNumbers(ViewPainter& out, double mostSide) const;
    void paintHeatMap(ViewPainter& out, double mostSide) const;
    void paintScale(ViewPainter& out) const;
    void link(ViewPainter& out, const QRectF& cells) const;

    RunPointer run_;
    GramKind kind_;
    GramOrder ordering_;
    const Theme& theme_;
    std::vector<std::size_t> order_;
    std::shared_ptr<const KernelMatrix> matrix_; ///< in that order
    QImage heat_;
    Interval range_{0, 0};
};

} // namespace kernelscope
