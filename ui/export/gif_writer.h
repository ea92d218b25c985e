#pragma once

#include <QImage>

#include <memory>

namespace kernelscope {

/// An animated GIF in memory, with a palette fitted to each frame. Throws WriteError if memory runs out.
class GifWriter {
public:
    explicit GifWriter(QSize size);
    ~GifWriter();

    void add(const QImage& frame, int hundredthsOfASecond);
    QByteArray finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace kernelscope
