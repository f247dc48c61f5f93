#pragma once

// The translation contexts of the game's own words. A message's context tells a translator where
// it appears. Fill a sentence with a single arg() call: chained calls would expand a `%2` in a
// name.

#include <QCoreApplication>

namespace nevasca {

/// On cards, and about them.
struct CardText {
    Q_DECLARE_TR_FUNCTIONS(CardText)
};
/// Players, moves and endings, wherever they are named.
struct GameText {
    Q_DECLARE_TR_FUNCTIONS(GameText)
};
/// House rules: what a table changes in the printed rules.
struct HouseText {
    Q_DECLARE_TR_FUNCTIONS(HouseText)
};
struct LogText {
    Q_DECLARE_TR_FUNCTIONS(LogText)
};
struct HintText {
    Q_DECLARE_TR_FUNCTIONS(HintText)
};
/// The middle of the table, which everyone reads.
struct StageText {
    Q_DECLARE_TR_FUNCTIONS(StageText)
};
/// Buttons that make a move, and why one cannot be made.
struct OfferText {
    Q_DECLARE_TR_FUNCTIONS(OfferText)
};
/// Cabins, decks and the hand bar that holds a hand.
struct TableText {
    Q_DECLARE_TR_FUNCTIONS(TableText)
};
/// Hands on phones: the page that a phone shows, and the sheet with the codes to scan.
struct PhoneText {
    Q_DECLARE_TR_FUNCTIONS(PhoneText)
};
/// The computers' characters, and what they say. A speech bubble holds about 30 letters.
struct NeighbourText {
    Q_DECLARE_TR_FUNCTIONS(NeighbourText)
};
struct LessonText {
    Q_DECLARE_TR_FUNCTIONS(LessonText)
};
struct RulebookText {
    Q_DECLARE_TR_FUNCTIONS(RulebookText)
};
/// The title screen, the menu, keys, settings and the command line.
struct MenuText {
    Q_DECLARE_TR_FUNCTIONS(MenuText)
};
struct SetupText {
    Q_DECLARE_TR_FUNCTIONS(SetupText)
};
/// Results, the review and the scoreboard.
struct ResultsText {
    Q_DECLARE_TR_FUNCTIONS(ResultsText)
};
/// Where players make their own cards.
struct WorkshopText {
    Q_DECLARE_TR_FUNCTIONS(WorkshopText)
};
/// Opening and saving games and packs.
struct FilesText {
    Q_DECLARE_TR_FUNCTIONS(FilesText)
};

} // namespace nevasca
