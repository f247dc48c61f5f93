#include "window/table/animation_layer.hpp"

#include "ui/panel.hpp"
#include "ui/shapes.hpp"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace nevasca::window {

using namespace ui;

AnimationLayer::AnimationLayer() {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    falling_.setStartValue(0.0);
    falling_.setEndValue(art::flurrySeconds);
    falling_.setDuration(qRound(art::flurrySeconds * 1000));
    connect(&falling_, &QVariantAnimation::valueChanged, this, [this] { updateArea(flurryArea_); });
    connect(&falling_, &QVariantAnimation::finished, this, [this] { updateArea(flurryArea_); });
}

void AnimationLayer::setFlyers(std::vector<Flyer> flyers) {
    fly(0);
    flyers_ = std::move(flyers);
    fly(0);
}

void AnimationLayer::fly(double progress) {
    constexpr double roomToLean = 30;
    for (const double moment : {progress_, progress}) {
        progress_ = moment;
        for (const Flyer& flyer : flyers_) {
            updateArea(inset(placeOf(flyer), -roomToLean));
        }
    }
}

void AnimationLayer::release(const art::Flurry& flurry, const QRectF& area) {
    updateArea(flurryArea_);
    flurryArea_ = area;
    flurry_ = flurry;
    falling_.stop();
    falling_.start();
}

void AnimationLayer::setMark(const Mark& mark) {
    if (mark != mark_) {
        updateArea(inset(mark_.ring, -8));
        updateArea(inset(mark.ring, -8));
        mark_ = mark;
    }
}

QRectF AnimationLayer::placeOf(const Flyer& flyer) const {
    const double eased = progress_ * progress_ * (3 - 2 * progress_);
    const double arc = std::sin(progress_ * std::numbers::pi);
    const QPointF way = flyer.to.center() - flyer.from.center();
    const double width = std::lerp(flyer.from.width(), flyer.to.width(), eased) + 34 * arc;
    return around(flyer.from.center() + way * eased - QPointF{0, std::abs(way.x()) * 0.09 * arc},
                  QSizeF{flyer.picture.size()} * (width / flyer.picture.width()));
}

QRect AnimationLayer::pixelsOf(const QRectF& area) const {
    return QTransform::fromScale(unitOf(this), unitOf(this)).mapRect(area).toAlignedRect();
}

void AnimationLayer::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    beginDesign(painter, this);
    if (falling_.state() == QAbstractAnimation::Running) {
        drawFlurry(painter, flurryArea_, flurry_, falling_.currentValue().toDouble());
    }
    if (mark_.ring.isValid()) {
        strokeBox(painter, inset(mark_.ring, -4), 15, colour::night, 6);
        strokeBox(painter, inset(mark_.ring, -3), 14, colour::good, 4);
    }
    if (mark_.arrow.isValid()) {
        const QPolygonF arrow{{{0, 0.32},
                               {0.45, 0.32},
                               {0.45, 0.05},
                               {1, 0.5},
                               {0.45, 0.95},
                               {0.45, 0.68},
                               {0, 0.68}}};
        painter.setPen(QPen{colour::night, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
        painter.setBrush(colour::good);
        painter.drawPolygon(QTransform{mark_.arrow.width(), 0, 0, mark_.arrow.height(),
                                       mark_.arrow.left(), mark_.arrow.top()}
                                .map(arrow));
    }
    for (const Flyer& flyer : flyers_) {
        const QRectF box = placeOf(flyer);
        painter.save();
        painter.translate(box.center());
        painter.rotate((flyer.to.center().x() < flyer.from.center().x() ? -9 : 9) *
                       std::sin(progress_ * std::numbers::pi));
        if (flyer.turnsOver) {
            painter.scale(std::max(0.02, std::abs(std::cos(progress_ * std::numbers::pi))), 1);
        }
        painter.drawPixmap(around({}, box.size()), flyer.picture, flyer.picture.rect());
        painter.restore();
    }
}

} // namespace nevasca::window
