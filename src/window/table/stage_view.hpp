#pragma once

#include "window/table/side_view.hpp"

namespace nevasca::window {

class Meter;
class StagePlate;

/// The middle of the table: what is happening, for everyone to watch.
class StageView : public ui::Panel {
public:
    /// It is at least 318 units high, and uses any more that it is given.
    static constexpr double breadth = 488;

    explicit StageView(Binder& binder);

    void display(const play::Scene& scene, const QString& prompt);
    /// For the beat on show. At 0 or 1, all is at rest.
    void animate(double progress);

    /// For the stage, a die or a bonus.
    QWidget* widgetAt(const play::Spot& spot) const;
    /// It takes the focus when there is nothing that a stray key may press.
    QWidget* plate() const;

private:
    void displayWords(const play::Scene& scene, const QString& prompt);
    void displayCard(const play::Scene& scene);
    void displaySides(const play::Scene& scene);

    Binder& binder_;
    StagePlate* plate_;
    ui::Label* title_;
    ui::Label* text_;
    ui::Label* newsHeading_;
    ui::Label* news_;
    ui::Label* stakes_;
    ui::Label* prompt_;
    ItemView* card_;
    Meter* meter_;
    ui::Drawing* curtain_;
    std::vector<SideView*> sides_;
};

} // namespace nevasca::window
