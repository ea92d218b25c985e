#include "core/kernels/item_matrix.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/numerics.h"
#include "core/kernels/item_functions.h"
#include "core/kernels/item_gram.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

namespace kernelscope {

namespace {

template <class Value>
std::vector<Value> picked(const std::vector<Value>& all, std::span<const std::size_t> indices) {
    std::vector<Value> some(indices.size());
    std::ranges::transform(indices, some.begin(), [&all](std::size_t i) { return all[i]; });
    return some;
}

/// The matrix of one catalog kernel. Without a `gram`, which too many vectors have, each row is found anew.
class CatalogMatrix final : public ItemMatrix {
public:
    struct Source {
        ItemKernelPointer kernel;
        ItemGram::Pointer gram;
        std::size_t rankBound = SIZE_MAX;
    };

    CatalogMatrix(Source source, std::vector<ItemPointer> items)
        : source_(std::move(source)), items_(std::move(items)) {
        std::vector<double> diagonal;
        std::vector<double> sizes;
        for (const ItemPointer& item : items_) {
            places_.push_back(placeOf(*item).value_or(0));
            diagonal.push_back(own(item));
            sizes.push_back(source_.kernel->size(*item, diagonal.back()));
        }
        setDiagonal(std::move(diagonal), std::move(sizes));
    }

    CatalogMatrix(const CatalogMatrix& whole, std::span<const std::size_t> indices)
        : source_(whole.source_), items_(picked(whole.items_, indices)),
          places_(picked(whole.places_, indices)) {
        copyDiagonal(whole, indices);
    }

    std::size_t rankBound() const override { return std::min(size(), source_.rankBound); }
    std::size_t freshRows() const override { return source_.gram ? source_.gram->freshRows() : size(); }

    double at(std::size_t i, std::size_t j) const override {
        if (source_.gram) {
            return source_.gram->row(places_[i])[places_[j]];
        }
        double value = 0;
        source_.kernel->columns({&items_[j], 1})->row(*items_[i], {&value, 1}, {});
        return value;
    }

    void row(std::size_t i, Precision /*precision*/, simd::Row out) const override {
        fillRow(*items_[i], out.first(size()));
        std::ranges::fill(out.subspan(size()), 0);
    }

    std::vector<double> against(const ItemPointer& x) const override {
        std::vector<double> values(size());
        fillRow(*x, values);
        return values;
    }

    // For a vector, the kernel is quicker than a row that may not be there yet.
    double own(const ItemPointer& x) const override {
        const std::optional<std::size_t> place = x->kind() == ItemKind::Vector ? std::nullopt : placeOf(*x);
        return place ? source_.gram->row(*place)[*place] : source_.kernel->own(x, {});
    }

    ItemMatrixPointer among(std::span<const std::size_t> indices) const override {
        return std::make_shared<CatalogMatrix>(*this, indices);
    }

    bool isSemidefinite(const Monitor& monitor) const override {
        return items_.empty() || items_.front()->kind() != ItemKind::GramRow ||
               source_.gram->isSemidefinite(places_, monitor);
    }

private:
    std::optional<std::size_t> placeOf(const Item& x) const {
        return source_.gram ? source_.gram->indexOf(x) : std::nullopt;
    }

    void fillRow(const Item& x, std::span<double> out) const {
        if (const std::optional<std::size_t> place = placeOf(x)) {
            std::ranges::transform(places_, out.begin(),
                                   [values = source_.gram->row(*place)](std::size_t j) { return values[j]; });
        } else if (!out.empty()) {
            std::call_once(hasColumns_, [this] { columns_ = source_.kernel->columns(items_); });
            columns_->row(x, out, {});
        }
    }

    Source source_;
    std::vector<ItemPointer> items_;
    std::vector<std::size_t> places_; ///< in the Gram matrix
    mutable std::once_flag hasColumns_;
    mutable std::unique_ptr<const ItemColumns> columns_;
};

// Test items get rows too, where there is room. Then scoring them is a look-up, and folds share one matrix.
std::vector<ItemPointer> itemsToKeep(const Dataset& data) {
    std::vector<ItemPointer> items = data.items();
    const bool hasRoom = data.size() + data.testPoints().size() <= limits::items;
    for (const Point& point : hasRoom ? data.testPoints() : std::vector<Point>()) {
        if (data.kind() != ItemKind::GramRow || point.item->gramRow().column) {
            items.push_back(point.item);
        }
    }
    return items;
}

ItemMatrixPointer catalogMatrix(const BaseKernel& base, const Dataset& data, Monitor& monitor) {
    std::vector<ItemPointer> items = data.items();
    CatalogMatrix::Source source{itemKernelOf(base, items)};
    if (items.size() <= limits::items) {
        source.gram = ItemGram::covering(itemsToKeep(data), base.text(), source.kernel, monitor);
    }
    if (data.kind() == ItemKind::Vector && base.type().function(base)->isPlainLinear()) {
        source.rankBound = data.form().features.size();
    }
    return std::make_shared<CatalogMatrix>(std::move(source), std::move(items));
}

ItemMatrixPointer matrixOfTree(const Kernel& kernel, const Dataset& data, Monitor& monitor) {
    if (kernel.base) {
        return catalogMatrix(*kernel.base, data, monitor);
    }
    const auto lacksOwnValue = [](const Point& point) { return !point.item->gramRow().column; };
    if (kernel.kind == Kernel::Kind::Normalize && data.kind() == ItemKind::GramRow &&
        std::ranges::any_of(data.testPoints(), lacksOwnValue)) {
        throw InputError(translated(
            "normalize needs k(x, x), which the test rows do not give. Normalise the values in the files."));
    }
    std::vector<ItemMatrixPointer> operands(kernel.operands.size());
    std::ranges::transform(kernel.operands, operands.begin(),
                           [&](const Kernel& operand) { return matrixOfTree(operand, data, monitor); });
    return combinedMatrix(kernel.kind, std::move(operands), kernel.constant, data.size());
}

std::size_t catalogKernelsIn(const Kernel& kernel) {
    std::size_t count = kernel.base ? 1 : 0;
    for (const Kernel& operand : kernel.operands) {
        count += catalogKernelsIn(operand);
    }
    return count;
}

} // namespace

std::vector<double> ItemMatrix::times(std::span<const double> coef, Precision precision,
                                      const Monitor& monitor) const {
    std::vector<double> values(paddedSize());
    std::vector<double> result(paddedSize());
    // Among a few items the sums are as exact as those in the plane, for checking by hand.
    std::vector<AccurateSum> sums(size() <= reproducibleSize ? size() : 0);
    for (std::size_t j = 0; j < size(); ++j) {
        if (coef[j] != 0) {
            monitor.throwIfCancelled();
            row(j, precision, values);
            simd::addRows(std::array<const double*, 1>{values.data()}, &coef[j], result);
            for (std::size_t i = 0; i < sums.size(); ++i) {
                sums[i].add(coef[j], values[i]);
            }
        }
    }
    std::ranges::transform(sums, result.begin(), &AccurateSum::value);
    result.resize(size());
    return result;
}

ItemKernelPointer itemKernelOf(const BaseKernel& base, Items items) {
    const KernelType& type = base.type();
    return type.kind == ItemKind::Point ? vectorKernel(type.function(base)) : type.onItems(base, items);
}

Kernel withLettersOf(const Dataset& data, Kernel kernel) {
    if (kernel.base && kernel.base->has("letters") && !kernel.base->ifGiven("letters") &&
        data.kind() == ItemKind::String) {
        kernel.base->set("letters", static_cast<double>(alphabetOf(data.items()).size()));
    }
    for (Kernel& operand : kernel.operands) {
        operand = withLettersOf(data, std::move(operand));
    }
    return kernel;
}

ItemMatrixPointer itemMatrix(const Kernel& kernel, const Dataset& data, Monitor& monitor) {
    // Two matrices of the largest size take 400 MB.
    constexpr std::size_t mostValues = 2 * limits::items * limits::items;
    checkFit(kernel, data.kind());
    if (const std::size_t count = catalogKernelsIn(kernel);
        data.size() <= limits::items && count * data.size() * data.size() > mostValues) {
        throw InputError(translated("%1 kernels on %2 items are past the limit of %3 kernel values. Join "
                                    "fewer kernels, or use fewer items.",
                                    countText(count), countText(data.size()), countText(mostValues)));
    }
    return matrixOfTree(withLettersOf(data, kernel), data, monitor);
}

} // namespace kernelscope
