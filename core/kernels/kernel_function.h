#pragma once

#include "core/base/monitor.h"
#include "core/base/numerics.h"
#include "core/kernels/point_columns.h"

#include <memory>

namespace kernelscope {

/// What is guaranteed of every Gram matrix on distinct points. Ordered from least to most.
enum class Definiteness { Unknown, Semidefinite, Strict };

enum class Precision {
    Double,
    Rough ///< a kernel may use single precision where that is much faster: errors stay near `roughError`
};

inline constexpr double roughError = 1e-6;

struct KernelTraits {
    Definiteness definiteness = Definiteness::Semidefinite;
    /// Where k = Σ a_d (x·z)^d, those a_d. Otherwise empty.
    std::vector<double> dotPolynomial;
    /// Where k is the mean of cos(ω·(x − z)), those ω. Otherwise empty.
    std::vector<Vec2> waves;
    bool radial = false;    ///< k depends on ‖x − z‖ alone, is positive, and falls as that grows
    bool kinked = false;    ///< k(z, ·) has a corner at z
    bool separable = false; ///< `addOnGrid` needs far fewer kernel values than nodes times centres
};

/// Evenly spaced nodes. Values are stored row by row, `stride()` apart.
struct Grid {
    Vec2 first;
    Vec2 step;
    std::size_t columns = 0;
    std::size_t rows = 0;

    std::size_t stride() const { return simd::padded(columns); }
    Vec2 node(std::size_t column, std::size_t row) const {
        return {first.x1 + static_cast<double>(column) * step.x1,
                first.x2 + static_cast<double>(row) * step.x2};
    }
};

struct Term {
    Vec2 centre;
    double coef = 0;
};

/// The terms of Σ coefᵢ k(centreᵢ, ·). `coef` is padded with zeros.
struct Expansion {
    PointColumns centres;
    std::vector<double> coef;

    std::vector<Term> terms(double weight) const;
};

/// A kernel that can be evaluated. Immutable, so threads may share it.
class KernelFunction {
public:
    virtual ~KernelFunction() = default;

    const KernelTraits& traits() const { return traits_; }
    /// k = x·z, so that w lies in the plane of the points.
    bool isPlainLinear() const { return traits_.dotPolynomial == std::vector<double>{0, 1}; }

    /// k(x, z) in plain double arithmetic.
    virtual double operator()(Vec2 x, Vec2 z) const = 0;
    /// k(x, z) for every z; `out` has the padded size.
    virtual void row(Vec2 x, const PointColumns& points, Precision precision, simd::Row out) const = 0;
    /// The same in single precision. Returns false, and does nothing, unless the kernel has a faster way to
    /// that.
    virtual bool floatRow(Vec2 /*x*/, const PointColumns& /*points*/, std::span<float> /*out*/) const {
        return false;
    }
    /// Turns each x·z into k(x, z), or each ‖x − z‖² if the kernel is radial. Only a catalog kernel that
    /// depends on nothing else may be asked.
    virtual void applyProfile(std::span<double> values) const;
    /// Adds Σ coef·k(centre, z) for every z.
    virtual void addTerms(std::span<const Term> terms, const PointColumns& points, Precision precision,
                          simd::Row out) const;
    /// An s with |k(x, z)| ≤ s(x)·s(z). Every threshold for round-off is relative to it.
    virtual double size(Vec2 x) const = 0;
    /// The width of the finest detail of k(z, ·) for ‖z‖ ≤ reach.
    virtual double detail(double /*reach*/) const { return infinity; }
    /// Adds weight·Σ coefᵢ k(centreᵢ, node) to each node's value.
    virtual void addOnGrid(const Expansion& terms, double weight, const Grid& grid, std::span<double> values,
                           const Monitor& monitor) const;

protected:
    explicit KernelFunction(KernelTraits traits) : traits_(std::move(traits)) {}

private:
    KernelTraits traits_;
};

using KernelPointer = std::shared_ptr<const KernelFunction>;

} // namespace kernelscope
