#include "window/menu/menu_options.hpp"

#include "words/contexts.hpp"

#include <algorithm>

namespace nevasca::window {

std::vector<MenuEntry> allMenuOptions() {
    using enum MenuOption;
    using enum Menus;
    return {
        {DrawCabin, MenuText::tr("Draw from the Cabin deck"), {}, {Qt::Key_1}},
        {DrawFood, MenuText::tr("Draw from the Food deck"), {}, {Qt::Key_2}},
        {DrawSpecial, MenuText::tr("Draw from the Specials deck"), {}, {Qt::Key_3}},
        {Hand,
         MenuText::tr("Show or hide your hand (the right mouse button does too)"),
         {},
         {Qt::Key_H}},
        {Roll, MenuText::tr("Throw the dice"), {}, {Qt::Key_R}},
        {Special,
         MenuText::tr("Call for a Special: a Rune, a stronger attack, or saving the test"),
         {},
         {Qt::Key_S}},
        {EndTurn, MenuText::tr("End turn"), {}, {Qt::Key_E}},
        {Hint, MenuText::tr("Hint"), {}, {Qt::Key_T}},
        {Undo, MenuText::tr("Undo"), "undo", {Qt::CTRL | Qt::Key_Z}},
        {Redo,
         MenuText::tr("Redo"),
         "redo",
         {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}},
        //: The list of all that has happened in this game. Its button is narrow.
        {Log, MenuText::tr("Log"), "log", {Qt::Key_L}},
        {Menu,
         MenuText::tr("Menu"),
         "menu",
         {Qt::Key_Escape},
         None,
         MenuText::tr("Put a card back, close a page, or open the menu")},
        {Continue, MenuText::tr("Continue")},
        {Settings, MenuText::tr("Settings"), {}, {}, GameAndLesson},
        {Players, MenuText::tr("Players and hands"), {}, {}, Game},
        //: Let players hold their cards on their own phones
        {UsePhones, MenuText::tr("Use phones"), {}, {}, Game},
        {SaveAs, MenuText::tr("Save as…"), {}, {Qt::CTRL | Qt::Key_S}, Game},
        {OpenGame, MenuText::tr("Open a game"), {}, {Qt::CTRL | Qt::Key_O}, Game},
        //: Watch the game again, move by move
        {Replay, MenuText::tr("Replay"), {}, {}, Game},
        //: A noun: the study of how a game was won
        {Review, MenuText::tr("Review")},
        {Rematch, MenuText::tr("Rematch")},
        //: Stop trying a finished game again from one of its moments
        {EndTryOut, MenuText::tr("Back to the real game")},
        {Scoreboard, MenuText::tr("Scoreboard"), {}, {}, Game},
        {NewGame, MenuText::tr("New game"), {}, {}, Game},
        {PlayComputer, MenuText::tr("Play the computer")},
        {Lesson, MenuText::tr("Learn to play"), {}, {}, GameAndLesson},
        //: Where players make cards of their own
        {Workshop, MenuText::tr("Card workshop"), {}, {}, Game},
        {Rules, MenuText::tr("Rules"), "rules", {Qt::Key_F1}},
        {Mute, MenuText::tr("Turn the sound off or on"), {}, {Qt::Key_M}},
        {FullScreen, MenuText::tr("Full screen"), {}, {Qt::Key_F11}},
        {Title, MenuText::tr("Title screen"), {}, {}, GameAndLesson},
        {Quit, MenuText::tr("Quit"), {}, {Qt::CTRL | Qt::Key_Q}, GameAndLesson},
    };
}

MenuEntry entryOf(MenuOption option) {
    const std::vector<MenuEntry> all = allMenuOptions();
    return *std::ranges::find(all, option, &MenuEntry::option);
}

std::optional<MenuOption> menuOptionFor(QKeyCombination key) {
    for (const MenuEntry& entry : allMenuOptions()) {
        if (std::ranges::count(entry.keys, key) > 0) {
            return entry.option;
        }
    }
    return std::nullopt;
}

ui::Button* buttonFor(MenuOption option, const RunMenuOption& run) {
    const MenuEntry entry = entryOf(option);
    auto* button = new ui::Button{entry.label, [=] { run(option); }};
    button->setIconName(entry.icon);
    return button;
}

} // namespace nevasca::window
