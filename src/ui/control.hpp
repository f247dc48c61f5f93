#pragma once

#include "ui/paint_cache.hpp"

#include <QAbstractButton>
#include <QBasicTimer>

#include <functional>
#include <optional>

namespace nevasca::ui {

/// What appears beside a control that is pointed at, or pressed for long.
struct Explanation {
    QString text{};
    QString title{};
    QString subtitle{};
    std::function<void(QPainter&, const QRectF&)> picture{};
};

/// The base of every interactive widget. As a button it gives screen readers a name, a focus and a
/// way to press it. One that cannot be used stays enabled, so that a click on it can say why not.
class Control : public QAbstractButton {
public:
    Control();

    /// With no callback, a click shows the explanation.
    void onClick(std::function<void()> action) { action_ = std::move(action); }
    void setRefusal(const std::optional<QString>& refusal);
    void setExplanation(Explanation explanation);
    /// Marks one of several options.
    void setChosen(bool chosen);
    /// Tab skips it, though the arrow keys still reach it.
    void setMinor(bool minor) { setFocusPolicy(minor ? Qt::ClickFocus : Qt::StrongFocus); }

    const std::optional<QString>& refusal() const { return refusal_; }
    bool usable() const { return !refusal_; }
    const Explanation& explanation() const { return explanation_; }
    /// A part with no text in it, where something may be drawn that points at the control.
    virtual QRectF blankPart(const QRectF& box) const { return box; }

    /// Every press of a quick burst counts, and not only the first.
    bool takesBursts = false;
    /// The mouse does not click it: the window reports it as held instead.
    bool isForHolding = false;
    /// Names the kind of move that a press makes in a game; empty if a stray press does no harm.
    QString moveName;

protected:
    /// The result is cached until something that is set through change() differs.
    virtual void paint(QPainter& painter, const QRectF& box) = 0;
    virtual void paintFocus(QPainter& painter, const QRectF& box) const;

    template <class Value>
    void change(Value& member, const Value& value) {
        if (member != value) {
            member = value;
            repaintAfresh();
        }
    }
    void repaintAfresh() { painted_.discard(this); }
    /// The mouse is over a control that would do something.
    bool invites() const;
    /// The press under way has become something else, such as a drag.
    void cancelPress();

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void checkStateSet() override { repaintAfresh(); }
    void nextCheckState() override {} // a click does not toggle it: its owner sets the state

private:
    void act();
    void describe();

    std::function<void()> action_;
    std::optional<QString> refusal_;
    Explanation explanation_;
    QBasicTimer longPress_;
    bool pressIsCancelled_ = false;
    PaintCache painted_;
};

} // namespace nevasca::ui
