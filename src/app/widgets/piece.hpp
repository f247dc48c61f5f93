#pragma once

#include "app/widgets/kept_picture.hpp"
#include "app/words/card_text.hpp"

#include <nevasca/rules/command.hpp>

#include <QAbstractButton>

#include <functional>
#include <optional>

namespace nevasca::app {

/// What appears beside a piece that is pointed at.
struct Preview {
    io::SharedPack pack{};
    std::optional<Subject> subject{}; ///< shown in large
    QString note{};

    bool operator==(const Preview&) const = default;
};

/// The ancestor that receives the commands which pieces offer.
class CommandSink {
public:
    virtual ~CommandSink() = default;
    virtual void request(const rules::Command& command) = 0;
};

/// Anything that can be touched. As a button it has a name, a focus and an action for screen
/// readers. One that cannot be used stays enabled, so that a click on it can say why not.
class Piece : public QAbstractButton {
public:
    Piece();

    Piece* onClick(std::function<void()> action);
    /// A click gives this command, in place of the action.
    void setCommand(const std::optional<rules::Command>& command) { command_ = command; }
    /// Why it cannot be used; empty if it can.
    void setRefusal(const QString& refusal);
    void setPreview(const Preview& preview);
    void setKey(QKeyCombination key) { key_ = key; }
    /// Whether every click of a burst counts, and not only the first.
    void setRepeatable(bool repeatable) { repeatable_ = repeatable; }
    /// Marks one of several options.
    void setChosen(bool chosen);
    /// Tab skips it, though the arrow keys still reach it.
    void setMinor(bool minor) { setFocusPolicy(minor ? Qt::ClickFocus : Qt::StrongFocus); }

    const std::optional<rules::Command>& command() const { return command_; }
    const QString& refusal() const { return refusal_; }
    bool usable() const { return refusal_.isEmpty(); }
    const Preview& preview() const { return preview_; }
    QKeyCombination key() const { return key_; }
    bool repeatable() const { return repeatable_; }

protected:
    /// The result is kept until something that is set through change() differs.
    virtual void paint(QPainter& painter, const QRectF& box) = 0;
    virtual void paintFocus(QPainter& painter, const QRectF& box);

    template <class Value>
    void change(Value& member, const Value& value) {
        if (member != value) {
            member = value;
            repaintAfresh();
        }
    }
    void repaintAfresh() { painted_.discard(this); }
    /// The mouse is over a piece that would do something.
    bool invites() const { return underMouse() && usable() && isEnabled(); }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void checkStateSet() override { repaintAfresh(); }
    void nextCheckState() override {} // owners set it from the truth

private:
    void act();
    void describe();

    std::function<void()> action_;
    std::optional<rules::Command> command_;
    QString refusal_;
    Preview preview_;
    QKeyCombination key_;
    bool repeatable_ = false;
    KeptPicture painted_;
};

void drawFocusRing(QPainter& painter, const QRectF& box, double radius);

} // namespace nevasca::app
