#pragma once

#include <QPixmap>
#include <QWidget>

namespace nevasca::app {

/// A scene that covers its whole area. It is too large for the shared cache, so it keeps its own.
class Backdrop : public QWidget {
public:
    explicit Backdrop(QString file);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString file_;
    QPixmap rendered_;
};

} // namespace nevasca::app
