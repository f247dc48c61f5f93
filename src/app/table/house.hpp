#pragma once

#include "app/play/scene.hpp"
#include "app/widgets/piece.hpp"

namespace nevasca::app {

inline constexpr QSizeF cabinSize{376, 236};
inline constexpr QRectF pantryArea{28, 77, 320, 52};
inline constexpr QRectF shelfArea{25, 136, 326, 52};
inline constexpr QRectF ledgerArea{24, 193, 328, 30};

/// The building itself, under a cabin's cards. A click on it attacks.
class House : public Piece {
public:
    void display(const Scene& scene, rules::Seat seat);

protected:
    void paint(QPainter& painter, const QRectF& box) override;

private:
    struct Look {
        rules::Seat seat = 0;
        QString name;
        QString score;
        QString ribbon;
        bool decides = false;
        bool isTarget = false;
        bool hasWon = false;
        bool hasFire = false;

        bool operator==(const Look&) const = default;
    };

    void paintWalls(QPainter& painter) const;
    void paintRoof(QPainter& painter) const;

    Look look_;
};

/// A number with a symbol: a free place and its difficulty, or a figure under the shelf.
class Gauge : public Piece {
public:
    enum class Form : std::uint8_t { Plate, Slot, Figure, Back };

    struct Look {
        Form form = Form::Figure;
        QString symbol;
        QString text;
        bool onLight = false;

        bool operator==(const Look&) const = default;
    };

    Gauge() { setMinor(true); }
    void display(const Look& look, const QString& meaning);

protected:
    void paint(QPainter& painter, const QRectF& box) override;

private:
    Look look_;
};

} // namespace nevasca::app
