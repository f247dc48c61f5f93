#include "ui/tooltip.hpp"

#include "ui/shapes.hpp"
#include "ui/text.hpp"

#include <QVariant>

namespace nevasca::ui {
namespace {

constexpr const char* confinesProperty = "confinesTooltips";
constexpr double tipMargin = 12;

struct TipLayout {
    struct Paragraph {
        QString text;
        TextStyle style;
        QRectF box{};
    };

    QRectF limits;
    QRectF picture{};
    std::vector<Paragraph> paragraphs{};
    QSizeF size{};
};

QRectF limitsFor(const QWidget* widget) {
    while (!widget->isWindow() && !widget->property(confinesProperty).toBool()) {
        widget = widget->parentWidget();
    }
    return inset(boundsOf(widget), 6);
}

TipLayout layOutTip(const Control& control) {
    const Explanation& about = control.explanation();
    TipLayout tip{limitsFor(&control)};
    tip.paragraphs = {
        {about.title, style::heading.in(colour::ink).aligned(toTopLeft)},
        {about.subtitle, style::label.in(colour::brown).aligned(toTopLeft)},
        {about.text, style::body.in(colour::ink).aligned(toTopLeft)},
        {control.refusal().value_or(""), style::strong.in(colour::red).aligned(toTopLeft)}};
    std::erase_if(tip.paragraphs, [](const auto& each) { return each.text.isEmpty(); });

    const double tallest = tip.limits.height() - 2 * tipMargin;
    const bool isCramped = tallest < 300; // too short to include the picture
    if (about.picture && !isCramped) {
        tip.picture = {tipMargin, tipMargin, 182, 246};
    }
    double width = 0;
    for (const auto& each : tip.paragraphs) {
        width = std::clamp(textWidth(each.text, each.style) + 2, width,
                           (isCramped ? 300 : 280) * textGrowth());
    }
    const double left = tip.picture.right() + tipMargin;
    double bottom = tipMargin - 4;
    for (auto& each : tip.paragraphs) {
        each.box = {left, bottom + 4, width, textHeight(each.text, width, each.style)};
        bottom = each.box.bottom();
    }
    const double squeeze = std::min(1.0, (tallest + tipMargin) / bottom);
    for (auto& each : tip.paragraphs) {
        each.box = QTransform::fromScale(1, squeeze).mapRect(each.box);
    }
    tip.size = {left + width + tipMargin,
                std::max(bottom * squeeze, tip.picture.bottom()) + tipMargin};
    return tip;
}

} // namespace

Tooltip::Tooltip(Panel& window) : QWidget(&window), window_(window) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    delay_.setSingleShot(true);
    delay_.setInterval(550);
    connect(&delay_, &QTimer::timeout, this, &Tooltip::present);
}

void Tooltip::confineTo(QWidget& area, bool confined) {
    area.setProperty(confinesProperty, confined);
}

void Tooltip::showSoon(const Control* control) {
    if (control == control_ && isVisible()) {
        return;
    }
    dismiss();
    control_ = control;
    delay_.start();
}

void Tooltip::showNow(const Control* control) {
    control_ = control;
    present();
}

void Tooltip::follow(const Control* control) {
    if (control == control_ && isVisible()) {
        present();
    }
}

void Tooltip::forget(const Control* control) {
    if (control == control_) {
        dismiss();
    }
}

void Tooltip::dismiss() {
    control_ = nullptr;
    delay_.stop();
    hide();
}

void Tooltip::present() {
    const TipLayout tip = control_ && control_->isVisible() ? layOutTip(*control_) : TipLayout{};
    if (tip.paragraphs.empty()) {
        dismiss();
        return;
    }
    const QRectF target = boundsOf(control_);
    QRectF box = around(target.center(), tip.size);
    box.moveBottom(target.top() - 6);
    if (box.top() < tip.limits.top()) {
        box.moveTop(target.bottom() + 6);
    }
    if (box.bottom() > tip.limits.bottom()) { // no room above or below: aside, to hide the least
        box.moveBottomRight(tip.limits.bottomRight());
        box.moveLeft(box.left() > target.right() ? box.left() : tip.limits.left());
    }
    box.moveLeft(
        std::max(tip.limits.left(), std::min(box.left(), tip.limits.right() - box.width())));
    window_.place(this, box);
    raise();
    show();
    update();
}

void Tooltip::paintEvent(QPaintEvent* /*event*/) {
    if (!control_) {
        return;
    }
    QPainter painter{this};
    const QRectF box = beginDesign(painter, this);
    const TipLayout tip = layOutTip(*control_);
    fillBox(painter, box, 14, colour::cream);
    strokeBox(painter, box, 14, colour::wood, 2.5);
    if (tip.picture.isValid()) {
        control_->explanation().picture(painter, tip.picture);
    }
    for (const auto& each : tip.paragraphs) {
        drawText(painter, each.box, each.text, each.style);
    }
}

} // namespace nevasca::ui
