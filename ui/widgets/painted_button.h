#pragma once

#include <QAbstractButton>

#include <functional>

namespace kernelscope {

/// A button whose face is a drawing.
class PaintedButton : public QAbstractButton {
    Q_OBJECT

public:
    using Face = std::function<void(QPainter&, const PaintedButton&)>;

    PaintedButton(const QString& name, const QString& tip, Face face);

    /// Not `text`, in which & would mark a shortcut.
    QString name() const { return accessibleName(); }
    void setName(const QString& name);

    /// The usual plate of paper, outlined by the button's state.
    void paintPlate(QPainter& painter, const QRectF& rect) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Face face_;
};

} // namespace kernelscope
