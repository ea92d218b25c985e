#pragma once

#include "core/io/open_file.h"
#include "ui/session/latest_job_runner.h"
#include "ui/widgets/notice.h"

#include <QObject>

namespace kernelscope {

class Session;

/// The table that the points came from: says how it was read, and lets the user read it in another way.
class TableActions : public QObject {
    Q_OBJECT

public:
    TableActions(Session& session, QWidget& window);

    /// Says what was guessed or left out, and keeps a table for other choices. `name` is the file's.
    void adopt(const OpenedFile& opened, const QString& name);
    /// The points are no longer the table's.
    void forget();
    bool hasTable() const { return !readings_.empty(); }

    /// Opens the dialog at the present choice. Another choice can be undone.
    void chooseAgain();

    bool isIdle() const { return reader_.isIdle(); }

signals:
    void failed(const QString& sentence);
    void informed(const QString& sentence, const std::vector<Notice::Action>& actions);

private:
    struct KeptReading {
        std::shared_ptr<const TableSource> table;
        ColumnChoice choice;
        std::array<std::string, 2> axisNames;
        std::size_t size = 0;
        Vec2 firstPlace;
        ItemKind kind = ItemKind::Point;

        bool gave(const Dataset& data) const;
    };

    const KeptReading& current() const { return readings_[current_]; }
    void followUndo();
    void keep(const OpenedFile& opened);
    void tellAbout(const OpenedFile& opened);
    void offerColumns(std::size_t axis, QPoint where);
    void readColumn(std::size_t axis, std::optional<std::size_t> column);
    void replacePoints(const OpenedFile& opened);

    Session& session_;
    QWidget& window_;
    QString name_;
    std::vector<KeptReading> readings_; ///< all that were chosen, since an undo can bring any of them back
    std::size_t current_ = 0;
    LatestJobRunner reader_{
        [this](const QString& cause) { emit failed(tr("Nothing was changed: %1").arg(cause)); }};
};

} // namespace kernelscope
