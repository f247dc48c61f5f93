#include "app/play/choreography.hpp"

namespace nevasca::app {

using namespace rules;

namespace {

/// Every duration of the table's motion is here, in milliseconds.
namespace lasts {
constexpr int draw = 330;
constexpr int card = 420;
constexpr int tumble = 700;
constexpr int reading = 650;
constexpr int theft = 950;
constexpr int weather = 1000;
constexpr int celebration = 2600;
} // namespace lasts

constexpr Spot onStage{Spot::Stage};

class Choreographer {
public:
    Choreographer(const Pack& pack, const Table& before, const Table& after)
        : pack_(pack), table_(before), after_(after) {}

    std::vector<Beat> beats;
    std::size_t told = 0;

    void operator()(const Drew& drew) {
        if (drew.reason != DrawReason::OpeningHand) {
            add(lasts::draw, Sound::Card,
                {{drew.deck, {Spot::Deck, indexOf(drew.deck)}, {Spot::Hand, drew.seat}}});
        }
    }
    void operator()(const Reshuffled& shuffle) {
        const int deck = indexOf(shuffle.deck);
        add(lasts::card, Sound::Card, {{shuffle.deck, {Spot::Discards, deck}, {Spot::Deck, deck}}});
    }
    void operator()(const Rolled& /*rolled*/) {
        if (!beats.empty() && beats.back().extra == Beat::Extra::Tumble) {
            beats.back().told = told; // rolls that follow each other tumble together
        } else {
            add(lasts::tumble, Sound::Dice).extra = Beat::Extra::Tumble;
        }
    }
    void operator()(const RoundStarted& round) {
        const Flight arrival{Subject{round.weather}, {Spot::WeatherTrack}, onStage, true};
        (round.round == 1 ? add(0, std::nullopt) : add(lasts::weather, Sound::Wind, {arrival}))
            .extra = Beat::Extra::Weather;
    }
    void operator()(const TurnStarted& /*turn*/) {
        if (beats.empty()) {
            add(0, Sound::Turn);
        }
    }
    void operator()(const Summoned& summoned) {
        std::vector flights{toCabin(summoned.card, {Spot::Hand, summoned.seat}, summoned.seat)};
        if (summoned.replaced) {
            flights.push_back(toDiscards(*summoned.replaced, {Spot::Shelf, summoned.seat}));
        }
        add(lasts::card, Sound::Success, flights);
    }
    void operator()(const Stored& stored) {
        const Spot hand{Spot::Hand, stored.seat};
        add(lasts::card, Sound::Card, {toDiscards(stored.card, hand)});
        add(lasts::card, Sound::Success,
            {toDiscards(stored.card, hand), toCabin(stored.card, hand, stored.seat)});
    }
    void operator()(const TestStarted& test) { showFromHand(test.seat, test.card); }
    void operator()(const TestScored& scored) {
        const bool passes = scored.sum.total() >= scored.difficulty;
        passes ? add(lasts::reading, std::nullopt) : add(0, Sound::Failure);
    }
    void operator()(const SpecialPlayed& played) {
        showFromHand(played.seat, played.card);
        add(lasts::card, std::nullopt, {toDiscards(played.card, onStage)});
    }
    void operator()(const HeatFlipped& flipped) {
        Cabin& cabin = table_.cabins[flipped.seat];
        cabin.flipHeat();
        const CardId heat = *(cabin.cards().types() & pack_.cards(Kind::Heat)).begin();
        const Spot hearth{Spot::Hearth, flipped.seat};
        add(lasts::card, Sound::Fire, {{Subject{heat}, hearth, hearth, true}});
    }
    void operator()(const Equipped& equipped) {
        add(lasts::card, pack_[equipped.card].kind == Kind::Heat ? Sound::Fire : Sound::Success,
            {toCabin(equipped.card, onStage, equipped.seat)});
    }
    void operator()(const GaveUp& gaveUp) {
        add(lasts::card, Sound::Card, {toDiscards(gaveUp.card, onStage)});
    }
    void operator()(const BattleStarted& /*battle*/) { add(lasts::reading, Sound::Raid); }
    void operator()(const BattleFought& battle) {
        if (battle.stolen) {
            add(lasts::reading, std::nullopt);
            table_.cabins[battle.defender].takeNewestFood();
            add(lasts::theft, Sound::Success,
                {toCabin(*battle.stolen, {Spot::Pantry, battle.defender}, battle.attacker)});
        } else {
            add(lasts::reading, Sound::Failure);
        }
    }
    void operator()(const TurnEnded& /*ended*/) { table_ = after_; }
    void operator()(const GameEnded& /*ended*/) {
        add(lasts::celebration, Sound::Victory).extra = Beat::Extra::Celebration;
    }
    void operator()(const auto& /*nothingMoves*/) {}

private:
    static int indexOf(Deck deck) { return static_cast<int>(deck); }

    Beat& add(int milliseconds, std::optional<Sound> sound, std::vector<Flight> flights = {}) {
        return beats.emplace_back(Beat{table_, told, milliseconds, sound, std::move(flights)});
    }
    void showFromHand(Seat seat, CardId card) {
        add(lasts::card, Sound::Card, {{Subject{card}, {Spot::Hand, seat}, onStage}});
    }
    Flight toCabin(CardId card, Spot from, Seat seat) const {
        return {Subject{card},
                from,
                {pack_[card].kind == Kind::Food ? Spot::Pantry : Spot::Shelf, seat}};
    }
    Flight toDiscards(CardId card, Spot from) const {
        return {Subject{card}, from, {Spot::Discards, indexOf(pack_.deck(card))}};
    }

    const Pack& pack_;
    Table table_;
    const Table& after_;
};

} // namespace

std::vector<Beat> choreograph(const Pack& pack, const Table& before, const Table& after,
                              const Events& log, std::size_t first) {
    Choreographer choreographer{pack, before, after};
    for (choreographer.told = first + 1; choreographer.told <= log.size(); ++choreographer.told) {
        std::visit(choreographer, log[choreographer.told - 1]);
    }
    return std::move(choreographer.beats);
}

} // namespace nevasca::app
