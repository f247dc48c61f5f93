#pragma once

// All that a key, a menu or a button on the bar can ask for. The help page is made from it too.

#include "ui/button.hpp"

namespace nevasca::window {

enum class MenuOption : std::uint8_t {
    DrawCabin,
    DrawFood,
    DrawSpecial,
    Hand,
    Roll,
    Special,
    EndTurn,
    Hint,
    Undo,
    Redo,
    Log,
    Menu,
    Continue,
    Settings,
    Players,
    UsePhones,
    SaveAs,
    OpenGame,
    Replay,
    Review,
    Rematch,
    EndTryOut,
    Scoreboard,
    NewGame,
    PlayComputer,
    Lesson,
    Workshop,
    Rules,
    Mute,
    FullScreen,
    Title,
    Quit,
};

/// The menus that list an option.
enum class Menus : std::uint8_t { None, Game, GameAndLesson };

struct MenuEntry {
    MenuOption option;
    QString label;
    QString icon{};
    std::vector<QKeyCombination> keys{};
    Menus menus = Menus::None;
    QString help{}; ///< if the label does not say enough
};

/// In the current language, and the order of the menu.
std::vector<MenuEntry> allMenuOptions();
MenuEntry entryOf(MenuOption option);
std::optional<MenuOption> menuOptionFor(QKeyCombination key);

using RunMenuOption = std::function<void(MenuOption)>;
/// A new button that runs the menu option.
ui::Button* buttonFor(MenuOption option, const RunMenuOption& run);

} // namespace nevasca::window
