#pragma once

#include "app/widgets/sheet.hpp"
#include "home/scoreboard.hpp"

namespace nevasca::app {

class ScoreboardSheet : public Sheet {
public:
    explicit ScoreboardSheet(const home::Folders& folders);
};

} // namespace nevasca::app
