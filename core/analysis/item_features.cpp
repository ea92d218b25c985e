#include "core/analysis/item_features.h"

#include "core/kernels/counting_kernel.h"
#include "core/kernels/item_matrix.h"
#include "core/text/translation.h"
#include "core/text/utf8.h"

namespace kernelscope {

namespace {

// An item's features are listed while the window paints, so this is what fits into a frame.
constexpr std::size_t mostOccurrences = 20'000;
constexpr std::size_t mostOccurrencesInW = 2'000'000;

void scale(std::vector<Occurrence>& occurrences, double factor) {
    for (Occurrence& occurrence : occurrences) {
        occurrence.value *= factor;
    }
}

} // namespace

ItemFeatures::ItemFeatures(const Kernel& kernel, const Dataset& data)
    : kind_(kernel.kind), constant_(kernel.constant),
      base_(kernel.base ? itemKernelOf(*kernel.base, data.items()) : nullptr) {
    for (const Kernel& operand : kernel.operands) {
        operands_.emplace_back(operand, data);
    }
}

// A sum of kernels has the features of all its terms, and a factor a multiplies each feature by √a.
std::optional<std::vector<Occurrence>> ItemFeatures::of(const Item& x) const {
    using Kind = Kernel::Kind;
    if (base_) {
        return base_->occurrences(x, mostOccurrences);
    }
    if (kind_ == Kind::Constant) {
        return std::vector{Occurrence{0, translated("constant"), std::sqrt(constant_)}};
    }
    if (kind_ == Kind::Exp ||
        (kind_ == Kind::Product &&
         std::ssize(operands_) - std::ranges::count(operands_, Kind::Constant, &ItemFeatures::kind_) != 1)) {
        return std::nullopt;
    }
    std::vector<Occurrence> all;
    double factor = 1;
    for (std::size_t k = 0; k < operands_.size(); ++k) {
        if (kind_ == Kind::Product && operands_[k].kind_ == Kind::Constant) {
            factor *= std::sqrt(operands_[k].constant_);
            continue;
        }
        std::optional<std::vector<Occurrence>> own = operands_[k].of(x);
        if (!own) {
            return std::nullopt;
        }
        for (Occurrence& occurrence : *own) {
            occurrence.feature = hashed(occurrence.feature, k);
            all.push_back(std::move(occurrence));
        }
    }
    if (kind_ == Kind::Normalize) {
        Vector phi;
        add(phi, all, 1);
        double squared = 0;
        for (const auto& [feature, entry] : phi) {
            squared += entry.value * entry.value;
        }
        factor = squared > 0 ? 1 / std::sqrt(squared) : 0;
    }
    scale(all, factor);
    return all;
}

std::optional<ItemFeatures::Vector> ItemFeatures::weights(const Weights& weights,
                                                          const Monitor& monitor) const {
    Vector w;
    std::size_t listed = 0;
    for (std::size_t i = 0; i < weights.coef.size(); ++i) {
        if (weights.coef[i] == 0) {
            continue;
        }
        monitor.throwIfCancelled();
        const std::optional<std::vector<Occurrence>> own = of(*weights.set->items[i]);
        listed += own ? own->size() : 0;
        if (!own || listed > mostOccurrencesInW) {
            return std::nullopt;
        }
        add(w, *own, weights.coef[i]);
    }
    return w;
}

void ItemFeatures::add(Vector& vector, const std::vector<Occurrence>& occurrences, double factor) {
    for (const Occurrence& occurrence : occurrences) {
        Entry& entry = vector.try_emplace(occurrence.feature, Entry{occurrence.name}).first->second;
        entry.magnitude += std::abs(factor * occurrence.value);
        entry.value = snapToZero(entry.value + factor * occurrence.value, entry.magnitude);
    }
}

ItemFeatures::Product ItemFeatures::product(const Item& x, const std::vector<Occurrence>& occurrences,
                                            const Vector& vector) {
    ItemFeatures::Product product;
    product.shares.resize(x.kind() == ItemKind::String ? codePointCount(x.string()) : x.graph().size());
    std::unordered_map<std::uint64_t, std::size_t> places;
    for (const Occurrence& occurrence : occurrences) {
        const auto found = vector.find(occurrence.feature);
        if (found == vector.end() || found->second.value == 0) {
            continue;
        }
        const auto [place, isNew] = places.try_emplace(occurrence.feature, product.terms.size());
        if (isNew) {
            product.terms.push_back({occurrence.name, 0, found->second.value});
        }
        product.terms[place->second].first += occurrence.value;
        for (const std::uint32_t part : occurrence.parts) {
            product.shares[part] +=
                occurrence.value * found->second.value / static_cast<double>(occurrence.parts.size());
        }
    }
    std::ranges::stable_sort(product.terms, std::greater(),
                             [](const Term& term) { return std::abs(term.first * term.second); });
    return product;
}

} // namespace kernelscope
