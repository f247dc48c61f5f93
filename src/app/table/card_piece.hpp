#pragma once

#include "app/play/scene.hpp"
#include "app/widgets/piece.hpp"

namespace nevasca::app {

/// A face-up card, or a stack of its copies, wherever it lies.
class CardPiece : public Piece {
public:
    enum class Form : std::uint8_t { Card, Token, Plate };

    struct Look {
        io::SharedPack pack;
        Subject subject;
        Form form = Form::Card;
        int copies = 1;
        int flipped = 0;
        QString tag{};
        bool lit = false;    ///< it can be used now
        bool picked = false; ///< for a Card

        bool operator==(const Look&) const = default;
    };

    void display(const Look& look, const QString& note = {});
    const Look& look() const { return look_; }

protected:
    void paint(QPainter& painter, const QRectF& box) override;
    void paintFocus(QPainter& painter, const QRectF& box) override;

private:
    void paintCard(QPainter& painter, const QRectF& box);
    void paintTags(QPainter& painter, const QRectF& box) const;
    void paintToken(QPainter& painter, const QRectF& box);

    Look look_;
};

/// Makes `piece` give `command`, or say why it cannot.
void offer(Piece& piece, const Scene& scene, const rules::Command& command);

} // namespace nevasca::app
