#pragma once

#include "app/widgets/sheet.hpp"
#include "storage/scoreboard.hpp"

namespace nevasca::app {

class ScoreboardSheet : public Sheet {
public:
    explicit ScoreboardSheet(const storage::Folders& folders);
};

} // namespace nevasca::app
