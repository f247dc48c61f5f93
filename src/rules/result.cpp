#include <nevasca/rules/result.hpp>

#include <algorithm>

namespace nevasca::rules {
namespace {

SeatSet leaders(const Table& table, SeatSet among, int (Cabin::*score)() const) {
    int best = 0;
    for (const Seat seat : among) {
        best = std::max(best, (table.cabins[seat].*score)());
    }
    SeatSet leading;
    for (const Seat seat : among) {
        if ((table.cabins[seat].*score)() == best) {
            leading.insert(seat);
        }
    }
    return leading;
}

bool hasWinningFood(const Table& table) {
    return table.liveTarget() > 0 && table.cabins[table.turn].food() >= table.target;
}

} // namespace

bool hasReachedTarget(const Table& table) {
    return !table.house.fairFinish && hasWinningFood(table);
}

bool isOneFromWinning(const Table& table, Seat seat) {
    return table.phase != Phase::Over && !table.house.fairFinish &&
           table.cabins[seat].food() + 1 == table.target;
}

bool callsLastRound(const Table& table) { return table.house.fairFinish && hasWinningFood(table); }

SeatSet leadersOf(const Table& table) {
    return leaders(table, leaders(table, table.seats(), &Cabin::food), &Cabin::improvements);
}

bool winsByEndingTurn(const Table& table) {
    const bool isLastRound = table.round() == table.rounds || callsLastRound(table);
    const bool isLastTurn = isLastRound && table.after(table.turn) == table.first;
    return hasReachedTarget(table) || (isLastTurn && leadersOf(table) == SeatSet{table.turn});
}

Result resultOf(const Table& table) {
    if (hasReachedTarget(table)) {
        return {{table.turn}, Ending::ReachedTarget};
    }
    const SeatSet winners = leadersOf(table);
    if (leaders(table, table.seats(), &Cabin::food).size() == 1) {
        return {winners, Ending::MostFood};
    }
    return {winners, winners.size() == 1 ? Ending::MostImprovements : Ending::Shared};
}

} // namespace nevasca::rules
