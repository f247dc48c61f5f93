#include "effort.hpp"

#include "support/positions.hpp"
#include "window/driver.hpp"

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

/// A card with one use is dragged straight up, until it is clear of the hand bar. Any other is
/// clicked.
std::optional<QPoint> dropFor(const Driver& driver, const rules::Command& command) {
    const play::Spot spot = driver.scene().find(command)->targets.back();
    const auto claims =
        std::ranges::count_if(driver.scene().offers(), [&](const play::Offer* offer) {
            return std::ranges::count(offer->targets, spot) > 0 &&
                   cardOf(std::get<rules::Command>(offer->gesture)) == cardOf(command);
        });
    if (claims > 1 || spot.area != play::Spot::Stage) {
        return std::nullopt;
    }
    const QPoint card = driver.reach(driver.controlFor(play::Pick{*cardOf(command)})).value();
    return QPoint{card.x(), driver.handBar().top() - 30};
}

/// As a person who knows the table would: always at the middle of the thing, but without moving
/// when the pointer is on the hand bar already, and with the right button for the hand.
void give(Driver& driver, const rules::Command& command, bool drags) {
    for (const std::size_t before = driver.moves();
         driver.moves() == before || driver.scene().state == play::State::Throwing;) {
        const play::Gesture next = driver.scene().nextToward(command).value();
        const auto target = drags && std::holds_alternative<play::Pick>(next)
                                ? dropFor(driver, command)
                                : std::nullopt;
        if (next == play::Gesture{Request::ShowHand}) {
            clickHere(driver, Qt::RightButton);
        } else if (next == play::Gesture{Request::Throw} &&
                   driver.handBar().contains(driver.pointer())) {
            clickHere(driver, Qt::LeftButton);
        } else if (target) {
            driver.drag(driver.controlFor(next), *target);
        } else {
            driver.click(next);
        }
    }
}

void measure(bots::Level level, bool drags, bool byThemselves) {
    Driver driver;
    driver.window().resize(1920, 1080);
    driver.window().setUpdatesEnabled(false); // nobody is looking
    driver.preferences().set(&storage::Settings::diceRollThemselves, byThemselves);
    double turns = 0;
    for (int game = 0; game < 10; ++game) {
        const io::Match played = playedMatch(game < 5 ? 2 : 4, 1 + game % 5, {}, level);
        driver.start(played);
        for (const rules::Move& move : played.game.record().moves) {
            give(driver, move.command, drags);
            turns += std::holds_alternative<rules::EndTurn>(move.command) ? 1 : 0;
        }
    }
    std::printf(
        "%s games, cards %s, dice %s: %.1f presses and %.0f pixels a turn, over %.0f turns\n",
        level == bots::Level::Normal ? "normal" : "random", drags ? "dragged" : "clicked",
        byThemselves ? "roll themselves" : "thrown", driver.presses / turns, driver.travel / turns,
        turns);
    std::fflush(stdout);
}

/// The time that the table takes is measured. The learner's time is reckoned from these.
void measureLesson() {
    constexpr double secondsForAWord = 60.0 / 200;
    constexpr double secondsForAPress = 1.5;
    Driver driver;
    driver.setSpeed(storage::Speed::Normal);
    driver.window().run(window::MenuOption::Lesson);
    const auto isWon = [&] { return driver.find("Repeat the lesson") != nullptr; };
    QStringList read;
    double watched = 0;
    while (true) {
        const int before = driver.now();
        driver.waitUntil([&] {
            if (!isWon() && !read.endsWith(driver.scene().lesson->text)) {
                read << driver.scene().lesson->text;
            }
            return isWon() || driver.scene().lesson->next;
        });
        watched += (driver.now() - before) / 1000.0;
        if (isWon()) {
            break;
        }
        driver.click(*driver.scene().lesson->next);
    }
    const auto words = static_cast<int>(read.join(u' ').count(u' ') + 1);
    std::printf("the lesson: %.0f s of show, %d words and %d presses, or %.1f minutes\n", watched,
                words, driver.presses,
                (watched + words * secondsForAWord + driver.presses * secondsForAPress) / 60);
}

} // namespace

void measureEffort() {
    measureLesson();
    for (const auto& [drags, byThemselves] :
         {std::pair{true, true}, {true, false}, {false, true}}) {
        measure(bots::Level::Random, drags, byThemselves);
        measure(bots::Level::Normal, drags, byThemselves);
    }
}

} // namespace nevasca::test
