#pragma once

#include "app/screens/table_screen.hpp"

#include <QTimer>

namespace nevasca::app {

class OpenHand;
class Slider;

/// Steps or scrubs through a game. Hands are shown only if the game is finished.
class ReplayScreen : public TableScreen {
    Q_OBJECT

public:
    ReplayScreen(Household& household, io::Match match, std::size_t moment);

    bool escape() override;
    QWidget* firstFocus() override { return next_; }

signals:
    void left();

protected:
    void refresh() override;
    void arrange() override;

private:
    Button* addControl(const char* name, const QRectF& box, std::function<void()> action);
    void stepForwards();
    void setPlaying(bool playing);
    void displayHands(const Scene& scene);
    std::size_t moment() const;

    io::Match match_;
    Panel* strip_;
    Button* previous_;
    Button* playPause_;
    Button* next_;
    Slider* slider_;
    Label* position_;
    Label* note_;
    std::vector<OpenHand*> hands_;
    Button* log_;
    Button* back_;
    QTimer autoplay_;
    bool playing_ = false;
};

} // namespace nevasca::app
