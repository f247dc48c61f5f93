#include "app/widgets/piece.hpp"

#include "app/look/shapes.hpp"
#include "app/widgets/host.hpp"

#include <QKeyEvent>
#include <QPainter>

namespace nevasca::app {

Piece::Piece() {
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QAbstractButton::clicked, this, &Piece::act);
    connect(this, &QAbstractButton::toggled, this, &Piece::act); // a screen reader's way to choose
}

void Piece::setChosen(bool chosen) {
    const QSignalBlocker notAnAction{this};
    setCheckable(true);
    setChecked(chosen);
}

Piece* Piece::onClick(std::function<void()> action) {
    action_ = std::move(action);
    return this;
}

void Piece::setRefusal(const QString& refusal) {
    if (refusal != refusal_) {
        change(refusal_, refusal);
        setCursor(usable() ? Qt::PointingHandCursor : Qt::ArrowCursor);
        describe();
    }
}

void Piece::setPreview(const Preview& preview) {
    if (preview != preview_) {
        preview_ = preview;
        describe();
    }
}

void Piece::describe() {
    QStringList sentences{preview_.note, refusal_};
    if (preview_.subject) {
        const rules::Pack& pack = *preview_.pack->rules;
        sentences.prepend(sortOf(pack, *preview_.subject) + ". " +
                          explanationOf(pack, *preview_.subject));
    }
    setAccessibleDescription(sentences.join(u' ').simplified());
    if (Host* host = Host::of(this)) {
        host->peek().follow(this);
    }
}

void Piece::act() {
    Host* host = Host::of(this);
    if (host == nullptr || !isVisible()) {
        return;
    }
    if (!usable() || (!command_ && !action_)) {
        host->peek().showNow(this);
        host->announce(accessibleDescription());
        return;
    }
    host->peek().dismiss();
    if (!command_) {
        std::function{action_}(); // a copy, because an action may replace itself
        return;
    }
    for (QWidget* above = parentWidget(); above != nullptr; above = above->parentWidget()) {
        if (auto* sink = dynamic_cast<CommandSink*>(above)) {
            sink->request(rules::Command{*command_});
            return;
        }
    }
}

bool Piece::event(QEvent* event) {
    Host* host = Host::of(this);
    switch (host != nullptr ? event->type() : QEvent::None) {
    case QEvent::Enter:
        host->peek().showSoon(this);
        repaintAfresh();
        break;
    case QEvent::FocusIn:
        if (host->usesKeyboard() &&
            static_cast<QFocusEvent*>(event)->reason() == Qt::TabFocusReason) {
            host->peek().showSoon(this);
        }
        break;
    case QEvent::Leave:
    case QEvent::FocusOut:
    case QEvent::Hide:
        host->peek().forget(this);
        repaintAfresh();
        break;
    case QEvent::LanguageChange: describe(); [[fallthrough]];
    case QEvent::EnabledChange: repaintAfresh(); break;
    default: break;
    }
    return QAbstractButton::event(event);
}

void Piece::paintEvent(QPaintEvent* /*event*/) {
    const QPixmap& picture =
        painted_.of(this, [this](QPainter& fresh, const QRectF& box) { paint(fresh, box); });
    QPainter painter{this};
    painter.drawPixmap(0, isDown() && usable() ? 1 : 0, picture);
    if (showsFocus(this)) {
        paintFocus(painter, beginDesign(painter, this));
    }
}

void Piece::paintFocus(QPainter& painter, const QRectF& box) { drawFocusRing(painter, box, 11); }

void Piece::keyPressEvent(QKeyEvent* event) { event->ignore(); } // the Host handles every key

void drawFocusRing(QPainter& painter, const QRectF& box, double radius) {
    strokeBox(painter, box, radius, colour::night, 5);
    strokeBox(painter, box, radius, Qt::white, 3);
}

} // namespace nevasca::app
