#pragma once

#include "app/look/text.hpp"
#include "app/widgets/kept_picture.hpp"

#include <QLabel>

namespace nevasca::app {

/// Plain text that fits itself to its box.
class Label : public QLabel {
public:
    explicit Label(const Line& line = {}, const TextStyle& style = {});

    void setLine(const Line& line);
    void setColour(const QColor& colour);

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    Line line_;
    TextStyle style_;
    KeptPicture painted_;
};

/// A built-in picture, as decoration.
class Picture : public QWidget {
public:
    explicit Picture(QString file, double cornerRadius);

    void setFile(const QString& file);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString file_;
    double cornerRadius_;
};

/// Whose something is.
class Seal : public QWidget {
public:
    explicit Seal(rules::Seat seat = 0) : seat_(seat) {}

    void setSeat(rules::Seat seat);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    rules::Seat seat_;
};

} // namespace nevasca::app
