#include "ui/export/picture_sink.h"

#include "core/base/error.h"
#include "core/io/files.h"
#include "core/text/translation.h"
#include "ui/export/figure_look.h"
#include "ui/export/gif_writer.h"
#include "ui/export/pdf_device.h"
#include "ui/export/svg_device.h"
#include "ui/style/theme.h"

#include <QBuffer>
#include <QDir>
#include <QPainter>
#include <QTemporaryDir>

#include <filesystem>

namespace kernelscope {

namespace {

/// One file a picture. Those of a run wait in a hidden folder beside their place until all are there.
class FileEach final : public PictureSink {
public:
    FileEach(const QString& path, QSize size, std::optional<QSizeF> centimetres,
             std::vector<std::size_t> steps)
        : target_(path), size_(size), centimetres_(centimetres), steps_(std::move(steps)) {
        if (!steps_.empty()) {
            waiting_ = std::make_unique<QTemporaryDir>(target_.dir().filePath(".kernelscope-XXXXXX"));
            if (!waiting_->isValid()) {
                throw WriteError(translated("%1: cannot be written: %2.", path.toStdString(),
                                            waiting_->errorString().toStdString()));
            }
        }
    }

    void add(const Theme& theme, const std::function<void(Page&)>& painting,
             const UiCall& onUiThread) override {
        if (formatOf(target_.fileName()) == Format::Png) {
            bytes_ = pngOf(paintedImage(size_, theme, painting, onUiThread));
        } else {
            SvgDevice device(size_, centimetres_);
            {
                Page page(device, theme, Page::Medium::Vectors, onUiThread);
                painting(page);
            }
            bytes_ = device.document();
        }
        if (waiting_) {
            writeFile(waiting_->filePath(nameOf(stored_++)), bytes_);
        }
    }

    void finish() override {
        if (!waiting_) {
            writeFile(target_.filePath(), bytes_);
            return;
        }
        for (std::size_t k = 0; k < stored_; ++k) {
            const QFileInfo place(target_.dir().filePath(nameOf(k)));
            std::error_code error;
            std::filesystem::rename(QFileInfo(waiting_->filePath(nameOf(k))).filesystemFilePath(),
                                    place.filesystemFilePath(), error);
            if (error) {
                throw WriteError(translated("%1: cannot be written: %2.", place.filePath().toStdString(),
                                            error.message()));
            }
        }
    }

private:
    QByteArray pngOf(QImage image) const {
        if (centimetres_) {
            const int dotsPerMetre = qRound(FigureLook::printedDotsPerInch / 0.0254);
            image.setDotsPerMeterX(dotsPerMetre);
            image.setDotsPerMeterY(dotsPerMetre);
        }
        QBuffer buffer;
        if (!image.save(&buffer, "PNG")) {
            throw WriteError(translated("%1: cannot be written: there is not enough memory for the picture.",
                                        target_.filePath().toStdString()));
        }
        return buffer.data();
    }

    QString nameOf(std::size_t index) const {
        const qsizetype digits = std::max<qsizetype>(3, QString::number(steps_.back()).size());
        return target_.completeBaseName() + "-" + QString::number(steps_[index]).rightJustified(digits, '0') +
               "." + target_.suffix();
    }

    QFileInfo target_;
    QSize size_;
    std::optional<QSizeF> centimetres_;
    std::vector<std::size_t> steps_;
    std::unique_ptr<QTemporaryDir> waiting_;
    QByteArray bytes_;
    std::size_t stored_ = 0;
};

class PdfSink final : public PictureSink {
public:
    // Without a size on paper, a pixel is a point.
    PdfSink(QString path, QSize size, std::optional<QSizeF> centimetres)
        : path_(std::move(path)), device_(centimetres ? *centimetres * 72 / 2.54 : QSizeF(size),
                                          centimetres ? FigureLook::printedDotsPerInch : 72) {}

    void add(const Theme& theme, const std::function<void(Page&)>& painting,
             const UiCall& onUiThread) override {
        if (page_) {
            device_.newPage();
        } else {
            page_ = std::make_unique<Page>(device_, theme, Page::Medium::Vectors, onUiThread);
        }
        painting(*page_);
    }

    void finish() override {
        page_.reset();
        writeFile(path_, device_.document());
    }

private:
    QString path_;
    PdfDevice device_;
    std::unique_ptr<Page> page_;
};

class GifSink final : public PictureSink {
public:
    GifSink(QString path, QSize size, std::size_t frames)
        : path_(std::move(path)), size_(size), gif_(size), frames_(frames), left_(frames) {}

    void add(const Theme& theme, const std::function<void(Page&)>& painting,
             const UiCall& onUiThread) override {
        // About twenty seconds for a long run, and a rest on the answer.
        gif_.add(paintedImage(size_, theme, painting, onUiThread),
                 --left_ == 0 ? 300 : std::clamp(2000 / static_cast<int>(frames_), 8, 90));
    }
    void finish() override { writeFile(path_, gif_.finish()); }

private:
    QString path_;
    QSize size_;
    GifWriter gif_;
    std::size_t frames_;
    std::size_t left_;
};

} // namespace

std::unique_ptr<PictureSink> makeSink(const QString& path, QSize size, std::optional<QSizeF> centimetres,
                                      const std::vector<std::size_t>& steps) {
    switch (formatOf(path)) {
    case Format::Pdf:
        return std::make_unique<PdfSink>(path, size, centimetres);
    case Format::Gif:
        return std::make_unique<GifSink>(path, size, std::max<std::size_t>(steps.size(), 1));
    default:
        return std::make_unique<FileEach>(path, size, centimetres, steps);
    }
}

} // namespace kernelscope
