#include "core/kernels/counting_kernel.h"
#include "core/kernels/feature_map.h"
#include "core/kernels/item_functions.h"
#include "core/text/utf8.h"

#include <numeric>

namespace kernelscope {

namespace {

using Occurrences = std::vector<Occurrence>;

std::uint64_t hashOfWord(std::u32string_view word) {
    return std::accumulate(word.begin(), word.end(), std::uint64_t{0}, hashed);
}

double windowCount(const Item& x, std::size_t length) {
    return static_cast<double>(std::max(codePointCount(x.string()) + 1, length) - length);
}

/// `binomial` for counts.
double ways(std::size_t total, std::size_t chosen) {
    return chosen > total ? 0 : binomial(static_cast<int>(total), static_cast<int>(chosen));
}

/// Visits each way to choose `count` of the places below `total`, in ascending order.
template <class Visitor>
void forEachChoice(std::size_t total, std::size_t count, Visitor visit) {
    std::vector<std::uint32_t> places(count);
    std::iota(places.begin(), places.end(), 0);
    while (count <= total) {
        visit(places);
        std::size_t movable = count;
        while (movable > 0 && places[movable - 1] == total - count + movable - 1) {
            --movable;
        }
        if (movable == 0) {
            return;
        }
        std::iota(places.begin() + static_cast<std::ptrdiff_t>(movable) - 1, places.end(),
                  places[movable - 1] + 1);
    }
}

/// The mismatch kernel, which with no mismatch is the spectrum kernel.
///
/// Two windows that differ in d places add N(d), the number of words within m of both. They agree after
/// blanking out C(p − d, j − d) of the sets of j places. So the kernel is a weighted sum of the spectra with
/// up to 2m places blanked out, whatever the size of the alphabet (Kuksa, Huang and Pavlovic 2008).
class MismatchKernel final : public CountingKernel {
public:
    MismatchKernel(std::size_t length, std::size_t mismatches, std::size_t letters, std::u32string alphabet)
        : length_(length), mismatches_(std::min(mismatches, length)), letters_(letters),
          alphabet_(std::move(alphabet)), weights_(std::min(2 * mismatches, length) + 1) {
        for (std::size_t d = weights_.size(); d-- > 0;) {
            weights_[d] = commonNeighbours(d);
            for (std::size_t j = d + 1; j < weights_.size(); ++j) {
                weights_[d] -= weights_[j] * ways(length - d, j - d);
            }
        }
    }

    void count(const Item& x, std::vector<Count>& counts) const override {
        // No letter is this.
        constexpr char32_t blank = 0x110000;
        const std::u32string text = codePoints(x.string());
        for (std::size_t blanks = 0; blanks < weights_.size() && length_ <= text.size(); ++blanks) {
            if (weights_[blanks] == 0) {
                continue;
            }
            forEachChoice(length_, blanks, [&](const std::vector<std::uint32_t>& places) {
                std::uint32_t mask = 0;
                for (const std::uint32_t place : places) {
                    mask |= 1U << place;
                }
                for (std::size_t start = 0; start + length_ <= text.size(); ++start) {
                    std::uint64_t hash = 0;
                    for (std::size_t k = 0; k < length_; ++k) {
                        hash = hashed(hash, (mask >> k & 1U) != 0 ? blank : text[start + k]);
                    }
                    counts.push_back({hash, 1, weights_[blanks]});
                }
            });
        }
    }

    double partsPerCount() const override { return static_cast<double>(length_); }

    double mostCounts(const Item& x) const override {
        double masks = 0;
        for (std::size_t blanks = 0; blanks < weights_.size(); ++blanks) {
            masks += ways(length_, blanks);
        }
        return masks * windowCount(x, length_);
    }

    std::optional<Occurrences> occurrences(const Item& x, std::size_t most) const override {
        const std::u32string text = codePoints(x.string());
        const auto isKnown = [this](char32_t letter) {
            return std::ranges::binary_search(alphabet_, letter);
        };
        const bool hasAlphabet =
            mismatches_ == 0 || (alphabet_.size() == letters_ && std::ranges::all_of(text, isKnown));
        if (!hasAlphabet || windowCount(x, length_) * commonNeighbours(0) > static_cast<double>(most)) {
            return std::nullopt;
        }
        Occurrences found;
        for (std::uint32_t start = 0; start + length_ <= text.size(); ++start) {
            std::vector<std::uint32_t> parts(length_);
            std::iota(parts.begin(), parts.end(), start);
            addNeighbours(text.substr(start, length_), 0, mismatches_, parts, found);
        }
        return found;
    }

private:
    // Such a word changes some of the p − d places where the windows agree. Where they differ it follows the
    // first, the second, or neither.
    double commonNeighbours(std::size_t d) const {
        const auto others = [this](double taken, std::size_t places) {
            return wholePower(std::max(0.0, static_cast<double>(letters_) - taken), static_cast<int>(places));
        };
        double total = 0;
        for (std::size_t changed = 0; changed <= mismatches_; ++changed) {
            for (std::size_t neither = 0; neither <= d; ++neither) {
                for (std::size_t first = 0; first + neither <= d; ++first) {
                    if (changed + neither + std::max(first, d - neither - first) <= mismatches_) {
                        total += ways(length_ - d, changed) * others(1, changed) * ways(d, neither) *
                                 others(2, neither) * ways(d - neither, first);
                    }
                }
            }
        }
        return total;
    }

    /// Adds the word, and those that differ from it in up to `left` places from `from` on.
    void addNeighbours(std::u32string word, std::size_t from, std::size_t left,
                       const std::vector<std::uint32_t>& parts, Occurrences& found) const {
        found.push_back({hashOfWord(word), utf8Of(word), 1, parts});
        for (std::size_t place = from; left > 0 && place < word.size(); ++place) {
            const char32_t own = word[place];
            for (const char32_t letter : alphabet_) {
                if (letter != own) {
                    word[place] = letter;
                    addNeighbours(word, place + 1, left - 1, parts, found);
                }
            }
            word[place] = own;
        }
    }

    std::size_t length_;
    std::size_t mismatches_;
    std::size_t letters_;
    std::u32string alphabet_;
    std::vector<double> weights_; ///< of the spectra, by their number of blanks
};

/// The gap-weighted subsequence kernel (Lodhi, Saunders, Shawe-Taylor, Cristianini and Watkins 2002).
class SubsequenceKernel final : public PairwiseKernel {
public:
    SubsequenceKernel(std::size_t length, double decay) : length_(length), decay_(decay) {}

    // `open[q][j]` sums the common subsequences of q letters in the first i letters of s and the first j of
    // t. Each is weighted by λ to the distance from its start to those ends. One row of i is kept.
    double between(const Item& x, const Item& z, const Monitor& monitor) const override {
        // A fixed order gives k(x, z) and k(z, x) the same round-off.
        const std::u32string s = codePoints(std::min(x.string(), z.string()));
        const std::u32string t = codePoints(std::max(x.string(), z.string()));
        // A term this small is dropped, since arithmetic on denormal numbers is very slow.
        constexpr double negligible = 1e-280;
        const std::size_t width = t.size() + 1;
        std::vector<double> open(length_ * width);
        std::fill_n(open.begin(), width, 1);
        double total = 0;
        for (const char32_t letter : s) {
            monitor.throwIfCancelled();
            const double* longest = &open[(length_ - 1) * width];
            for (std::size_t j = 0; j < t.size(); ++j) {
                total += t[j] == letter ? longest[j] : 0;
            }
            for (std::size_t q = length_ - 1; q > 0; --q) {
                const double* shorter = &open[(q - 1) * width];
                double* own = &open[q * width];
                double ending = 0;
                for (std::size_t j = 0; j < t.size(); ++j) {
                    ending = ending > negligible ? decay_ * ending : 0;
                    ending += t[j] == letter ? decay_ * decay_ * shorter[j] : 0;
                    own[j + 1] = (own[j + 1] > negligible ? decay_ * own[j + 1] : 0) + ending;
                }
            }
        }
        return decay_ * decay_ * total;
    }

    double seconds(Items items) const override {
        constexpr double secondsPerCell = 1e-9;
        constexpr double secondsPerPair = 2e-7;
        double letters = 0;
        double squares = 0;
        for (const ItemPointer& item : items) {
            letters += windowCount(*item, 1);
            squares += wholePower(windowCount(*item, 1), 2);
        }
        return (secondsPerCell * static_cast<double>(length_) * (letters * letters + squares) +
                secondsPerPair * wholePower(static_cast<double>(items.size()), 2)) /
               2;
    }

    std::optional<Occurrences> occurrences(const Item& x, std::size_t most) const override {
        const std::u32string text = codePoints(x.string());
        if (ways(text.size(), length_) > static_cast<double>(most)) {
            return std::nullopt;
        }
        Occurrences found;
        forEachChoice(text.size(), length_, [&](const std::vector<std::uint32_t>& places) {
            std::u32string word;
            for (const std::uint32_t place : places) {
                word += text[place];
            }
            found.push_back({hashOfWord(word), utf8Of(word),
                             std::pow(decay_, places.back() - places.front() + 1), places});
        });
        return found;
    }

private:
    std::size_t length_;
    double decay_;
};

} // namespace

ItemKernelPointer spectrumKernel(std::size_t length) {
    return mismatchKernel(length, 0, 0, {});
}

ItemKernelPointer mismatchKernel(std::size_t length, std::size_t mismatches, std::size_t letters,
                                 std::u32string alphabet) {
    return std::make_shared<MismatchKernel>(length, mismatches, letters, std::move(alphabet));
}

ItemKernelPointer subsequenceKernel(std::size_t length, double decay) {
    return std::make_shared<SubsequenceKernel>(length, decay);
}

std::u32string alphabetOf(Items strings) {
    std::vector<bool> seen;
    std::u32string alphabet;
    for (const ItemPointer& item : strings) {
        for (const char32_t letter : codePoints(item->string())) {
            seen.resize(std::max<std::size_t>(seen.size(), letter + 1));
            if (!seen[letter]) {
                seen[letter] = true;
                alphabet += letter;
            }
        }
    }
    std::ranges::sort(alphabet);
    return alphabet;
}

} // namespace kernelscope
