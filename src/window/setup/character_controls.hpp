#pragma once

#include "ui/control.hpp"

#include <nevasca/io/match.hpp>

namespace nevasca::window {

/// A computer's portrait over its role. A click on it leads to the choice of another.
class CharacterButton : public ui::Control {
public:
    /// It is hidden for a person. `player` has a settled name.
    void display(const io::Player& player);
    QSize sizeHint() const override;

protected:
    void paint(QPainter& painter, const QRectF& box) override;

private:
    std::optional<bots::Character> character_;
};

/// One of the characters, or none, with all that there is to know before choosing.
class CharacterCard : public ui::Control {
public:
    explicit CharacterCard(std::optional<bots::Character> character);
    QSize sizeHint() const override;

protected:
    void paint(QPainter& painter, const QRectF& box) override;

private:
    std::optional<bots::Character> character_;
};

} // namespace nevasca::window
