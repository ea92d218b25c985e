#include "ui/export/gif_writer.h"

#include "core/base/error.h"
#include "core/text/translation.h"

#include <algorithm>
#include <cgif.h>
#include <cmath>
#include <utility>

namespace kernelscope {

namespace {

/// The colours of a frame that agree in their first six bits.
struct Bin {
    std::uint32_t key = 0;
    double weight = 0;
    QRgb colour = 0;
    int distance = 3 * 255 * 255; ///< squared, to the nearest colour of the palette so far
};

std::uint32_t binOf(QRgb colour) {
    return (colour >> 6U & 0x3F000U) | (colour >> 4U & 0xFC0U) | (colour >> 2U & 0x3FU);
}

struct IndexedFrame {
    std::vector<std::uint8_t> palette;
    std::vector<std::uint8_t> pixels;
};

// Each next colour of the palette is the one that is served worst, weighted by how common it is. Qt's own
// conversion uses a fixed cube of colours, which shows the shading as bands.
IndexedFrame indexed(const QImage& frame) {
    const std::span pixels(reinterpret_cast<const QRgb*>(frame.constBits()),
                           static_cast<std::size_t>(frame.sizeInBytes()) / 4);
    std::vector<std::uint32_t> counts(1U << 18U);
    std::vector<Bin> bins;
    for (const QRgb pixel : pixels) {
        if (counts[binOf(pixel)]++ == 0) {
            bins.push_back({binOf(pixel), 0, pixel});
        }
    }
    for (Bin& bin : bins) {
        bin.weight = std::sqrt(counts[bin.key]);
    }
    IndexedFrame result{{}, std::vector<std::uint8_t>(pixels.size())};
    std::vector<std::uint8_t> indexOfBin(counts.size());
    for (std::size_t index = 0; index < 256; ++index) {
        const QRgb chosen =
            std::ranges::max(bins, {}, [](const Bin& bin) { return bin.weight * bin.distance; }).colour;
        for (const int channel : {qRed(chosen), qGreen(chosen), qBlue(chosen)}) {
            result.palette.push_back(static_cast<std::uint8_t>(channel));
        }
        const auto squared = [](int difference) { return difference * difference; };
        for (Bin& bin : bins) {
            const int distance = squared(qRed(bin.colour) - qRed(chosen)) +
                                 squared(qGreen(bin.colour) - qGreen(chosen)) +
                                 squared(qBlue(bin.colour) - qBlue(chosen));
            if (distance < bin.distance || index == 0) {
                bin.distance = distance;
                indexOfBin[bin.key] = static_cast<std::uint8_t>(index);
            }
        }
    }
    std::ranges::transform(pixels, result.pixels.begin(),
                           [&indexOfBin](QRgb pixel) { return indexOfBin[binOf(pixel)]; });
    return result;
}

void checkGif(bool good) {
    if (!good) {
        throw WriteError(translated("the animation cannot be written: there is not enough memory for it."));
    }
}

} // namespace

struct GifWriter::State {
    QByteArray bytes;
    std::unique_ptr<CGIF, decltype(&cgif_close)> gif{nullptr, cgif_close};
};

GifWriter::GifWriter(QSize size) : state_(std::make_unique<State>()) {
    CGIF_Config config{};
    config.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE;
    config.width = static_cast<std::uint16_t>(size.width());
    config.height = static_cast<std::uint16_t>(size.height());
    config.pContext = &state_->bytes;
    config.pWriteFn = [](void* bytes, const std::uint8_t* more, std::size_t count) {
        static_cast<QByteArray*>(bytes)->append(reinterpret_cast<const char*>(more),
                                                static_cast<qsizetype>(count));
        return 0;
    };
    state_->gif.reset(cgif_newgif(&config));
    checkGif(state_->gif != nullptr);
}

GifWriter::~GifWriter() = default;

void GifWriter::add(const QImage& frame, int hundredthsOfASecond) {
    IndexedFrame converted = indexed(frame);
    CGIF_FrameConfig config{};
    config.pLocalPalette = converted.palette.data();
    config.numLocalPaletteEntries = 256;
    config.pImageData = converted.pixels.data();
    config.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE;
    config.delay = static_cast<std::uint16_t>(hundredthsOfASecond);
    checkGif(cgif_addframe(state_->gif.get(), &config) == CGIF_OK);
}

QByteArray GifWriter::finish() {
    checkGif(cgif_close(state_->gif.release()) == CGIF_OK);
    return std::exchange(state_->bytes, {});
}

} // namespace kernelscope
