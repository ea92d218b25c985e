#include "core/base/vec2.h"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace kernelscope {

Box boundingBox(std::span<const Vec2> points) {
    if (points.empty()) {
        return {};
    }
    Vec2 low = points.front();
    Vec2 high = low;
    for (const Vec2 x : points) {
        low = {std::min(low.x1, x.x1), std::min(low.x2, x.x2)};
        high = {std::max(high.x1, x.x1), std::max(high.x2, x.x2)};
    }
    return {0.5 * low + 0.5 * high, 0.5 * high - 0.5 * low};
}

// Runs in every frame of a drag, so it probes one flat table and allocates nothing for each point.
std::vector<std::size_t> firstAtSamePlace(std::span<const Vec2> points) {
    constexpr std::uint32_t vacant = UINT32_MAX;
    constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15U;
    const auto mixed = [](std::uint64_t bits) { return (bits ^ (bits >> 32U)) * goldenRatio; };
    std::vector<std::uint32_t> table(std::bit_ceil(4 * points.size() + 1), vacant);
    std::vector<std::size_t> first(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 x = points[i] + Vec2{}; // −0 becomes 0
        std::size_t slot =
            mixed(mixed(std::bit_cast<std::uint64_t>(x.x1)) + std::bit_cast<std::uint64_t>(x.x2)) >> 32U;
        for (slot &= table.size() - 1; table[slot] != vacant && points[table[slot]] != x;) {
            slot = (slot + 1) & (table.size() - 1);
        }
        if (table[slot] == vacant) {
            table[slot] = static_cast<std::uint32_t>(i);
        }
        first[i] = table[slot];
    }
    return first;
}

} // namespace kernelscope
