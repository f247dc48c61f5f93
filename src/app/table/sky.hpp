#pragma once

#include "app/look/flurry.hpp"

#include <QPixmap>
#include <QVariantAnimation>
#include <QWidget>

namespace nevasca::app {

/// The air above the table, where cards fly and snow falls. Clicks pass through it, and once the
/// snow has settled it does nothing at all.
class Sky : public QWidget {
public:
    struct Flyer {
        QPixmap picture;
        QRectF from;
        QRectF to;
        bool turnsOver = false;
    };

    Sky();

    void setFlyers(std::vector<Flyer> flyers);
    /// From 0 to 1.
    void fly(double progress);

    /// Replaces what is falling. `areas` are in design units.
    void release(const Flurry& flurry, const std::vector<QRectF>& areas);
    void settle();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF placeOf(const Flyer& flyer) const;
    void updateFlyers();
    void updateFlurry();
    void updateArea(const QRectF& area);

    std::vector<Flyer> flyers_;
    double progress_ = 0;
    Flurry flurry_;
    std::vector<QRectF> areas_;
    QVariantAnimation falling_;
};

} // namespace nevasca::app
