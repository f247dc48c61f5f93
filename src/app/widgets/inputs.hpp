#pragma once

#include <QLineEdit>
#include <QSlider>

namespace nevasca::app {

class TextField : public QLineEdit {
public:
    TextField();

protected:
    void resizeEvent(QResizeEvent* event) override;
};

/// It goes straight to wherever it is pressed.
class Slider : public QSlider {
public:
    explicit Slider(int maximum);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
};

} // namespace nevasca::app
