#include "ui/window/table_actions.h"

#include "core/data/column_profile.h"
#include "core/learners/data_scale.h"
#include "ui/session/session.h"
#include "ui/widgets/controls.h"
#include "ui/window/import_dialog.h"

#include <QMenu>

#include <algorithm>

namespace kernelscope {

namespace {

// A class that was made positive, or set against the rest, stays so on other axes.
Dataset withClassesOf(const Dataset& before, Dataset now) {
    const std::optional<ClassIndex> last = now.classCalled(before.classes().back());
    if (last && before.classes().size() == 2 && now.hasManyClasses() &&
        !now.classCalled(before.classes().front())) {
        now.setAgainstRest(*last);
    } else if (last && before.chosenPositive()) {
        now.makePositive(*last);
    }
    return now;
}

} // namespace

TableActions::TableActions(Session& session, QWidget& window) : session_(session), window_(window) {
    connect(&session.document(), &Document::replaced, this, &TableActions::forget);
    connect(&session.document(), &Document::changed, this, &TableActions::followUndo);
    connect(&session, &Session::axisTitleClicked, this, &TableActions::offerColumns);
}

void TableActions::adopt(const OpenedFile& opened, const QString& name) {
    forget();
    name_ = name;
    keep(opened);
    tellAbout(opened);
}

void TableActions::forget() {
    readings_.clear();
    session_.setAxisMenus(false);
}

void TableActions::keep(const OpenedFile& opened) {
    if (opened.table && opened.reading && opened.reading->columnCount > 0) {
        const Dataset& data = opened.scene.data;
        current_ = readings_.size();
        readings_.push_back({opened.table, opened.reading->choice, data.axisNames(), data.size(),
                             data.size() > 0 ? data.points().front().position : Vec2{}, data.kind()});
        session_.setAxisMenus(!data.hasItems());
    }
}

bool TableActions::KeptReading::gave(const Dataset& data) const {
    return data.kind() == kind && data.axisNames() == axisNames && data.size() == size &&
           (size == 0 || data.scaling() || data.points().front().position == firstPlace);
}

// An undo can bring back the points of an earlier choice, which lie elsewhere.
void TableActions::followUndo() {
    const Dataset& data = session_.document().scene().data;
    if (!hasTable() || current().gave(data)) {
        return;
    }
    auto found =
        std::ranges::find_if(readings_, [&data](const KeptReading& reading) { return reading.gave(data); });
    if (found == readings_.end() && data.axisNames() != current().axisNames) {
        found = std::ranges::find(readings_, data.axisNames(), &KeptReading::axisNames);
    }
    if (found != readings_.end()) {
        current_ = static_cast<std::size_t>(found - readings_.begin());
        session_.setAxisMenus(!data.hasItems());
        session_.fitCamera();
    }
}

void TableActions::tellAbout(const OpenedFile& opened) {
    QStringList sentences;
    std::vector<Notice::Action> actions;
    if (opened.reading && !opened.reading->sentence.empty()) {
        sentences << toQString(opened.reading->sentence);
    }
    std::ranges::transform(opened.notes, std::back_inserter(sentences), toQString);
    const bool hasGuessed = !sentences.isEmpty();
    if (opened.reading && session_.document().scene().data.hasUnequalRanges()) {
        sentences << tr(
            "The ranges of the axes are very unequal, so a kernel sees little of the narrow one.");
        actions.push_back({tr("Standardise"), [this] { session_.document().setStandardised(true); }});
    }
    if (hasGuessed && hasTable()) {
        actions.push_back({tr("Choose Columns…"), [this] { chooseAgain(); }});
    }
    if (!sentences.isEmpty()) {
        emit informed(sentences.join(' '), actions);
    }
}

void TableActions::chooseAgain() {
    if (!hasTable()) {
        return;
    }
    ImportDialog dialog(*current().table, current().choice, name_, &window_);
    if (dialog.exec() == QDialog::Accepted) {
        replacePoints(dialog.opened().value_or(OpenedFile()));
    }
}

void TableActions::offerColumns(std::size_t axis, QPoint where) {
    constexpr int mostItems = 24;
    if (!hasTable()) {
        return;
    }
    const Cells& cells = *current().table->contents.cells();
    const ColumnChoice choice = current().choice;
    auto* menu = new QMenu(&window_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const QString& title, std::optional<std::size_t> column) {
        QAction* item = menu->addAction(title, this, [this, axis, column] { readColumn(axis, column); });
        item->setCheckable(true);
        item->setChecked(column == (axis == 0 ? choice.x1 : choice.x2));
    };
    for (std::size_t column = 0; column < cells.columns() && menu->actions().size() < mostItems; ++column) {
        if (column != choice.label && profileOf(cells, column).numeric) {
            add(menuText(toQString(columnTitle(cells, column))), column);
        }
    }
    if (axis == 1) {
        add(tr("None: on a line"), std::nullopt);
    }
    menu->addSeparator();
    menu->addAction(tr("Choose Columns…"), this, &TableActions::chooseAgain);
    menu->popup(where);
}

// The column of the other axis changes places with this one's.
void TableActions::readColumn(std::size_t axis, std::optional<std::size_t> column) {
    if (!hasTable()) {
        return;
    }
    ColumnChoice choice = current().choice;
    std::array<std::optional<std::size_t>, 2> axes{choice.x1, choice.x2};
    if (column == axes[1 - axis]) {
        axes[1 - axis] = axes[axis];
    }
    axes[axis] = column;
    choice.x1 = axes[0].value_or(choice.x1);
    choice.x2 = axes[1] == choice.x1 ? std::nullopt : axes[1];
    const auto work = [this, table = current().table, choice](LatestJobRunner::Job& job) {
        job.post([this, opened = table->contents.open(table->options, choice)] { replacePoints(opened); });
    };
    reader_.submit(work, LatestJobRunner::Urgency::Replace);
}

void TableActions::replacePoints(const OpenedFile& opened) {
    session_.selection().select(std::nullopt);
    session_.document().editComparison(tr("Choose Columns"), [&opened](Comparison& comparison) {
        const bool wasStandardised = comparison.scene.data.isStandardised();
        const ItemKind kind = opened.scene.data.kind();
        releaseWidths(comparison);
        if (kind == ItemKind::Gaussian && comparison.scene.data.kind() != kind) {
            comparison.scene.kernel = usualKernel(kind);
        }
        comparison.scene.data = withClassesOf(comparison.scene.data, opened.scene.data);
        comparison.scene.data.setStandardised(wasStandardised &&
                                              (kind == ItemKind::Point || kind == ItemKind::Vector));
        suitWidth(comparison.scene);
    });
    session_.views().setProbe(std::nullopt);
    session_.fitCamera();
    keep(opened);
    tellAbout(opened);
}

} // namespace kernelscope
