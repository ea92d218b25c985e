#include "tests/support/text_laws.h"

#include "ui/style/glyph_listener.h"
#include "ui/style/theme.h"

#include <QPainterPath>
#include <QRawFont>

#include <QHash>
#include <cmath>
#include <map>

namespace kernelscope::testing {

namespace {

/// One text item, in the pixels of the page.
struct InkedText {
    QString text;
    QGlyphRun glyphs; ///< of a formula, which has no text
    bool isMath = false;
    double size = 0;
    double formulaSize = 0;
    QPainterPath ink;
    QRectF bounds;
    QRectF clip;

    QString quoted() const {
        QString characters = text;
        for (const quint32 glyph : glyphs.glyphIndexes()) {
            characters += characterOf(glyphs.rawFont(), glyph);
        }
        return QString("\"%1\" at (%2, %3)")
            .arg(characters.simplified(), QString::number(qRound(bounds.x())),
                 QString::number(qRound(bounds.y())));
    }

    static QChar characterOf(const QRawFont& font, quint32 glyph) {
        static QHash<QString, QHash<quint32, QChar>> fonts;
        QHash<quint32, QChar>& known = fonts[font.familyName() + font.styleName()];
        if (known.isEmpty()) {
            for (char16_t code = 0x2BFF; code >= u' '; --code) {
                known[font.glyphIndexesForString(QChar(code)).value(0)] = QChar(code);
            }
        }
        return known.value(glyph, u'?');
    }
};

class TextRecorder final : public QPaintEngine, public GlyphListener {
public:
    TextRecorder() : QPaintEngine(AllFeatures) {}

    Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    using QPaintEngine::drawEllipse;
    using QPaintEngine::drawPolygon;
    void drawEllipse(const QRectF& /*rect*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*target*/, const QPixmap& /*pixmap*/, const QRectF& /*source*/) override {}
    void drawImage(const QRectF& /*target*/, const QImage& /*image*/, const QRectF& /*source*/,
                   Qt::ImageConversionFlags /*flags*/) override {}

    void willDraw(const QGlyphRun& glyphs, QPointF /*origin*/, double formulaSize) override {
        next_.glyphs = glyphs;
        next_.formulaSize = formulaSize;
    }

    // Qt's own way to draw a text item is to fill its outline, which `drawPath` catches.
    void drawTextItem(const QPointF& origin, const QTextItem& item) override {
        isInText_ = true;
        QPaintEngine::drawTextItem(origin, item);
        isInText_ = false;
        InkedText text = std::exchange(next_, {});
        if (text.ink.isEmpty() || painter()->pen().color().alpha() == 0) {
            return;
        }
        const QTransform toPage = painter()->combinedTransform();
        const double scale = std::hypot(toPage.m21(), toPage.m22());
        text.text = item.text();
        if (const QRawFont font = text.glyphs.rawFont(); font.isValid()) {
            text.size = scale * font.pixelSize();
            text.isMath = font.familyName() != proseFamily_;
        } else if (!text.text.isEmpty()) {
            text.size = scale * QFontInfo(item.font()).pixelSize();
        }
        text.formulaSize *= scale;
        text.bounds = text.ink.boundingRect();
        text.clip = painter()->hasClipping() ? toPage.mapRect(painter()->clipBoundingRect()) : text.bounds;
        texts.push_back(std::move(text));
    }

    void drawPath(const QPainterPath& path) override {
        if (isInText_) {
            next_.ink = painter()->combinedTransform().map(path);
        }
    }

    std::vector<InkedText> texts;

private:
    QString proseFamily_ = QRawFont::fromFont(theme::textFont(12)).familyName();
    InkedText next_;
    bool isInText_ = false;
};

class RecordedPage final : public QPaintDevice {
public:
    RecordedPage(QSize size, TextRecorder& recorder) : size_(size), recorder_(recorder) {}

    QPaintEngine* paintEngine() const override { return &recorder_; }

protected:
    int metric(PaintDeviceMetric which) const override {
        switch (which) {
        case PdmWidth:
            return size_.width();
        case PdmHeight:
            return size_.height();
        case PdmDepth:
            return 32;
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return 96;
        }
    }

private:
    QSize size_;
    TextRecorder& recorder_;
};

// Neighbours in a formula may touch, as an italic f does its bracket, so it takes a few pixels in common.
bool inksOverlap(const InkedText& a, const InkedText& b) {
    constexpr int mostShared = 3;
    const QRect common = (a.bounds & b.bounds).toAlignedRect();
    if (common.isEmpty()) {
        return false;
    }
    const auto coverOf = [&common](const InkedText& text) {
        QImage cover(common.size(), QImage::Format_Alpha8);
        cover.fill(0);
        QPainter painter(&cover);
        painter.translate(-common.topLeft());
        painter.fillPath(text.ink, Qt::black);
        return cover;
    };
    const QImage first = coverOf(a);
    const QImage second = coverOf(b);
    int shared = 0;
    for (int y = 0; y < common.height(); ++y) {
        for (int x = 0; x < common.width(); ++x) {
            shared += first.constScanLine(y)[x] != 0 && second.constScanLine(y)[x] != 0 ? 1 : 0;
        }
    }
    return shared > mostShared;
}

bool isTooSmall(const InkedText& text, double leastSize) {
    constexpr double roundOff = 0.01;
    const bool mayBeSmaller = text.isMath && text.formulaSize + roundOff >= leastSize;
    return text.size + roundOff < (mayBeSmaller ? leastSize * 2 / 3 : leastSize);
}

} // namespace

QStringList textFaults(QSize size, const Theme& theme, double leastSize,
                       const std::function<void(Page&)>& painting) {
    TextRecorder recorder;
    RecordedPage device(size, recorder);
    {
        Page page(device, theme, Page::Medium::Vectors);
        painting(page);
    }
    const std::vector<InkedText>& texts = recorder.texts;
    const auto isWithin = [](const InkedText& text, const QRectF& area) {
        return area.adjusted(-0.5, -0.5, 0.5, 0.5).contains(text.bounds);
    };
    QStringList faults;
    std::map<double, QStringList> small;
    for (std::size_t k = 0; k < texts.size(); ++k) {
        const InkedText& text = texts[k];
        if (!isWithin(text, QRectF({}, size))) {
            faults << "off the page: " + text.quoted();
        } else if (!isWithin(text, text.clip)) {
            faults << "clipped: " + text.quoted();
        }
        if (isTooSmall(text, leastSize)) {
            small[std::floor(10 * text.size) / 10] << text.quoted();
        }
        for (std::size_t other = 0; other < k; ++other) {
            // The same text in the same place has only been painted again.
            if (text.ink != texts[other].ink && inksOverlap(text, texts[other])) {
                faults << QString("overlap: %1 and %2").arg(texts[other].quoted(), text.quoted());
            }
        }
    }
    constexpr qsizetype mostNamed = 4;
    for (const auto& [pixels, names] : small) {
        faults << QString("too small, %1 pixels: %2%3")
                      .arg(QString::number(pixels), names.mid(0, mostNamed).join(", "),
                           names.size() > mostNamed ? QString(" and %1 more").arg(names.size() - mostNamed)
                                                    : QString());
    }
    return faults;
}

} // namespace kernelscope::testing
