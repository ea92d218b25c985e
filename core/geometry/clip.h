#pragma once

#include <vector>

namespace kernelscope {

/// The part of a convex polygon where an affine function is at least 0 (Sutherland and Hodgman 1974).
template <class Corner, class Height>
std::vector<Corner> clipped(const std::vector<Corner>& polygon, Height height) {
    std::vector<Corner> kept;
    for (std::size_t k = 0; k < polygon.size(); ++k) {
        const Corner& from = polygon[k];
        const Corner& to = polygon[(k + 1) % polygon.size()];
        const double here = height(from);
        const double there = height(to);
        if (here >= 0) {
            kept.push_back(from);
        }
        if ((here > 0 && there < 0) || (here < 0 && there > 0)) {
            kept.push_back(from + (here / (here - there)) * (to - from));
        }
    }
    return kept;
}

} // namespace kernelscope
