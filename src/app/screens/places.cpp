#include "app/screens/places.hpp"

#include "io/tr.hpp"

namespace nevasca::app {

QString nameOf(Place place) {
    switch (place) {
    case Place::Continue: return Tr::tr("Continue");
    case Place::NewGame: return Tr::tr("New game");
    case Place::Lesson: return Tr::tr("Learn to play");
    case Place::SavedGames: return Tr::tr("Open a game");
    case Place::SaveAs: return Tr::tr("Save as…");
    case Place::Players: return Tr::tr("Players and hands");
    case Place::Replay: return Tr::tr("Replay");
    case Place::Rules: return Tr::tr("Rules");
    case Place::Scoreboard: return Tr::tr("Scoreboard");
    case Place::Settings: return Tr::tr("Settings");
    case Place::Title: return Tr::tr("Title screen");
    case Place::Quit: return Tr::tr("Quit");
    }
    Q_UNREACHABLE();
}

Button* addWayTo(Place place, Panel& panel, const QRectF& box, const Navigate& go) {
    auto* button = panel.add<Button>(box, nameOf(place));
    button->onClick([=] { go(place); });
    return button;
}

} // namespace nevasca::app
