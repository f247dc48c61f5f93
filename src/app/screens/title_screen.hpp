#pragma once

#include "app/play/household.hpp"
#include "app/screens/places.hpp"
#include "app/widgets/host.hpp"
#include "app/widgets/label.hpp"

namespace nevasca::app {

class TitleScreen : public Layer {
public:
    /// `unfinished` is the game that "Continue" returns to.
    TitleScreen(Household& household, std::optional<io::Match> unfinished, const Navigate& go);

protected:
    void arrange() override;
    void reword() override;

private:
    std::optional<io::Match> unfinished_;
    QWidget* backdrop_;
    QWidget* logo_;
    Label* tagline_;
    Panel* menu_;
    std::vector<std::pair<Place, Button*>> ways_;
    Label* credits_;
};

} // namespace nevasca::app
