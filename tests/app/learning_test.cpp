#include "app/learn/lesson_screen.hpp"
#include "driver.hpp"
#include "positions.hpp"
#include "support/catch.hpp"

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;

TEST_CASE("the lesson is offered once, and following its pointer wins the game") {
    const bool byKeyboard = GENERATE(false, true);
    Driver driver;
    driver.window().welcome();
    byKeyboard ? driver.press(Qt::Key_Space) : driver.click("Teach me");
    const auto& lesson = dynamic_cast<app::LessonScreen&>(driver.screen());
    while (true) {
        driver.waitUntil([&] { return isOver(driver.game()) || lesson.pointedAt() != nullptr; });
        if (isOver(driver.game())) {
            break;
        }
        REQUIRE(driver.window().focusWidget() == lesson.pointedAt());
        byKeyboard ? driver.press(Qt::Key_Space) : driver.click(lesson.pointedAt());
    }
    CHECK(resultOf(driver.table()) == Result{{0}, Ending::ReachedTarget});
    CHECK(driver.game().record().moves.size() == app::lessonScript().size());
    CHECK(storage::findKeptGames(driver.household().folders()).games.empty());

    driver.click("Repeat the lesson");
    CHECK(driver.game().record().moves.empty());
    driver.window().welcome();
    CHECK(driver.window().sheet() == nullptr);
}

TEST_CASE("the lesson's dice make each point that the coach claims") {
    Game game = app::lessonMatch().game;
    for (const app::LessonStep& step : app::lessonScript()) {
        REQUIRE_FALSE(game.apply(step.command));
    }
    std::vector<int> testMargins;
    std::vector<int> battleMargins;
    for (const Event& event : game.events()) {
        if (const auto* test = std::get_if<TestScored>(&event);
            test != nullptr && test->seat == 0) {
            testMargins.push_back(test->sum.total() - test->difficulty);
        } else if (const auto* battle = std::get_if<BattleFought>(&event)) {
            battleMargins.push_back(battle->attack.total() - battle->defence.total());
        }
    }
    CHECK(testMargins == std::vector{2, -3, -2, 0, 1});
    CHECK(battleMargins == std::vector{5, -1, 1});
}

TEST_CASE("a wrong click in the lesson changes nothing, and says what to do") {
    Driver driver;
    driver.click("Learn to play");
    driver.click("deck0");
    CHECK(driver.game().record().moves.empty());
    CHECK(driver.find("notice")->accessibleName().contains("follow the arrow"));
    CHECK(driver.window().focusWidget() == driver.find("deck1"));
    driver.click("deck1");
    CHECK(driver.game().record().moves.size() == 1);
}

TEST_CASE("F1 opens the rules over the game, with a gallery that searches the pack") {
    Driver driver;
    driver.open(beforeRaid("breeze"));
    const app::PlayScreen* table = &driver.screen();
    driver.press(Qt::Key_F1);
    driver.click("Page: About");
    CHECK(driver.everythingReadable().contains("Arthur Deboni and Matheus Mascarello"));
    CHECK(driver.everythingReadable().contains("unofficial"));
    driver.click("Page: Cards");
    CHECK(driver.everythingReadable().contains("118 cards"));
    driver.click("search");
    driver.type("RÚNE of");
    CHECK(driver.find("Rune of Fury, 5 cards") != nullptr);
    CHECK(driver.find("Snowball") == nullptr);
    driver.press(Qt::Key_Escape);
    CHECK(driver.window().topLayer() == table);
}
