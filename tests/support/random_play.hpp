#pragma once

#include <nevasca/io/match.hpp>

namespace nevasca::test {

inline rules::Setup seeded(int players, std::uint64_t seed) {
    rules::Setup setup;
    setup.players = players;
    setup.seed = seed;
    return setup;
}

/// Every house rule, for Normal mode.
inline constexpr rules::HouseRules everyHouseRule{.foodToWin = 3,
                                                  .openingHand = 2,
                                                  .firstDifficulty = 5,
                                                  .mostSpecials = 2,
                                                  .furyCounts = true,
                                                  .lastFoodSafe = true,
                                                  .fairFinish = true,
                                                  .help = {{0, 2}}};

inline io::Match matchOf(const rules::Setup& setup, io::SharedPack pack = io::basePack()) {
    io::Company company;
    for (const char* name : {"Ana", "Bia", "Caio", "Davi"}) {
        company.players.push_back({name});
    }
    company.players.resize(static_cast<std::size_t>(setup.players));
    return io::startMatch(std::move(pack), company, setup);
}

template <class Item>
Item pickFrom(const std::vector<Item>& items, rules::Random& random) {
    return items.at(static_cast<std::size_t>(random.below(static_cast<int>(items.size()))));
}

inline bool isOver(const rules::Game& game) { return game.table().phase == rules::Phase::Over; }

/// Plays legal commands at random, until the game ends or `commands` have been given.
inline void playRandomly(rules::Game& game, rules::Random& random, int commands = io::maxCommands) {
    for (; commands > 0 && !isOver(game); --commands) {
        game.apply(pickFrom(game.legal(), random));
    }
}

} // namespace nevasca::test
