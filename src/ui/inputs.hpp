#pragma once

#include <QLineEdit>
#include <QSlider>

namespace nevasca::ui {

class TextField : public QLineEdit {
public:
    /// At the scale of its sheet.
    TextField(const QString& name, const QWidget* sheet);
};

/// A slider whose handle jumps straight to where it is pressed.
class Slider : public QSlider {
public:
    explicit Slider(int maximum);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
};

} // namespace nevasca::ui
