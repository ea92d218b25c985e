#include "core/kernels/counting_kernel.h"

#include "core/base/numerics.h"
#include "core/base/random.h"
#include "core/simd/simd.h"

#include <numeric>

namespace kernelscope {

namespace {

using Count = CountingKernel::Count;

/// Numbers the features in the order in which they are first seen. It is a hash table with linear probing.
class FeatureNumbers {
public:
    static constexpr std::uint32_t absent = UINT32_MAX;

    std::size_t size() const { return features_.size(); }
    std::uint32_t find(std::uint64_t feature) const { return slots_[slotOf(feature)]; }

    std::uint32_t add(std::uint64_t feature) {
        const std::size_t slot = slotOf(feature);
        if (slots_[slot] != absent) {
            return slots_[slot];
        }
        slots_[slot] = static_cast<std::uint32_t>(size());
        features_.push_back(feature);
        if (2 * size() > slots_.size()) {
            slots_.assign(4 * slots_.size(), absent);
            for (std::uint32_t number = 0; number < size(); ++number) {
                slots_[slotOf(features_[number])] = number;
            }
        }
        return static_cast<std::uint32_t>(size() - 1);
    }

private:
    std::size_t slotOf(std::uint64_t feature) const {
        std::size_t slot = feature & (slots_.size() - 1);
        while (slots_[slot] != absent && features_[slots_[slot]] != feature) {
            slot = (slot + 1) & (slots_.size() - 1);
        }
        return slot;
    }

    std::vector<std::uint64_t> features_;
    std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(256, absent);
};

/// Adds up the counts of each feature within one item.
class Tally {
public:
    void add(std::uint32_t feature, double count) {
        if (feature >= totals_.size()) {
            totals_.resize(2 * std::size_t{feature} + 1);
        }
        if (totals_[feature] == 0) {
            present_.push_back(feature);
        }
        totals_[feature] += count;
    }

    /// Visits each feature with its total, and leaves the tally empty.
    template <class Visitor>
    void drain(Visitor visit) {
        for (const std::uint32_t feature : present_) {
            visit(feature, std::exchange(totals_[feature], 0));
        }
        present_.clear();
    }

private:
    std::vector<double> totals_;
    std::vector<std::uint32_t> present_;
};

/// An inverted index: for each feature, the items that have it. A feature of many items is kept as a whole
/// row.
class CountedColumns final : public ItemColumns {
public:
    CountedColumns(const CountingKernel& kernel, Items items)
        : kernel_(kernel), stride_(simd::padded(items.size())) {
        std::vector<Entry> entries;
        std::vector<Count> counts;
        Tally tally;
        for (std::uint32_t column = 0; column < items.size(); ++column) {
            counts.clear();
            kernel.count(*items[column], counts);
            for (const Count& own : counts) {
                tally.add(numbers_.add(own.feature), own.count * own.weight);
            }
            tally.drain(
                [&](std::uint32_t feature, double total) { entries.push_back({feature, column, total}); });
        }
        arrange(entries);
    }

    void row(const Item& x, std::span<double> out, const Monitor& /*monitor*/) const override {
        thread_local std::vector<Count> counts;
        thread_local Tally tally;
        counts.clear();
        kernel_.count(x, counts);
        for (const Count& own : counts) {
            if (const std::uint32_t feature = numbers_.find(own.feature); feature != FeatureNumbers::absent) {
                tally.add(feature, own.count);
            }
        }
        std::vector<double> sums(simd::padded(out.size()));
        std::vector<const double*> rows;
        std::vector<double> weights;
        tally.drain([&](std::uint32_t feature, double total) {
            const std::size_t last = starts_[feature + 1];
            if (last - starts_[feature] == stride_) {
                rows.push_back(&values_[starts_[feature]]);
                weights.push_back(total);
                return;
            }
            for (std::size_t k = starts_[feature]; k < last && columns_[k] < out.size(); ++k) {
                sums[columns_[k]] += total * values_[k];
            }
        });
        simd::addRows(rows, weights.data(), sums);
        std::copy_n(sums.begin(), out.size(), out.begin());
    }

private:
    struct Entry {
        std::uint32_t feature;
        std::uint32_t column;
        double value;
    };

    void arrange(const std::vector<Entry>& entries) {
        // From this share of the items on, a vector loop over all of them is faster.
        constexpr std::size_t denseDivisor = 4;
        starts_.resize(numbers_.size() + 1);
        for (const Entry& entry : entries) {
            ++starts_[entry.feature];
        }
        std::ranges::replace_if(
            starts_, [this](std::size_t count) { return denseDivisor * count > stride_; }, stride_);
        std::exclusive_scan(starts_.begin(), starts_.end(), starts_.begin(), std::size_t{0});
        columns_.resize(starts_.back());
        values_.resize(starts_.back());
        std::vector<std::uint32_t> filled(numbers_.size());
        for (const Entry& entry : entries) {
            const std::size_t start = starts_[entry.feature];
            const bool isDense = starts_[entry.feature + 1] - start == stride_;
            const std::size_t place = start + (isDense ? entry.column : filled[entry.feature]++);
            columns_[place] = entry.column;
            values_[place] = entry.value;
        }
    }

    const CountingKernel& kernel_;
    std::size_t stride_;
    FeatureNumbers numbers_;
    std::vector<std::size_t> starts_; ///< of each feature's entries in the next two
    std::vector<std::uint32_t> columns_;
    std::vector<double> values_;
};

/// The mean number of features that two of the items share, from a sample.
double meanShared(const CountingKernel& kernel, Items items) {
    const std::vector<std::size_t> sample = fixedSample(items.size(), 8);
    FeatureNumbers numbers;
    Tally tally;
    std::vector<double> holders;
    double pairs = 0;
    for (const std::size_t i : sample) {
        std::vector<Count> counts;
        kernel.count(*items[i], counts);
        for (const Count& own : counts) {
            tally.add(numbers.add(own.feature), 1);
        }
        holders.resize(numbers.size());
        tally.drain([&](std::uint32_t feature, double /*total*/) { pairs += holders[feature]++; });
    }
    const auto count = static_cast<double>(sample.size());
    return count > 1 ? 2 * pairs / (count * (count - 1)) : 0;
}

} // namespace

std::unique_ptr<const ItemColumns> CountingKernel::columns(Items items) const {
    return std::make_unique<CountedColumns>(*this, items);
}

double CountingKernel::load(const Item& x) const {
    // An index of this many entries takes up to about 70 MB.
    constexpr double entriesInAnIndex = 1.1e6;
    return mostCounts(x) / entriesInAnIndex;
}

// Each index is asked about the items from its own on, so an item is counted once for every second index.
double CountingKernel::seconds(Items items) const {
    const double secondsPerCount = 1e-8 + 1.5e-9 * partsPerCount();
    constexpr double secondsPerProduct = 4e-10;
    // One item must not need more memory than this many indexes.
    constexpr double mostLoad = 4;
    double counts = 0;
    double indexes = 0;
    for (const ItemPointer& item : items) {
        if (!(load(*item) <= mostLoad)) {
            return infinity;
        }
        counts += mostCounts(*item);
        indexes += load(*item);
    }
    const auto n = static_cast<double>(items.size());
    const double counting = secondsPerCount * counts * (2 + std::min(indexes, n) / 2);
    const double ifAllShared = secondsPerProduct * counts * n / 2;
    return counting +
           (ifAllShared < 1 ? ifAllShared : secondsPerProduct * meanShared(*this, items) * n * n / 2);
}

} // namespace kernelscope
