#include "core/geometry/regions.h"

#include "core/geometry/contours.h"

#include <deque>

namespace kernelscope {

namespace {

class Election {
public:
    Election(const Vote& vote, const Viewport& viewport, const Monitor& monitor)
        : voters_(vote.voters()), viewport_(viewport) {
        for (const Vote::Voter& voter : voters_) {
            fields_.emplace_back(*voter.last.model, viewport, monitor);
        }
    }

    const Field& field(std::size_t voter) const { return fields_[voter]; }

    Ballot ballotAt(Pixel p, std::size_t absent = SIZE_MAX) const {
        const int x = std::clamp(static_cast<int>(p.x), 0, viewport_.width - 1) + 1;
        const int y = std::clamp(static_cast<int>(p.y), 0, viewport_.height - 1) + 1;
        Ballot ballot;
        for (std::size_t k = 0; k < voters_.size(); ++k) {
            if (k != absent) {
                ballot.add(voters_[k].choice(fields_[k].byCubic(x, y) - fields_[k].detail().tieLevel));
            }
        }
        return ballot;
    }

    /// The winner depends on how this voter votes.
    bool decides(std::size_t voter, Pixel p) const {
        Ballot one = ballotAt(p, voter);
        Ballot other = one;
        one.add(voters_[voter].classes.negative);
        other.add(voters_[voter].classes.positive);
        return one.winner() != other.winner();
    }

private:
    const std::vector<Vote::Voter>& voters_;
    Viewport viewport_;
    std::deque<Field> fields_;
};

// Walks a pair's boundary pixel by pixel, and keeps the stretches on which its vote decides.
void addDecisiveParts(const Polyline& line, std::size_t voter, const Election& election,
                      std::vector<Polyline>& kept) {
    bool drawing = false;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const int steps = static_cast<int>(distance(line[i - 1], line[i])) + 1;
        for (int k = 0; k <= steps; ++k) {
            const double t = static_cast<double>(k) / steps;
            const Pixel p{std::lerp(line[i - 1].x, line[i].x, t), std::lerp(line[i - 1].y, line[i].y, t)};
            const bool decides = election.decides(voter, p);
            if (decides && !drawing) {
                kept.push_back({p});
            } else if (drawing && (!decides || k == steps)) {
                kept.back().push_back(p);
            }
            drawing = decides;
        }
    }
}

} // namespace

// The winner can change only on a boundary, so a row of pixels is asked again only near one.
Regions regionsOf(const Vote& vote, const Viewport& viewport, const Monitor& monitor) {
    constexpr int block = 4;
    const Election election(vote, viewport, monitor);
    for (std::size_t voter = 0; voter < vote.voters().size(); ++voter) {
        if (election.field(voter).isTooFine()) {
            return {.isTooFine = true};
        }
    }
    Regions regions;
    for (std::size_t voter = 0; voter < vote.voters().size(); ++voter) {
        for (const Polyline& line :
             traceContours(election.field(voter), election.field(voter).detail().tieLevel, monitor)) {
            addDecisiveParts(line, voter, election, regions.boundary);
        }
    }
    const auto blockOf = [columns = viewport.width / block + 1](int x, int y) {
        return static_cast<std::size_t>(y / block) * static_cast<std::size_t>(columns) +
               static_cast<std::size_t>(x / block);
    };
    std::vector<bool> crossed(blockOf(viewport.width, viewport.height) + 1);
    for (const Polyline& line : regions.boundary) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            const int steps = static_cast<int>(distance(line[i - 1], line[i])) + 1;
            for (int k = 0; k <= 4 * steps + 3; ++k) {
                const double t = static_cast<double>(k >> 2) / steps;
                const int x = static_cast<int>(std::lerp(line[i - 1].x, line[i].x, t)) + 2 * (k & 1) - 1;
                const int y = static_cast<int>(std::lerp(line[i - 1].y, line[i].y, t)) + (k & 2) - 1;
                crossed[blockOf(std::clamp(x, 0, viewport.width), std::clamp(y, 0, viewport.height))] = true;
            }
        }
    }
    regions.classes.reserve(static_cast<std::size_t>(viewport.width) *
                            static_cast<std::size_t>(viewport.height));
    for (int y = 0; y < viewport.height; ++y) {
        monitor.throwIfCancelled();
        for (int x = 0, sure = 0; x < viewport.width; x += block) {
            sure = crossed[blockOf(x, y)] ? 0 : sure + 1;
            const int end = std::min(x + block, viewport.width);
            // Asking now and then anyway confines the harm of a loop too small to be traced.
            for (int at = x; at < end && sure % 32 <= 1; ++at) {
                regions.classes.push_back(
                    static_cast<std::uint8_t>(election.ballotAt({at + 0.5, y + 0.5}).winner()));
            }
            regions.classes.resize(static_cast<std::size_t>(y) * static_cast<std::size_t>(viewport.width) +
                                       static_cast<std::size_t>(end),
                                   std::uint8_t{regions.classes.back()});
        }
    }
    return regions;
}

} // namespace kernelscope
