#include "core/model/history.h"

namespace kernelscope {

std::size_t History::stepOfUpdate(std::size_t count) const {
    std::size_t low = 0;
    for (std::size_t high = size(); low < high;) {
        const std::size_t middle = (low + high) / 2;
        if (updatesUpTo(middle) < count) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

} // namespace kernelscope
