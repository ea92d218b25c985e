#pragma once

#include "core/homework/roster.h"
#include "ui/export/pdf_device.h"
#include "ui/homework/paper_flow.h"

#include <QPainter>
#include <deque>

namespace kernelscope {

/// A PDF of A4 pages, in which each page says whose it is. It keeps the layout of one student only.
class PaperBooklet {
public:
    static constexpr double textWidth = 990;

    /// `footnote` stands at the foot of every page.
    explicit PaperBooklet(QString footnote);

    /// Lays the blocks out from the top of a new page. All pages of the student before must have been
    /// painted.
    void add(const Student& student, const QString& title, const PaperBlocks& blocks);
    /// The student's pages can now be counted, and so painted.
    void endStudent() { pageCount_ = pages_.size(); }

    bool hasPageToPaint() const { return pageCount_ > 0; }
    void paintPage();
    void endPainting() { painter_.end(); }

    /// Once the painting has ended, on any thread.
    QByteArray document() const { return device_.document(); }

private:
    struct LaidOutPage {
        PaperBlock head;
        PaperBlock body;
    };

    QString footnote_;
    PdfDevice device_;
    QPainter painter_;
    std::deque<LaidOutPage> pages_;
    std::size_t pageCount_ = 0; ///< of the student who is being painted
};

/// False if the name or the id has a letter that no installed font can print.
bool isPrintable(const Student& student);

} // namespace kernelscope
