#pragma once

#include "art/flurry.hpp"

#include <QPixmap>
#include <QVariantAnimation>
#include <QWidget>

namespace nevasca::window {

/// What is drawn over the whole table: flying cards, a flurry, a dragged card, a pointing arrow.
/// All places are in the window's design units. It repaints only what moves.
class AnimationLayer : public QWidget {
public:
    struct Flyer {
        QPixmap picture;
        QRectF from;
        QRectF to;
        bool turnsOver = false;
    };

    /// A ring around something, with an arrow in a part of it.
    struct Mark {
        QRectF ring{};
        QRectF arrow{};
        bool operator==(const Mark&) const = default;
    };

    AnimationLayer();

    void setFlyers(std::vector<Flyer> flyers);
    void fly(double progress);
    void release(const art::Flurry& flurry, const QRectF& area);
    void setMark(const Mark& mark);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF placeOf(const Flyer& flyer) const;
    QRect pixelsOf(const QRectF& area) const;
    void updateArea(const QRectF& area) { update(pixelsOf(area)); }

    std::vector<Flyer> flyers_;
    double progress_ = 0;
    art::Flurry flurry_;
    QRectF flurryArea_;
    QVariantAnimation falling_;
    Mark mark_;
};

} // namespace nevasca::window
