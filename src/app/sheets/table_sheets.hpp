#pragma once

// The table's menu, and the part of the set-up that can change in mid-game.

#include "app/screens/places.hpp"
#include "app/sheets/form.hpp"

namespace nevasca::app {

class MenuSheet : public Sheet {
public:
    MenuSheet(const std::vector<Place>& places, const Navigate& go);
};

class PlayersSheet : public Form {
public:
    PlayersSheet(io::Company company, const std::function<void(const io::Company&)>& changed);

private:
    io::Company company_;
};

} // namespace nevasca::app
