#include "ui/export/svg_device.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainterPath>
#include <QXmlStreamWriter>

namespace kernelscope {

namespace {

constexpr int dotsPerInch = 96;

QString svgNumber(double value) {
    return QString::number(value, 'g', 6);
}

QString pathData(const QPainterPath& path) {
    QString text;
    QPointF start;
    for (int k = 0; k < path.elementCount(); ++k) {
        const QPainterPath::Element element = path.elementAt(k);
        start = element.isMoveTo() ? QPointF(element) : start;
        text += element.isMoveTo() ? 'M' : (element.isLineTo() ? 'L' : (element.isCurveTo() ? 'C' : ' '));
        text += svgNumber(element.x) + ',' + svgNumber(element.y);
        if (!element.isMoveTo() && QPointF(element) == start &&
            (k + 1 == path.elementCount() || path.elementAt(k + 1).isMoveTo())) {
            text += 'Z';
        }
    }
    return text;
}

} // namespace

class SvgDevice::Engine final : public QPaintEngine {
public:
    Engine(QSize size, std::optional<QSizeF> centimetres)
        : QPaintEngine(AllFeatures), size_(size), centimetres_(centimetres) {
        xml_.setAutoFormatting(true);
    }

    const QByteArray& bytes() const { return bytes_; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {} // each element asks the painter

    bool begin(QPaintDevice* /*device*/) override {
        xml_.writeStartDocument();
        xml_.writeStartElement("svg");
        xml_.writeDefaultNamespace("http://www.w3.org/2000/svg");
        xml_.writeNamespace("http://www.w3.org/1999/xlink", "xlink");
        if (centimetres_) {
            xml_.writeAttribute("width", svgNumber(centimetres_->width()) + "cm");
            xml_.writeAttribute("height", svgNumber(centimetres_->height()) + "cm");
        } else {
            writeSize(QRect({}, size_));
        }
        xml_.writeAttribute("viewBox", QString("0 0 %1 %2").arg(size_.width()).arg(size_.height()));
        xml_.writeStartElement("g");
        return true;
    }

    bool end() override {
        xml_.writeEndDocument();
        return true;
    }

    void drawPath(const QPainterPath& path) override { writePath(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode) {
            path.closeSubpath();
        }
        writePath(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& source) override {
        drawImage(target, pixmap.toImage(), source, Qt::AutoColor);
    }

    void drawImage(const QRectF& target, const QImage& image, const QRectF& source,
                   Qt::ImageConversionFlags /*flags*/) override {
        QBuffer png;
        image.copy(source.toRect()).save(&png, "PNG");
        open("image");
        writeSize(target);
        xml_.writeAttribute("preserveAspectRatio", "none");
        xml_.writeAttribute("xlink:href", "data:image/png;base64," + png.data().toBase64());
        xml_.writeEndElement();
    }

    void drawTextItem(const QPointF& origin, const QTextItem& item) override {
        QString text = item.text();
        if (text.isEmpty()) {
            QPaintEngine::drawTextItem(origin, item);
            return;
        }
        text.removeIf([](QChar c) { return c < ' ' || c.unicode() >= 0xFFFE; }); // XML has no place for them
        open("text");
        xml_.writeAttribute("x", svgNumber(origin.x()));
        xml_.writeAttribute("y", svgNumber(origin.y()));
        xml_.writeAttribute("textLength", svgNumber(item.width()));
        xml_.writeAttribute("font-family", "Inter, Helvetica, Arial, sans-serif");
        xml_.writeAttribute("font-size", svgNumber(item.font().pixelSize()));
        xml_.writeAttribute("font-weight", svgNumber(item.font().weight()));
        xml_.writeAttribute("xml:space", "preserve");
        writeColour("fill", painter()->pen().color());
        xml_.writeCharacters(text);
        xml_.writeEndElement();
    }

private:
    // Every clip in this program is an upright rectangle.
    void open(const QString& element) {
        const QTransform toPage = painter()->combinedTransform();
        const QRectF clip =
            painter()->hasClipping() ? toPage.mapRect(painter()->clipBoundingRect()) : QRect({}, size_);
        if (clip != clip_) {
            clip_ = clip;
            const QString id = "clip" + QString::number(++clips_);
            xml_.writeEndElement();
            xml_.writeStartElement("clipPath");
            xml_.writeAttribute("id", id);
            xml_.writeEmptyElement("rect");
            writeSize(clip);
            xml_.writeEndElement();
            xml_.writeStartElement("g");
            xml_.writeAttribute("clip-path", "url(#" + id + ")");
        }
        xml_.writeStartElement(element);
        if (!toPage.isIdentity()) {
            QStringList entries;
            for (const double entry :
                 {toPage.m11(), toPage.m12(), toPage.m21(), toPage.m22(), toPage.dx(), toPage.dy()}) {
                entries << svgNumber(entry);
            }
            xml_.writeAttribute("transform", "matrix(" + entries.join(' ') + ")");
        }
    }

    void writeSize(const QRectF& rect) {
        for (const auto& [name, value] : {std::pair("x", rect.x()),
                                          {"y", rect.y()},
                                          {"width", rect.width()},
                                          {"height", rect.height()}}) {
            xml_.writeAttribute(name, svgNumber(value));
        }
    }

    void writeColour(const QString& role, const QColor& colour) {
        xml_.writeAttribute(role, colour.name());
        if (colour.alpha() < 255) {
            xml_.writeAttribute(role + "-opacity", svgNumber(colour.alphaF()));
        }
    }

    void writePath(const QPainterPath& path, const QBrush& brush) {
        const QPen pen = painter()->pen();
        if (path.isEmpty() || (brush.style() == Qt::NoBrush && pen.style() == Qt::NoPen)) {
            return;
        }
        open("path");
        if (brush.style() == Qt::NoBrush) {
            xml_.writeAttribute("fill", "none");
        } else {
            writeColour("fill", brush.color());
        }
        if (pen.style() != Qt::NoPen) {
            const double width = pen.widthF() > 0 ? pen.widthF() : 1;
            writeColour("stroke", pen.color());
            xml_.writeAttribute("stroke-width", svgNumber(width));
            xml_.writeAttribute("stroke-linecap", pen.capStyle() == Qt::RoundCap
                                                      ? "round"
                                                      : (pen.capStyle() == Qt::FlatCap ? "butt" : "square"));
            xml_.writeAttribute("stroke-linejoin", pen.joinStyle() == Qt::MiterJoin ? "miter" : "round");
            QStringList dashes;
            for (const double length : pen.dashPattern()) {
                dashes << svgNumber(length * width);
            }
            if (!dashes.isEmpty()) {
                xml_.writeAttribute("stroke-dasharray", dashes.join(' '));
            }
        }
        xml_.writeAttribute("d", pathData(path));
        xml_.writeEndElement();
    }

    QSize size_;
    std::optional<QSizeF> centimetres_;
    QByteArray bytes_;
    QXmlStreamWriter xml_{&bytes_};
    QRectF clip_;
    int clips_ = 0;
};

SvgDevice::SvgDevice(QSize size, std::optional<QSizeF> centimetres)
    : size_(size), engine_(std::make_unique<Engine>(size, centimetres)) {}

SvgDevice::~SvgDevice() = default;

QByteArray SvgDevice::document() const {
    return engine_->bytes();
}

QPaintEngine* SvgDevice::paintEngine() const {
    return engine_.get();
}

int SvgDevice::metric(PaintDeviceMetric which) const {
    switch (which) {
    case PdmWidth:
        return size_.width();
    case PdmHeight:
        return size_.height();
    case PdmWidthMM:
        return qRound(size_.width() * 25.4 / dotsPerInch);
    case PdmHeightMM:
        return qRound(size_.height() * 25.4 / dotsPerInch);
    case PdmDepth:
        return 32;
    case PdmNumColors:
        return 1 << 24;
    case PdmDevicePixelRatio:
        return 1;
    case PdmDevicePixelRatioScaled:
        return static_cast<int>(devicePixelRatioFScale());
    default:
        return dotsPerInch;
    }
}

} // namespace kernelscope
