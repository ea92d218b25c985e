#include "ui/panels/section.h"

#include "ui/widgets/controls.h"

#include <QVBoxLayout>

namespace kernelscope {

Section::Section(const QString& title, const QString& moreTip)
    : more_(makeButton(ButtonRole::Link, tr("More…"), moreTip)), column_(new QVBoxLayout(this)) {
    setObjectName("section");
    column_->setContentsMargins(16, 12, 16, 12);
    column_->setSpacing(9);
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(LabelRole::Heading, title), 1);
    heading->addWidget(more_);
    column_->addLayout(heading);
}

void Section::addToHeading(QWidget* widget) {
    auto* heading = static_cast<QHBoxLayout*>(column_->itemAt(0));
    heading->insertWidget(1, widget);
    heading->insertSpacing(2, 4);
}

} // namespace kernelscope
