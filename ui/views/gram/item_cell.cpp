#include "ui/views/gram/item_cell.h"

#include "core/text/number_text.h"

namespace kernelscope {

using namespace math;

ItemCell::ItemCell(RunPointer run) : run_(std::move(run)) {
    if (const Dataset& data = run_->scene.data;
        data.kind() == ItemKind::String || data.kind() == ItemKind::Graph) {
        features_.emplace(run_->scene.kernel, data);
    }
}

void ItemCell::paint(ViewPainter& out, std::array<std::size_t, 2> cell, const Formula& value,
                     const ViewPainter::Part& matrix) const {
    const Dataset& data = run_->scene.data;
    std::vector<Formula> lines{value};
    std::array<Lighting, 2> lightings;
    const std::array items{data.points()[cell[0]].item, data.points()[cell[1]].item};
    const auto first = features_ ? features_->of(*items[0]) : std::nullopt;
    const auto second = features_ ? features_->of(*items[1]) : std::nullopt;
    if (first && second) {
        std::array<ItemFeatures::Vector, 2> phi;
        ItemFeatures::add(phi[0], *first, 1);
        ItemFeatures::add(phi[1], *second, 1);
        const ItemFeatures::Product product = ItemFeatures::product(*items[0], *first, phi[1]);
        lightings = {Lighting{product.shares, out.theme().accent},
                     Lighting{ItemFeatures::product(*items[1], *second, phi[0]).shares, out.theme().accent}};
        std::ranges::move(sumOf(product.terms), std::back_inserter(lines));
    } else if (features_) {
        lines.push_back(
            say(tr("The features are not listed: they are too many, or not all their letters are known.")));
    }
    // The card keeps its height from cell to cell, so that the matrix stays under the mouse.
    const auto card = [&](ViewPainter& on) { on.card(lines, features_ ? (on.isBrief() ? 92 : 112) : 0); };
    const auto below = [&](ViewPainter& on) {
        paintItemPair(on, data, cell, lightings);
        card(on);
    };
    if (!matrix) {
        below(out);
    } else if (!isDrawn(data.form())) {
        out.rows(std::max(out.roomAbove(below), 60.0) / out.room(), matrix, below);
    } else {
        const auto pair = [&](ViewPainter& on) {
            paintItemPair(on, data, cell, lightings, std::min(on.roomAbove(card), on.width()));
        };
        const double height = out.roomAbove(card);
        if (height > 0.6 * out.width()) {
            out.rows(0.44 * height / out.room(), matrix, pair);
        } else {
            out.columns(0.3, height, matrix,
                        [&](ViewPainter& on) { paintItemPair(on, data, cell, lightings, height); });
        }
        card(out);
    }
}

// The names come in the order of the terms.
std::vector<Formula> ItemCell::sumOf(const std::vector<ItemFeatures::Term>& terms) const {
    if (terms.empty()) {
        return {say(tr("They share no feature."))};
    }
    const std::size_t written = terms.size() <= 5 ? terms.size() : 4;
    Formula names = say(tr("They share "));
    Formula sum;
    AccurateSum rest;
    for (std::size_t k = 0; k < terms.size(); ++k) {
        if (k < written) {
            names += words(k == 0 ? "" : ";  ") + featureName(terms[k].name, run_->scene.data.kind());
            sum += op(k == 0 ? "=" : "+") + decimal(terms[k].first) + text("·") + decimal(terms[k].second);
        } else {
            rest.add(terms[k].first, terms[k].second);
        }
    }
    if (written < terms.size()) {
        const QString more = toQString(countText(terms.size() - written));
        names += say(tr(" and %1 more").arg(more));
        sum += op("+") + decimal(rest.value()) + say(tr(" from the other %1").arg(more));
    }
    return {sum, names};
}

} // namespace kernelscope
