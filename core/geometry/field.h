#pragma once

#include "core/geometry/viewport.h"
#include "core/model/decision_function.h"

#include <array>

namespace kernelscope {

/// A model sampled on a coarse grid over a picture. Between the nodes it is interpolated.
///
/// Positions count whole lattice steps, one a pixel. The lattice is offset from the pixel grid by an odd
/// fraction, so that the straight lines of textbook examples miss its points, where f = 0 has no side.
class Field {
public:
    /// Nodes reach this far beyond the cells, for quintics and for sixth differences.
    static constexpr int apron = 3;

    /// The model must outlive the field.
    Field(const DecisionFunction& model, const Viewport& viewport, const Monitor& monitor);

    const DecisionFunction& model() const { return model_; }
    const Detail& detail() const { return detail_; }
    const Viewport& viewport() const { return viewport_; }
    /// f swings back and forth within a pixel, so no picture of it would be true. All nodes are then 0.
    bool isTooFine() const { return isTooFine_; }
    /// Pixels from one node to the next: a power of two.
    int spacing() const { return spacing_; }
    int cellColumns() const { return cellColumns_; }
    int cellRows() const { return cellRows_; }

    /// Node (0, 0) is the top left corner of cell (0, 0).
    double node(int column, int row) const { return *nodeAddress(column, row); }
    const double* nodeAddress(int column, int row) const {
        return &values_[static_cast<std::size_t>(row + apron) * stride_ +
                        static_cast<std::size_t>(column + apron)];
    }
    /// The weights of four nodes in a line, `phase` lattice steps past the second of them.
    const std::array<double, 4>& cubicWeights(int phase) const {
        return cubic_[static_cast<std::size_t>(phase)];
    }
    double byCubic(int x, int y) const;
    double byQuintic(int x, int y) const;
    double exact(double x, double y) const { return model_(viewport_.toPlane(toPixel(x, y))); }

    /// Lattice point (x + 1, y + 1) lies within a tenth of a pixel of the centre of pixel (x, y).
    static Pixel toPixel(double x, double y) { return {x - 0.4381966, y - 0.5857864}; }

private:
    template <std::size_t Taps>
    double interpolated(const std::vector<std::array<double, Taps>>& weights, int x, int y) const;

    const DecisionFunction& model_;
    Detail detail_;
    Viewport viewport_;
    bool isTooFine_;
    int spacing_;
    int cellColumns_;
    int cellRows_;
    std::size_t stride_ = 0;
    std::vector<double> values_;
    std::vector<std::array<double, 4>> cubic_;
    std::vector<std::array<double, 6>> quintic_;
};

} // namespace kernelscope
