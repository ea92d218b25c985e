#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace kernelscope {

// The library's public interface. This is the only header that is installed, and what it declares keeps
// working in later releases.

struct Sample {
    double x1 = 0;
    double x2 = 0;
    std::string label; ///< the class. Of two, "+" or the later by name is +1. A regression's target is x2
};

/// A model after one step of training: f(x) = Σ coefᵢ k(xᵢ, x) + b. Cheap to copy, and safe to share among
/// threads.
class Fit {
public:
    /// Throws std::invalid_argument if it was trained from a Gram matrix.
    double operator()(double x1, double x2) const;
    /// For one that was: f at an item, from its kernel value with each item that was trained on. Throws
    /// std::invalid_argument otherwise, or for another number of values.
    double fromKernelValues(const std::vector<double>& values) const;
    /// One for each sample, in their order.
    const std::vector<double>& coef() const;
    double bias() const;
    /// Absent where the learner or the kernel has none.
    std::optional<double> margin() const;
    /// The dual objective of a quadratic program.
    std::optional<double> objective() const;

private:
    friend class Training;
    struct State;
    explicit Fit(std::shared_ptr<const State> state);

    std::shared_ptr<const State> state_;
};

/// A finished run. Cheap to copy, and safe to share among threads.
class Training {
public:
    /// The kernel and the learner are written as on the command line. Throws std::invalid_argument, with the
    /// cause, for a bad expression, a number that is not finite, or more than two classes for a classifier.
    Training(const std::vector<Sample>& samples, std::string_view kernel, std::string_view learner);

    /// From kernel values alone, with a row and a label for each item. A regression reads the labels as
    /// numbers. Throws std::invalid_argument as above, and for a matrix that is not square or not symmetric.
    static Training fromGram(const std::vector<std::vector<double>>& gram,
                             const std::vector<std::string>& labels, std::string_view learner);

    /// As in the report: "converged", "cycling", "not_separable", …
    std::string_view outcome() const;
    /// The outcome in a sentence.
    std::string message() const;
    std::size_t steps() const;

    /// The final model. Absent if the outcome has none.
    std::optional<Fit> fit() const { return fitAfter(steps()); }
    /// Step 0 is the start, and one past the last means the last.
    std::optional<Fit> fitAfter(std::size_t step) const;

private:
    struct State;
    explicit Training(std::shared_ptr<const State> state);
    std::shared_ptr<const State> state_;
};

} // namespace kernelscope
