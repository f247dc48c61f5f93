#include "app/table/sky.hpp"

#include "app/look/shapes.hpp"
#include "app/widgets/panel.hpp"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace nevasca::app {

Sky::Sky() {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    falling_.setStartValue(0.0);
    falling_.setEndValue(flurrySeconds);
    falling_.setDuration(qRound(flurrySeconds * 1000));
    connect(&falling_, &QVariantAnimation::valueChanged, this, &Sky::updateFlurry);
    connect(&falling_, &QVariantAnimation::stateChanged, this, &Sky::updateFlurry);
}

void Sky::setFlyers(std::vector<Flyer> flyers) {
    updateFlyers();
    flyers_ = std::move(flyers);
    progress_ = 0;
    updateFlyers();
}

void Sky::fly(double progress) {
    updateFlyers();
    progress_ = progress;
    updateFlyers();
}

void Sky::release(const Flurry& flurry, const std::vector<QRectF>& areas) {
    settle();
    flurry_ = flurry;
    areas_ = areas;
    falling_.start();
}

void Sky::settle() { falling_.stop(); }

QRectF Sky::placeOf(const Flyer& flyer) const {
    const double eased = progress_ * progress_ * (3 - 2 * progress_);
    const double arc = std::sin(progress_ * std::numbers::pi);
    const QPointF way = flyer.to.center() - flyer.from.center();
    const double width = std::lerp(flyer.from.width(), flyer.to.width(), eased) + 34 * arc;
    return around(flyer.from.center() + way * eased - QPointF{0, std::abs(way.x()) * 0.09 * arc},
                  QSizeF{flyer.picture.size()} * (width / flyer.picture.width()));
}

void Sky::updateArea(const QRectF& area) {
    const double unit = unitOf(this);
    update(QTransform::fromScale(unit, unit).mapRect(area).toAlignedRect());
}

void Sky::updateFlyers() {
    constexpr double roomToLean = 30;
    for (const Flyer& flyer : flyers_) {
        updateArea(inset(placeOf(flyer), -roomToLean));
    }
}

void Sky::updateFlurry() {
    for (const QRectF& area : areas_) {
        updateArea(area);
    }
}

void Sky::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    beginDesign(painter, this);
    if (falling_.state() == QAbstractAnimation::Running) {
        for (const QRectF& area : areas_) {
            drawFlurry(painter, area, flurry_, falling_.currentValue().toDouble());
        }
    }
    for (const Flyer& flyer : flyers_) {
        const QRectF box = placeOf(flyer);
        const double lean = flyer.to.center().x() < flyer.from.center().x() ? -9 : 9;
        painter.save();
        painter.translate(box.center());
        painter.rotate(lean * std::sin(progress_ * std::numbers::pi));
        if (flyer.turnsOver) {
            painter.scale(std::max(0.02, std::abs(std::cos(progress_ * std::numbers::pi))), 1);
        }
        painter.drawPixmap(around({}, box.size()), flyer.picture, flyer.picture.rect());
        painter.restore();
    }
}

} // namespace nevasca::app
