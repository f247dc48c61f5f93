// Plays a game by the coach's advice, with the installed libraries and a few cards of its own.

#include <nevasca/bots/coach.hpp>
#include <nevasca/rules/game.hpp>
#include <nevasca/rules/result.hpp>

#include <cstdlib>
#include <iostream>
#include <utility>

using namespace nevasca::rules;

namespace {

Card card(std::string id, Kind kind, int copies) {
    Card made;
    made.id = std::move(id);
    made.kind = kind;
    made.copies = copies;
    return made;
}

std::shared_ptr<const Pack> smallPack() {
    Card wolf = card("wolf", Kind::Animal, 20);
    wolf.attack = 1;
    Card luck = card("luck", Kind::Special, 10);
    luck.boost = 2;

    std::vector<Weather> calmDays(maxRounds);
    for (int day = 0; Weather & weather : calmDays) {
        weather.id = "calm_" + std::to_string(++day);
    }
    return std::make_shared<const Pack>(
        std::vector{wolf, card("stove", Kind::Heat, 10), card("soup", Kind::Food, 30), luck},
        calmDays);
}

} // namespace

int main() {
    Setup setup;
    setup.players = 3;
    setup.seed = 7;
    Game game{smallPack(), setup};

    while (game.table().phase != Phase::Over) {
        const View view = game.view(game.table().toAct());
        if (game.apply(nevasca::bots::coach(game.pack(), view, {}).reason.move)) {
            std::cerr << "A legal command was refused.\n";
            return EXIT_FAILURE;
        }
    }
    for (const Seat seat : resultOf(game.table()).winners) {
        std::cout << "Seat " << seat << " won in round " << game.table().round() << ".\n";
    }
    return EXIT_SUCCESS;
}
