#pragma once

#include "app/play/scene.hpp"
#include "app/widgets/button.hpp"
#include "app/widgets/label.hpp"
#include "app/widgets/panel.hpp"

namespace nevasca::app {

/// What lies in place of a hidden hand: its backs, whose it is, and the way to see it.
class Cover : public Panel {
public:
    explicit Cover(std::function<void()> reveal);

    void display(const Scene& scene);
    /// It takes the focus in a hand-over, so that a key pressed too often shows nothing.
    QWidget* headline() const { return headline_; }
    Button* revealButton() const { return reveal_; }

protected:
    void arrange() override;
    void paint(QPainter& painter, const QRectF& box) override;

private:
    Label* headline_;
    Label* advice_;
    Button* reveal_;
    rules::Seat owner_ = 0;
    rules::PerDeck<std::uint16_t> backs_;
};

} // namespace nevasca::app
