#pragma once

#include "app/widgets/button.hpp"
#include "app/widgets/panel.hpp"

namespace nevasca::app {

/// Where the menus lead. The title screen and the table's menu each offer some of them.
enum class Place : std::uint8_t {
    Continue,
    NewGame,
    Lesson,
    SavedGames,
    SaveAs,
    Players,
    Replay,
    Rules,
    Scoreboard,
    Settings,
    Title,
    Quit
};

using Navigate = std::function<void(Place)>;

QString nameOf(Place place);
/// A button that leads there.
Button* addWayTo(Place place, Panel& panel, const QRectF& box, const Navigate& go);

} // namespace nevasca::app
