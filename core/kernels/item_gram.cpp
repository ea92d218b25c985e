#include "core/kernels/item_gram.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/numerics.h"
#include "core/base/parallel.h"
#include "core/simd/simd.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <thread>

namespace kernelscope {

namespace {

// Up to this many vectors, the whole matrix takes about a millisecond.
constexpr std::size_t mostVectorsAtOnce = 500;

struct LiveGrams {
    std::mutex turn;
    std::vector<std::weak_ptr<const ItemGram>> all;
};

LiveGrams& liveGrams() {
    static LiveGrams live;
    return live;
}

void checkWork(Items items, const std::string& name, const ItemKernel& kernel) {
    if (!(kernel.seconds(items) <= limits::kernelSeconds)) {
        throw InputError(translated("%1 on these %2 %3 is past the limit on work, which is about a minute "
                                    "and 600 MB. Lower its numbers, or use fewer or smaller %3.",
                                    name, countText(items.size()), pluralOf(items.front()->kind())));
    }
}

} // namespace

ItemGram::ItemGram(Items items, std::string name, ItemKernelPointer kernel)
    : items_(items.begin(), items.end()), name_(std::move(name)), kernel_(std::move(kernel)),
      values_(static_cast<double*>(::operator new(size() * size() * sizeof(double)))) {
    for (std::size_t i = 0; i < size(); ++i) {
        indices_.emplace(items_[i].get(), i);
    }
}

std::pair<ItemGram::Pointer, std::size_t> ItemGram::bestLender(Items items, const std::string& name) {
    const std::scoped_lock lock(liveGrams().turn);
    std::erase_if(liveGrams().all, [](const auto& gram) { return gram.expired(); });
    std::pair<Pointer, std::size_t> best;
    for (const auto& live : liveGrams().all) {
        if (const Pointer gram = live.lock(); gram && gram->name_ == name) {
            const auto known = static_cast<std::size_t>(std::ranges::count_if(
                items, [&gram](const ItemPointer& item) { return gram->indices_.contains(item.get()); }));
            best = known > best.second ? std::pair(gram, known) : best;
        }
    }
    return best;
}

ItemGram::Pointer ItemGram::covering(Items items, const std::string& name, const ItemKernelPointer& kernel,
                                     Monitor& monitor) {
    auto [lender, known] = bestLender(items, name);
    if (lender && known == items.size()) {
        return lender;
    }
    kernel->check(items);
    checkWork(items, name, *kernel);
    const auto gram = std::make_shared<ItemGram>(items, name, kernel);
    if (items.size() > mostVectorsAtOnce && items.front()->kind() == ItemKind::Vector) {
        gram->onDemand_ = kernel->columns(items);
        gram->rowsFound_ = std::vector<std::once_flag>(items.size());
    } else {
        const std::vector<std::size_t> fresh =
            gram->borrow(lender && !lender->onDemand_ ? lender.get() : nullptr);
        gram->compute(fresh, monitor);
        gram->mirror(fresh);
    }
    const std::scoped_lock lock(liveGrams().turn);
    liveGrams().all.push_back(gram);
    return gram;
}

std::optional<std::size_t> ItemGram::indexOf(const Item& item) const {
    const auto found = indices_.find(&item);
    return found == indices_.end() ? std::nullopt : std::optional(found->second);
}

const double* ItemGram::row(std::size_t index) const {
    double* values = values_.get() + index * size();
    if (onDemand_) {
        std::call_once(rowsFound_[index], [&] { onDemand_->row(*items_[index], {values, size()}, {}); });
    }
    return values;
}

std::vector<std::size_t> ItemGram::borrow(const ItemGram* lender) {
    std::vector<std::size_t> fresh;
    std::vector<std::pair<std::size_t, std::size_t>> known;
    for (std::size_t i = 0; i < size(); ++i) {
        if (const auto theirs = lender != nullptr ? lender->indexOf(*items_[i]) : std::nullopt) {
            known.emplace_back(i, *theirs);
        } else {
            fresh.push_back(i);
        }
    }
    for (const auto& [ownRow, theirRow] : known) {
        const double* theirs = lender->row(theirRow);
        for (const auto& [ownColumn, theirColumn] : known) {
            values_.get()[ownRow * size() + ownColumn] = theirs[theirColumn];
        }
    }
    freshRows_ = fresh.size();
    return fresh;
}

// The fresh items are the columns, as many at a time as memory allows. Among them only the lower triangle is
// found.
void ItemGram::compute(const std::vector<std::size_t>& fresh, Monitor& monitor) {
    const auto count = static_cast<double>(fresh.size());
    const double total = count * (static_cast<double>(size()) - (count - 1) / 2);
    const std::thread::id caller = std::this_thread::get_id();
    std::atomic<std::size_t> done = 0;
    for (std::size_t start = 0; start < fresh.size();) {
        std::vector<ItemPointer> part;
        for (double load = 0; load < 1 && start + part.size() < fresh.size();) {
            load += kernel_->load(*part.emplace_back(items_[fresh[start + part.size()]]));
        }
        const std::span places = std::span(fresh).subspan(start, part.size());
        const std::unique_ptr<const ItemColumns> columns = kernel_->columns(part);
        onAllCores(size(), [&](std::size_t i) {
            monitor.throwIfCancelled();
            const auto last =
                std::ranges::binary_search(fresh, i) ? std::ranges::upper_bound(places, i) : places.end();
            std::vector<double> found(static_cast<std::size_t>(last - places.begin()));
            if (!found.empty()) {
                columns->row(*items_[i], found, monitor);
            }
            for (std::size_t k = 0; k < found.size(); ++k) {
                values_.get()[i * size() + places[k]] = found[k];
            }
            done += found.size();
            if (std::this_thread::get_id() == caller && monitor.wantsProgress()) {
                monitor.report({.gramShare = static_cast<double>(done) / total});
            }
        });
        start += part.size();
    }
}

// A band of rows at a time, so that the column that is read stays in the cache.
void ItemGram::mirror(const std::vector<std::size_t>& fresh) {
    constexpr std::size_t band = 16;
    std::vector<bool> isFresh(size());
    for (const std::size_t i : fresh) {
        isFresh[i] = true;
    }
    onAllCores((fresh.size() + band - 1) / band, [&](std::size_t number) {
        const std::span rows =
            std::span(fresh).subspan(number * band, std::min(band, fresh.size() - number * band));
        double* values = values_.get();
        const std::size_t n = size();
        for (std::size_t j = 0; j < n; ++j) {
            const std::size_t end = isFresh[j] ? j : n;
            for (std::size_t k = 0; k < rows.size() && rows[k] < end; ++k) {
                values[rows[k] * n + j] = values[j * n + rows[k]];
            }
        }
    });
}

// A part of a semidefinite matrix is semidefinite too, so folds and pairs need no test of their own.
bool ItemGram::isSemidefinite(std::span<const std::size_t> indices, const Monitor& monitor) const {
    if (isKnownSemidefinite_) {
        return true;
    }
    const bool holds = hasCholeskyFactor(indices, monitor);
    if (holds && indices.size() == size()) {
        isKnownSemidefinite_ = true;
    }
    return holds;
}

// The diagonal is raised by the round-off that the eigenvalues of the Gram view allow for.
bool ItemGram::hasCholeskyFactor(std::span<const std::size_t> indices, const Monitor& monitor) const {
    double largestRow = leastDivisor;
    for (const std::size_t i : indices) {
        double sum = 0;
        for (const std::size_t j : indices) {
            sum += std::abs(row(i)[j]);
        }
        largestRow = std::max(largestRow, sum);
    }
    const double shift = roundOff(largestRow * static_cast<double>(8 + indices.size()));
    std::vector<std::vector<double>> factor;
    for (std::size_t i = 0; i < indices.size(); ++i) {
        monitor.throwIfCancelled();
        const double* given = row(indices[i]);
        std::vector<double> own(simd::padded(i + 1));
        for (std::size_t j = 0; j < i; ++j) {
            own[j] = (given[indices[j]] - simd::dot(factor[j], own.data()).value) / factor[j][j];
        }
        const double pivot = given[indices[i]] + shift - simd::dot(own, own.data()).value;
        if (!(pivot > 0)) {
            return false;
        }
        own[i] = std::sqrt(pivot);
        factor.push_back(std::move(own));
    }
    return true;
}

} // namespace kernelscope
