#include "cli/reports.hpp"
#include "io/json/keywords.hpp"

#include <nlohmann/json.hpp>

namespace nevasca::cli {

using namespace rules;
using io::Json;
using io::keyword;

namespace {

class EventWriter {
public:
    explicit EventWriter(const io::Codec& codec) : codec_(codec) {}

    Json operator()(const Drew& e) const {
        Json json = of("drew", e.seat, {{"deck", keyword(e.deck)}, {"reason", keyword(e.reason)}});
        return with(json, "card", e.card);
    }
    Json operator()(const Reshuffled& e) const {
        return {{"type", "reshuffled"}, {"deck", keyword(e.deck)}, {"cards", e.cards}};
    }
    Json operator()(const DrawsLost& e) const {
        return of("draws_lost", e.seat, {{"draws", e.draws}});
    }
    Json operator()(const Rolled& e) const { return of("rolled", e.seat, {{"dice", e.dice}}); }
    Json operator()(const FirstChosen& e) const { return of("first_chosen", e.seat); }
    Json operator()(const RoundStarted& e) const {
        return {{"type", "round_started"}, {"round", e.round}, {"weather", codec_.id(e.weather)}};
    }
    Json operator()(const TurnStarted& e) const { return of("turn_started", e.seat); }
    Json operator()(const Summoned& e) const {
        return with(ofCard("summoned", e), "replaced", e.replaced);
    }
    Json operator()(const Stored& e) const { return ofCard("stored", e); }
    Json operator()(const TestStarted& e) const {
        Json json = ofCard("test_started", e);
        json["difficulty"] = e.difficulty;
        return json;
    }
    Json operator()(const TestScored& e) const {
        Json json = ofCard("test_scored", e);
        json["difficulty"] = e.difficulty;
        json["sum"] = sum(e.sum);
        return json;
    }
    Json operator()(const SpecialPlayed& e) const { return ofCard("special_played", e); }
    Json operator()(const SpareRollUsed& e) const { return of("spare_roll_used", e.seat); }
    Json operator()(const HeatFlipped& e) const { return of("heat_flipped", e.seat); }
    Json operator()(const Retried& e) const { return of("retried", e.seat); }
    Json operator()(const Equipped& e) const { return ofCard("equipped", e); }
    Json operator()(const GaveUp& e) const { return ofCard("gave_up", e); }
    Json operator()(const BattleStarted& e) const {
        return {{"type", "battle_started"}, {"attacker", e.attacker}, {"defender", e.defender}};
    }
    Json operator()(const Passed& e) const { return of("passed", e.seat); }
    Json operator()(const BattleFought& e) const {
        return with({{"type", "battle_fought"},
                     {"attacker", e.attacker},
                     {"defender", e.defender},
                     {"attack", sum(e.attack)},
                     {"defence", sum(e.defence)}},
                    "stolen", e.stolen);
    }
    Json operator()(const TurnEnded& e) const {
        Json json = of("turn_ended", e.seat, {{"heat_restored", e.heatRestored}});
        if (e.callsLastRound) {
            json["last_round"] = true;
        }
        return json;
    }
    Json operator()(const GameEnded& e) const {
        return {{"type", "game_ended"},
                {"winners", io::toJson(e.result.winners)},
                {"ending", keyword(e.result.ending)}};
    }

private:
    static Json of(const char* type, Seat seat, const Json& details = Json::object()) {
        Json json{{"type", type}, {"seat", seat}};
        json.update(details);
        return json;
    }

    Json ofCard(const char* type, const auto& event) const {
        return of(type, event.seat, {{"card", codec_.id(event.card)}});
    }

    Json with(Json json, const char* key, std::optional<CardId> card) const {
        if (card) {
            json[key] = codec_.id(*card);
        }
        return json;
    }

    Json sourceOf(const Bonus& bonus) const {
        if (bonus.isHelp) {
            return {{"house", io::keyword(HouseRule::Help)}};
        }
        const char* key = std::holds_alternative<CardId>(bonus.source) ? "card" : "weather";
        return {{key, std::visit([&](auto id) { return codec_.id(id); }, bonus.source)}};
    }

    Json sum(const Sum& roll) const {
        Json bonuses = Json::array();
        for (const Bonus& bonus : roll.bonuses) {
            Json& item = bonuses.emplace_back(sourceOf(bonus));
            item["amount"] = bonus.amount;
            item["cancelled"] = bonus.cancelled;
        }
        return {{"dice", roll.dice}, {"bonuses", bonuses}, {"total", roll.total()}};
    }

    const io::Codec& codec_;
};

} // namespace

Json eventsToJson(const io::Codec& codec, std::span<const Event> events) {
    Json json = Json::array();
    for (const Event& event : events) {
        json.push_back(std::visit(EventWriter{codec}, event));
    }
    return json;
}

} // namespace nevasca::cli
