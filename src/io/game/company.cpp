#include "io/game/company.hpp"

#include "io/json/keywords.hpp"

#include <nlohmann/json.hpp>

namespace nevasca::io {
namespace {

constexpr std::array<std::pair<const char*, bool Player::*>, 2> favours{
    {{"hints", &Player::hints}, {"open_hand", &Player::openHand}}};

Json playerToJson(const Player& player) {
    Json json{{"name", player.name.toStdString()}, {"control", keyword(player.kind)}};
    for (const auto& [key, member] : favours) {
        if (player.*member) {
            json[key] = true;
        }
    }
    if (player.character) {
        json["character"] = keyword(*player.character);
    }
    if (!player.absentPerson.isEmpty()) {
        json["absent_person"] = player.absentPerson.toStdString();
    }
    return json;
}

Player readPlayer(const Field& field) {
    Player player;
    field.read("name", [&](const Field& name) { player.name = name.text(maxNameLength); });
    field.read("control", [&](const Field& word) { player.kind = readKeyword<PlayerKind>(word); });
    for (const auto& [key, member] : favours) {
        field.readIfGiven(key,
                          [&favour = player.*member](const Field& on) { favour = on.boolean(); });
    }
    if (player.kind == PlayerKind::Human) {
        return player;
    }
    field.readIfGiven("character", [&](const Field& word) {
        player.character = readKeyword<bots::Character>(word);
    });
    field.readIfGiven("absent_person",
                      [&](const Field& name) { player.absentPerson = name.text(maxNameLength); });
    return player;
}

} // namespace

rules::SeatSet Company::people() const {
    rules::SeatSet seats;
    for (rules::Seat seat = 0; seat < std::ssize(players); ++seat) {
        if (players[seat].kind == PlayerKind::Human) {
            seats.insert(seat);
        }
    }
    return seats;
}

Secrecy Company::secrecyOf(rules::Seat seat) const {
    if (players[seat].openHand) {
        return Secrecy::Open;
    }
    return hasOnePerson() && secrecy == Secrecy::HoldToLook ? Secrecy::HandOver : secrecy;
}

Json companyToJson(const Company& company) {
    Json players = Json::array();
    for (const Player& player : company.players) {
        players.push_back(playerToJson(player));
    }
    return {{"players", players}, {"secrecy", keyword(company.secrecy)}, {"hints", company.hints}};
}

Company readCompany(const Field& field) {
    Company company;
    field.read("players", [&](const Field& players) {
        for (const Field& player : players.items(rules::maxPlayers)) {
            field.attempt([&] { company.players.push_back(readPlayer(player)); });
        }
    });
    field.read("secrecy", [&](const Field& word) { company.secrecy = readKeyword<Secrecy>(word); });
    field.read("hints", [&](const Field& on) { company.hints = on.boolean(); });
    return company;
}

} // namespace nevasca::io
