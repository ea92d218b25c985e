#pragma once

#include "core/params/catalog.h"

#include <QFrame>

#include <map>

class QPushButton;
class QVBoxLayout;

namespace kernelscope {

/// A part of the control column: a heading, "More…", and a column of controls.
class Section : public QFrame {
    Q_OBJECT

protected:
    Section(const QString& title, const QString& moreTip);

    QPushButton* more() const { return more_; }
    QVBoxLayout* column() const { return column_; }
    /// Before "More…".
    void addToHeading(QWidget* widget);

private:
    QPushButton* more_;
    QVBoxLayout* column_;
};

/// The settings that each entry of a catalog last had, so that switching away and back loses nothing.
template <class Type>
class Remembered {
public:
    void keep(const Chosen<Type>& chosen) { known_.insert_or_assign(&chosen.type(), chosen); }
    Chosen<Type> recall(const Type& type) const {
        const auto found = known_.find(&type);
        return found == known_.end() ? Chosen<Type>(type) : found->second;
    }

private:
    std::map<const Type*, Chosen<Type>> known_;
};

} // namespace kernelscope
