#include "ui/views/gram/gram_picture.h"

#include "core/text/number_text.h"
#include "ui/paint/markers.h"
#include "ui/style/theme.h"

#include <numeric>

namespace kernelscope {

namespace {

constexpr std::size_t mostNumbered = 12;
constexpr int shades = 255;

// From the paper through violet for positive values, and through green for negative ones: neither is a
// class's colour.
QColor heatColour(const Theme& theme, double share) {
    const Theme::Ramp& ramp = share < 0 ? theme.negativeHeat : theme.positiveHeat;
    const double size = std::abs(share);
    return size < 0.6 ? theme::mixed(theme.paper, ramp.middle, size / 0.6)
                      : theme::mixed(ramp.middle, ramp.end, (size - 0.6) / 0.4);
}

std::array<QRgb, 2 * shades + 1> heatTable(const Theme& theme) {
    std::array<QRgb, 2 * shades + 1> colours{};
    for (std::size_t k = 0; k < colours.size(); ++k) {
        colours[k] = heatColour(theme, static_cast<double>(k) / shades - 1).rgb();
    }
    return colours;
}

Formula brief(double value, double largest) {
    if (largest >= 1e4 || largest < 0.1) {
        return math::decimal(roundedToDigits(value, 2));
    }
    const double unit = std::pow(10, std::floor(std::log10(1.001 * largest)) - 2);
    return math::decimal(std::round(value / std::clamp(unit, 0.01, 1.0)) * std::clamp(unit, 0.01, 1.0));
}

void paintBrackets(QPainter& painter, const Theme& theme, const QRectF& cells) {
    painter.setPen(QPen(theme.ink, 1.4));
    for (const auto& [x, inward] : {std::pair(cells.left() - 3, 5.0), {cells.right() + 3, -5.0}}) {
        painter.drawPolyline(QPolygonF{{x + inward, cells.top() - 2},
                                       {x, cells.top() - 2},
                                       {x, cells.bottom() + 2},
                                       {x + inward, cells.bottom() + 2}});
    }
}

} // namespace

GramPicture::GramPicture(RunPointer run, GramKind kind, GramOrder order, const Theme& theme,
                         const Monitor& monitor)
    : run_(std::move(run)), kind_(kind), ordering_(order), theme_(theme), order_(run_->set->size()) {
    std::iota(order_.begin(), order_.end(), 0);
    if (order == GramOrder::Class) {
        std::ranges::stable_sort(order_, {},
                                 [this](std::size_t i) { return run_->scene.data.points()[i].classIndex; });
    }
    const auto whole = sceneMatrix(run_->scene);
    matrix_ = whole->subset(order_);
    if (run_->rules.task == Task::Components) {
        const auto n = static_cast<double>(order_.size());
        means_ = whole->times(std::vector(order_.size(), 1 / n), Precision::Double, monitor);
        means_.resize(order_.size());
        meanOfAll_ = std::reduce(means_.begin(), means_.end()) / n;
    }
    makeHeatMap(monitor);
}

double GramPicture::sign(std::size_t row) const {
    return kind_ == GramKind::Folded ? run_->set->labels[order_[row]] : 1;
}

bool GramPicture::showsClasses() const {
    return run_->scene.data.hasLabels() && run_->rules.task != Task::Regression;
}

double GramPicture::entry(std::size_t row, std::size_t column) const {
    const double taken = centring(order_[row], order_[column]);
    return sign(row) * sign(column) * snapToZero(matrix_->at(row, column) - taken, std::abs(taken)) + 0.0;
}

// Past `mostHeatCells` points, a pixel is the mean of a block of entries.
void GramPicture::makeHeatMap(const Monitor& monitor) {
    const std::size_t n = order_.size();
    const std::size_t side = std::min(n, mostHeatCells);
    std::vector<std::size_t> block(n);
    std::vector<double> weight(n);
    std::vector<double> counts(side);
    for (std::size_t i = 0; i < n; ++i) {
        block[i] = i * side / n;
        ++counts[block[i]];
    }
    for (std::size_t i = 0; i < n; ++i) {
        weight[i] = sign(i) / counts[block[i]];
    }
    std::vector<float> means(side * side);
    std::vector<double> row(matrix_->paddedSize());
    const double unit = std::max(wholePower(std::ranges::max(matrix_->sizes()), 2), leastDivisor);
    for (std::size_t i = 0; i < n; ++i) {
        monitor.throwIfCancelled();
        matrix_->row(i, isCentred() ? Precision::Double : Precision::Rough, row);
        for (std::size_t j = 0; isCentred() && j < n; ++j) {
            row[j] -= centring(order_[i], order_[j]);
        }
        float* line = &means[block[i] * side];
        const double own = weight[i] / unit;
        for (std::size_t j = 0; j < n; ++j) {
            line[block[j]] += static_cast<float>(own * weight[j] * row[j]);
        }
    }
    float low = 0;
    float high = 0;
    for (const float mean : means) {
        low = std::min(low, mean);
        high = std::max(high, mean);
    }
    range_ = {unit * low, unit * high};
    // A matrix of zeros must still give a scale that fits a float.
    constexpr float leastRange = 1e-30F;
    const float scale = shades / std::max({high, -low, leastRange});
    heat_ = QImage(static_cast<int>(side), static_cast<int>(side), QImage::Format_RGB32);
    std::ranges::transform(
        means, reinterpret_cast<QRgb*>(heat_.bits()), [scale, table = heatTable(theme_)](float mean) {
            return table[static_cast<std::size_t>(static_cast<int>(shades + 0.5F + scale * mean))];
        });
}

void GramPicture::paint(ViewPainter& out, double mostSide) const {
    if (order_.size() > mostNumbered || !paintNumbers(out, mostSide)) {
        paintHeatMap(out, mostSide);
    }
}

// The numbers are rounded where all their digits would need small type.
GramPicture::Numbers GramPicture::written(double cellWidth, bool isLarge) const {
    const int largestType = isLarge ? (order_.size() <= 3 ? 40 : 30) : 22;
    const std::size_t n = order_.size();
    const double largest = std::max(range_.high, -range_.low);
    std::vector<Formula> entries(n * n);
    int size = 0;
    bool rounded = false;
    for (const bool shorten : {false, true}) {
        if (size >= (isLarge ? 16 : 12)) {
            break;
        }
        double widest = 1;
        std::vector<Formula*> all(entries.size());
        for (std::size_t k = 0; k < entries.size(); ++k) {
            entries[k] = shorten ? brief(entry(k / n, k % n), largest) : math::number(entry(k / n, k % n));
            all[k] = &entries[k];
        }
        math::unifyNumbers(all);
        for (const Formula& written : entries) {
            widest = std::max(widest, Typeset(written, largestType).size().width());
        }
        rounded = shorten;
        size = std::min(largestType, static_cast<int>(largestType * 0.88 * cellWidth / widest));
    }
    return {std::move(entries), size, rounded};
}

// False if the numbers would be too small to read.
bool GramPicture::paintNumbers(ViewPainter& out, double mostSide) const {
    constexpr double margin = 38;

    const int leastType = out.inHall() ? hallTextSize : 9;
    const std::size_t n = order_.size();
    const double cellWidth = std::min((out.width() - margin - 6) / static_cast<double>(n),
                                      out.isBrief() ? (n <= 3 ? 200.0 : 116.0) : 84.0);
    const double largest = std::max(range_.high, -range_.low);

    auto [entries, size, isRounded] = written(cellWidth, out.isBrief());
    const bool rounded = isRounded;
    const auto remark = [rounded](ViewPainter& on) {
        if (rounded) {
            on.prose(on.isBrief() ? tr("Rounded.") : tr("Rounded to fit. Point at a cell for its digits."),
                     on.theme().muted);
        }
    };
    mostSide -= out.isBrief() && rounded ? out.room() - out.roomAbove(remark) : 0;
    const double cellHeight = std::min({cellWidth, out.isBrief() ? infinity : 2.1 * size + 4,
                                        (mostSide - (out.isBrief() ? 32 : 24)) / static_cast<double>(n)});
    if (size < leastType || (out.inHall() && cellHeight < 16)) {
        return false;
    }
    size = std::min(size, static_cast<int>((out.isBrief() ? 0.8 : 1) * cellHeight));
    const double height = cellHeight * static_cast<double>(n);
    const QRectF area = out.take(out.isBrief() ? mostSide : 24 + height + 8);
    QRectF cells(0, area.center().y() + 8 - height / 2, cellWidth * static_cast<double>(n), height);
    cells.moveLeft(std::max(area.left() + margin, area.center().x() - cells.width() / 2));
    const auto centre = [&](std::size_t row, std::size_t column) {
        return cells.topLeft() + QPointF((static_cast<double>(column) + 0.5) * cellWidth,
                                         (static_cast<double>(row) + 0.5) * cellHeight);
    };
    for (std::size_t i = 0; i < n; ++i) {
        Formula line;
        for (std::size_t j = 0; j < n; ++j) {
            QRectF cell(0, 0, cellWidth - 1, cellHeight - 1);
            cell.moveCenter(centre(i, j));
            out.painter().fillRect(
                cell, theme::mixed(out.theme().paper, heatColour(out.theme(), entry(i, j) < 0 ? -0.6 : 0.6),
                                   0.3 * std::abs(entry(i, j)) / std::max(largest, leastDivisor)));
            out.label(entries[i * n + j], cell.center(), size);
            line += math::text(j == 0 ? "" : " ") + entries[i * n + j];
        }
        out.note(line);
        out.label(math::pointNumber(order_[i]), {centre(i, i).x(), cells.top() - 13}, 14, out.theme().muted);
        out.label(math::pointNumber(order_[i]), {cells.left() - 15, centre(i, i).y()}, 14, out.theme().muted);
        if (showsClasses()) {
            paintShape(out.painter(), out.theme(), {cells.left() - 31, centre(i, i).y()},
                       run_->scene.data.points()[order_[i]].classIndex, 5.5);
        }
    }
    paintBrackets(out.painter(), out.theme(), cells);
    link(out, cells);
    remark(out);
    return true;
}

void GramPicture::paintHeatMap(ViewPainter& out, double mostSide) const {
    constexpr double band = 9;
    const bool hasBar = out.isBrief() && mostSide >= 90;
    const double beside = hasBar ? colourBar().width() : 0;
    const double side =
        std::floor(std::min(out.width() - beside, mostSide - (out.isBrief() ? 4 : 22)) - band - 1);
    const QRectF area = out.take(out.isBrief() ? mostSide : side + band + 4);
    const QRectF cells(std::floor(area.center().x() - (side + beside - band) / 2),
                       std::floor(area.center().y() - (side - band) / 2 - 2), side, side);
    QPainter& painter = out.painter();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, heat_.width() > side * out.page().pixelRatio());
    // A reader of vector files would blur the cells of a small image.
    const int grown = out.page().isVector() ? 1200 / heat_.width() * heat_.width() : heat_.width();
    painter.drawImage(cells, heat_.scaled(grown, grown));
    const double unit = side / static_cast<double>(order_.size());
    const auto classAt = [this](std::size_t row) {
        return run_->scene.data.points()[order_[row]].classIndex;
    };
    for (std::size_t start = 0, end = 1; showsClasses() && start < order_.size(); ++end) {
        if (end == order_.size() || classAt(end) != classAt(start)) {
            const double from = unit * static_cast<double>(start);
            const double extent = unit * static_cast<double>(end - start);
            painter.fillRect(QRectF(cells.left() + from, cells.top() - band, extent, 6),
                             out.theme().classColour(classAt(start)));
            painter.fillRect(QRectF(cells.left() - band, cells.top() + from, 6, extent),
                             out.theme().classColour(classAt(start)));
            start = end;
        }
    }
    painter.setPen(out.theme().track);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(cells);
    painter.setRenderHint(QPainter::Antialiasing);
    link(out, cells);
    if (hasBar) {
        colourBar().paint(out, cells);
    } else if (!out.isBrief()) {
        paintScale(out);
    }
    out.prose(order_.size() <= mostNumbered ? tr("Enlarge the view to read the numbers.") : QString());
}

ColourBar GramPicture::colourBar() const {
    const double largest = std::max({range_.high, -range_.low, leastDivisor});
    ColourBar bar{[this, largest](double share) {
                      return heatColour(theme_, std::lerp(range_.low, range_.high, share) / largest);
                  },
                  {{0, toQString(decimalText(roundedToDigits(range_.low, 2)))},
                   {1, toQString(decimalText(roundedToDigits(range_.high, 2)))}}};
    if (const double zero = -range_.low / std::max(range_.high - range_.low, leastDivisor);
        zero > 0.25 && zero < 0.75) {
        bar.ticks.push_back({zero, "0"});
    }
    return bar;
}

void GramPicture::paintScale(ViewPainter& out) const {
    const QRectF line = out.take(22);
    const QRectF bar(line.center().x() - 55, line.top() + 5, 110, 9);
    const double largest = std::max({range_.high, -range_.low, leastDivisor});
    QImage ramp(110, 1, QImage::Format_RGB32);
    for (int x = 0; x < ramp.width(); ++x) {
        ramp.setPixelColor(x, 0,
                           heatColour(out.theme(), std::lerp(range_.low, range_.high, x / 109.0) / largest));
    }
    out.painter().drawImage(bar, ramp);
    for (const auto& [value, side] : {std::pair(range_.low, -1.0), {range_.high, 1.0}}) {
        const Formula number = math::decimal(value);
        out.label(number, bar.center() + QPointF(side * (61 + Typeset(number, 14).size().width() / 2), 0), 14,
                  out.theme().muted);
    }
}

// Outlines the row and column of each point in focus, and the cell that the card explains.
void GramPicture::link(ViewPainter& out, const QRectF& cells) const {
    const Dataset& dataset = run_->scene.data;
    const auto n = static_cast<double>(order_.size());
    const QSizeF unit = cells.size() / n;
    const auto rowOf = [&](PointId id) {
        return static_cast<double>(
            std::ranges::find(order_, id, [&](std::size_t i) { return dataset.points()[i].id; }) -
            order_.begin());
    };
    QPainter& painter = out.painter();
    painter.setBrush(Qt::NoBrush);
    const Focus& focus = out.state().focus;
    if (const auto point = focus.point(); point && focus.lit.size() != 2 && rowOf(*point) < n) {
        painter.setPen(QPen(out.theme().highlight, 1.5));
        painter.drawRect(
            QRectF(cells.left(), cells.top() + rowOf(*point) * unit.height(), cells.width(), unit.height()));
        painter.drawRect(
            QRectF(cells.left() + rowOf(*point) * unit.width(), cells.top(), unit.width(), cells.height()));
    }
    if (const auto pair = focus.pair(); pair && rowOf(pair->first) < n && rowOf(pair->second) < n) {
        QRectF cell({}, unit.expandedTo({7, 7}));
        cell.moveCenter(cells.topLeft() + QPointF((rowOf(pair->second) + 0.5) * unit.width(),
                                                  (rowOf(pair->first) + 0.5) * unit.height()));
        painter.setPen(QPen(out.theme().highlight, 2.5));
        painter.drawRect(cell);
    }
    out.addHotspot(cells, [run = run_, order = order_, cells, unit](QPointF at) {
        const auto idAt = [&](double offset) {
            return run->scene.data
                .points()[order[std::min(static_cast<std::size_t>(offset), order.size() - 1)]]
                .id;
        };
        return Pointed{
            {idAt((at.y() - cells.top()) / unit.height()), idAt((at.x() - cells.left()) / unit.width())}};
    });
}

} // namespace kernelscope
