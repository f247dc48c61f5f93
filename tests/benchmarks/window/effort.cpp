#include "effort.hpp"

#include "window/driver.hpp"
#include "window/positions.hpp"

#include <cstdio>

namespace nevasca::test {
namespace {

using play::Request;

void clickHere(Driver& driver, Qt::MouseButton button) {
    driver.wait(Driver::aWhile);
    driver.setButton(button, true);
    driver.wait(40);
    driver.setButton(button, false);
    settle();
}

/// Where the command's card must be dropped to give it, if there is such a place.
const QWidget* dropFor(const Driver& driver, const rules::Command& command) {
    const play::Scene& scene = driver.scene();
    const auto offers = scene.offers();
    const window::Board& board = driver.screen().table().board();
    std::vector<play::Spot> targets = scene.find(command)->targets;
    std::ranges::reverse(targets); // the stage is nearest
    for (const play::Spot& spot : targets) {
        const auto claims = std::ranges::count_if(offers, [&](const play::Offer* offer) {
            return std::ranges::count(offer->targets, spot) > 0 &&
                   cardOf(std::get<rules::Command>(offer->action)) == cardOf(command);
        });
        if (claims == 1) {
            return spot.area == play::Spot::Stage ? board.stage().plate() : board.widgetAt(spot);
        }
    }
    return nullptr;
}

/// As a person who knows the table would: always at the middle of the thing, but without moving
/// when the pointer is on the strip already, and with the right button for the hand.
void give(Driver& driver, const rules::Command& command, bool drags) {
    for (const std::size_t before = driver.moves();
         driver.moves() == before || driver.scene().state == play::State::Throwing;) {
        const play::Action next = driver.scene().nextToward(command).value();
        const QWidget* target =
            drags && std::holds_alternative<play::Pick>(next) ? dropFor(driver, command) : nullptr;
        if (next == play::Action{Request::ShowHand}) {
            clickHere(driver, Qt::RightButton);
        } else if (next == play::Action{Request::Throw} &&
                   driver.strip().contains(driver.pointer())) {
            clickHere(driver, Qt::LeftButton);
        } else if (target != nullptr) {
            driver.drag(driver.controlFor(next), target);
        } else {
            driver.click(next);
        }
    }
}

} // namespace

void measureEffort() {
    constexpr int seeds = 5;
    for (const auto& [drags, byThemselves] :
         {std::pair{true, true}, {true, false}, {false, true}, {false, false}}) {
        for (const int players : {2, 4}) {
            Driver driver;
            driver.window().resize(1920, 1080);
            driver.preferences().set(&storage::Settings::diceRollThemselves, byThemselves);
            double turns = 0;
            for (int seed = 1; seed <= seeds; ++seed) {
                const io::Match played = playedMatch(players, seed);
                driver.start(played);
                for (const rules::Move& move : played.game.record().moves) {
                    give(driver, move.command, drags);
                    turns += std::holds_alternative<rules::EndTurn>(move.command) ? 1 : 0;
                }
            }
            std::printf("%d players, cards %s, dice %s: %.1f presses and %.0f pixels a turn, over "
                        "%.0f turns\n",
                        players, drags ? "dragged" : "clicked",
                        byThemselves ? "roll themselves" : "thrown", driver.presses / turns,
                        driver.travel / turns, turns);
 std::fflush(stdout);
        }
    }
}

} // namespace nevasca::test
