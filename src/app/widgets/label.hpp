#pragma once

#include "app/look/text.hpp"
#include "app/widgets/kept_picture.hpp"

#include <QLabel>

namespace nevasca::app {

/// A Label in the title face keeps this margin at each side, for the tail of a J.
inline constexpr double titleOverhang = 3;

/// The box for such a Label whose text is to fill `text`, and so line up with its neighbours.
constexpr QRectF withOverhang(const QRectF& text) {
    return text.adjusted(-titleOverhang, 0, titleOverhang, 0);
}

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
