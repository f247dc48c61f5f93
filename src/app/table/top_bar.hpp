#pragma once

#include "app/table/card_piece.hpp"
#include "app/widgets/button.hpp"
#include "app/widgets/label.hpp"
#include "app/widgets/panel.hpp"

namespace nevasca::app {

/// The round, the weather so far, and the screen's buttons.
class TopBar : public Panel {
public:
    static constexpr double thickness = 54;

    TopBar();

    /// From left to right.
    Button* addButton(const char* name, QKeyCombination key, std::function<void()> action);
    void display(const Scene& scene);
    QWidget* currentWeather() const { return weather_.back(); }

protected:
    void arrange() override;
    void paint(QPainter& painter, const QRectF& box) override;

private:
    Label* title_;
    std::vector<CardPiece*> weather_;
    int round_ = 0;
    int rounds_ = 0;
    Label* name_;
    Label* effect_;
    std::vector<Button*> buttons_;
};

} // namespace nevasca::app
