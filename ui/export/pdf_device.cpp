#include "ui/export/pdf_device.h"

#include "ui/style/glyph_listener.h"
#include "ui/style/theme.h"

#include <QBuffer>
#include <QHash>
#include <QPainterPath>
#include <QPdfWriter>
#include <QRawFont>
#include <QTextLayout>
#include <QtMath>
#include <optional>

namespace kernelscope {

namespace {

struct ShapedLine {
    QList<QGlyphRun> runs;
    double ascent = 0;
};

ShapedLine shapedLine(const QString& text, const QFont& font) {
    QTextLayout layout(text, font);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setNumColumns(static_cast<int>(text.size()));
    layout.endLayout();
    return {layout.glyphRuns(), line.ascent()};
}

// Beside digits and capitals, Inter swaps a sign for a raised glyph that belongs to no character, so Qt
// cannot say what it stands for. This gives the sign's own glyph for each of those.
QHash<quint32, quint32> plainSignsOf(const QRawFont& font) {
    QHash<quint32, quint32> plain;
    QFont prose = theme::textFont(12, static_cast<QFont::Weight>(font.weight()));
    prose.setStyle(font.style());
    for (const QChar sign : QString("!#%&()*+-/:;<=>?@[\\]^{|}~±×÷·−–—≤≥≠≈←→↔•«»‹›∞")) {
        for (const QGlyphRun& run : shapedLine(QString("A_A 1_1").replace('_', sign), prose).runs) {
            if (const QList<quint32> glyphs = run.glyphIndexes();
                glyphs.size() == 7 && run.rawFont().familyName() == font.familyName()) {
                plain[glyphs[1]] = plain[glyphs[5]] = font.glyphIndexesForString(sign).value(0);
            }
        }
    }
    return plain;
}

QByteArray pageBoxOf(QSizeF points) {
    return QString("[0 0 %1 %2").arg(points.width(), 0, 'f').arg(points.height(), 0, 'f').toLatin1();
}

// A tab has the glyph of a space and a lower code, so Qt's tables call every space a tab.
void restoreSpaces(QByteArray& pdf) {
    constexpr qsizetype rangeLength = 14; // "<0001> <0015> "
    for (qsizetype table = pdf.indexOf("beginbfrange\n"); table >= 0;
         table = pdf.indexOf("beginbfrange\n", table + 1)) {
        const qsizetype end = pdf.indexOf("endbfrange", table);
        for (qsizetype at = pdf.indexOf("<0009>", table); at >= 0 && at < end;
             at = pdf.indexOf("<0009>", at + 1)) {
            if (at - pdf.lastIndexOf('\n', at) > rangeLength) {
                pdf.replace(at, 6, "<0020>");
            }
        }
    }
}

} // namespace

/// Hands everything on to a painter of Qt's writer.
class PdfDevice::Engine final : public QPaintEngine, public GlyphListener {
public:
    Engine(QSizeF points, int dotsPerInch)
        : QPaintEngine(AllFeatures), points_(points),
          wholePoints_(qCeil(points.width()), qCeil(points.height())), writer_(&buffer_) {
        buffer_.open(QIODevice::WriteOnly);
        writer_.setCreator("Kernelscope");
        writer_.setResolution(dotsPerInch);
        writer_.setPageSize(QPageSize(QSizeF(wholePoints_), QPageSize::Point, {}, QPageSize::ExactMatch));
        writer_.setPageMargins({});
        // A page is cut to its exact size at the top, since it counts from the bottom.
        toPaper_.translate(0, (wholePoints_.height() - points.height()) * dotsPerInch / 72);
    }

    QPdfWriter& writer() { return writer_; }

    // Each change takes as many bytes as it replaces, so no offset in the file moves.
    QByteArray document() const {
        const QByteArray whole = pageBoxOf(wholePoints_);
        QByteArray pdf = buffer_.data();
        restoreSpaces(pdf);
        return pdf.replace(whole, pageBoxOf(points_).leftJustified(whole.size()));
    }

    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {} // each element asks the painter

    bool begin(QPaintDevice* /*device*/) override {
        const bool begun = paper_.begin(&writer_);
        paper_.setRenderHint(QPainter::LosslessImageRendering);
        return begun;
    }
    bool end() override { return paper_.end(); }

    void drawPath(const QPainterPath& path) override { paper().drawPath(path); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        if (mode == PolylineMode) {
            paper().drawPolyline(points, count);
        } else {
            paper().drawPolygon(points, count, mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
        }
    }

    void drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& source) override {
        paper().drawPixmap(target, pixmap, source);
    }

    void drawImage(const QRectF& target, const QImage& image, const QRectF& source,
                   Qt::ImageConversionFlags flags) override {
        paper().drawImage(target, image, source, flags);
    }

    void willDraw(const QGlyphRun& glyphs, QPointF origin, double /*formulaSize*/) override {
        announced_ = {glyphs, origin};
    }

    void drawTextItem(const QPointF& origin, const QTextItem& item) override {
        const QString text = item.text();
        if (const auto [glyphs, place] = std::exchange(announced_, {}); text.isEmpty() && !glyphs.isEmpty()) {
            drawWithPlainSigns(place, glyphs);
        } else if (item.renderFlags().testFlag(QTextItem::RightToLeft) ||
                   std::ranges::none_of(text, [](QChar c) { return c.isPunct() || c.isSymbol(); })) {
            paper().drawTextItem(origin, item);
        } else {
            const ShapedLine line = shapedLine(text, item.font());
            for (const QGlyphRun& run : line.runs) {
                drawWithPlainSigns(origin - QPointF(0, line.ascent), run);
            }
        }
    }

private:
    void drawWithPlainSigns(QPointF origin, QGlyphRun run) {
        const QRawFont font = run.rawFont();
        const QString name = font.familyName() + font.styleName();
        if (!plainSigns_.contains(name)) {
            plainSigns_[name] = plainSignsOf(font);
        }
        const QHash<quint32, quint32>& plain = plainSigns_[name];
        QList<quint32> glyphs = run.glyphIndexes();
        for (quint32& glyph : glyphs) {
            glyph = plain.value(glyph, glyph);
        }
        run.setGlyphIndexes(glyphs);
        paper().drawGlyphRun(origin, run);
    }

    // Every clip in this program is an upright rectangle.
    QPainter& paper() {
        const QTransform transform = painter()->combinedTransform() * toPaper_;
        const std::optional<QRectF> clip =
            painter()->hasClipping() ? std::optional(transform.mapRect(painter()->clipBoundingRect()))
                                     : std::nullopt;
        if (std::exchange(clip_, clip) != clip) {
            paper_.resetTransform();
            paper_.setClipRect(clip.value_or(QRectF(0, 0, writer_.width(), writer_.height())));
        }
        if (paper_.transform() != transform) {
            paper_.setTransform(transform);
        }
        paper_.setPen(painter()->pen());
        paper_.setBrush(painter()->brush());
        paper_.setOpacity(painter()->opacity());
        paper_.setRenderHint(QPainter::SmoothPixmapTransform,
                             painter()->testRenderHint(QPainter::SmoothPixmapTransform));
        return paper_;
    }

    QSizeF points_;
    QSize wholePoints_;
    QBuffer buffer_;
    QPdfWriter writer_;
    QPainter paper_;
    QTransform toPaper_;
    std::optional<QRectF> clip_;
    std::pair<QGlyphRun, QPointF> announced_;
    QHash<QString, QHash<quint32, quint32>> plainSigns_;
};

PdfDevice::PdfDevice(QSizeF points, int dotsPerInch)
    : engine_(std::make_unique<Engine>(points, dotsPerInch)) {}

PdfDevice::~PdfDevice() = default;

void PdfDevice::newPage() {
    engine_->writer().newPage();
}

QByteArray PdfDevice::document() const {
    return engine_->document();
}

QPaintEngine* PdfDevice::paintEngine() const {
    return engine_.get();
}

int PdfDevice::metric(PaintDeviceMetric which) const {
    const QPdfWriter& writer = engine_->writer();
    switch (which) {
    case PdmWidth:
        return writer.width();
    case PdmHeight:
        return writer.height();
    case PdmDepth:
        return writer.depth();
    case PdmDevicePixelRatio:
        return 1;
    case PdmDevicePixelRatioScaled:
        return static_cast<int>(devicePixelRatioFScale());
    default:
        return writer.resolution();
    }
}

} // namespace kernelscope
