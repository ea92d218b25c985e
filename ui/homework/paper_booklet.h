#pragma once

#include "core/homework/roster.h"
#include "ui/export/pdf_device.h"
#include "ui/homework/paper_flow.h"

#include <QPainter>
#include <vector>

namespace kernelscope {

/// A PDF of A4 pages, in which each page says whose it is. It keeps the layout of one student only.
class PaperBooklet {
public:
    static constexpr double textWidth = 990;

    /// `footnote` stands at the foot of every page.
    explicit PaperBooklet(QString footnote);

    /// Lays the blocks out from the top of a new page.
    void add(const Student& student, const QString& title, const PaperBlocks& blocks);
    /// Paints the student's pages, which can now be counted.
    void endStudent();
    /// The PDF. Nothing can be added after this.
    QByteArray finish();

private:
    struct LaidOutPage {
        PaperBlock head;
        PaperBlock body;
    };

    void paintPage(std::size_t index);

    QString footnote_;
    PdfDevice device_;
    QPainter painter_;
    std::vector<LaidOutPage> pages_;
};

/// False if the name or the id has a letter that no installed font can print.
bool isPrintable(const Student& student);

} // namespace kernelscope
