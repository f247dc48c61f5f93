#include <nevasca/rules/table.hpp>

namespace nevasca::rules {

IdSet<WeatherId> weatherToCome(const Pack& pack, const Table& table) {
    IdSet<WeatherId> toCome = pack.weather();
    for (const WeatherId past : table.weatherSoFar) {
        toCome.erase(past);
    }
    return toCome;
}

Pile unseenCards(const Pack& pack, const Table& table, const Pile& hand) {
    Pile unseen = pack.box();
    const auto see = [&](const Pile& pile) {
        for (const CardId card : pile.types()) {
            unseen.remove(card, pile.count(card));
        }
    };
    see(hand);
    see(table.discards);
    for (const Seat owner : table.seats()) {
        see(table.cabins[owner].cards());
    }
    if (table.phase == Phase::Test) {
        unseen.remove(table.test.card);
    }
    return unseen;
}

} // namespace nevasca::rules
