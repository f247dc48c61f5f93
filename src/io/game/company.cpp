#include "io/game/company.hpp"

#include "io/json/keywords.hpp"

#include <nlohmann/json.hpp>

namespace nevasca::io {
namespace {

constexpr std::array<std::pair<const char*, bool Player::*>, 2> favours{
    {{"hints", &Player::hints}, {"open_hand", &Player::openHand}}};

Json playerToJson(const Player& player) {
    Json json{{"name", player.name.toStdString()}, {"control", keyword(player.control)}};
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
    Player player{field["name"].text(maxNameLength), readKeyword<Control>(field["control"])};
    for (const auto& [key, member] : favours) {
        const auto given = field.find(key);
        player.*member = given && given->boolean();
    }
    if (player.control == Control::Human) {
        return player;
    }
    if (const auto character = field.find("character")) {
        player.character = readKeyword<Character>(*character);
    }
    if (const auto person = field.find("absent_person")) {
        player.absentPerson = person->text(maxNameLength);
    }
    return player;
}

} // namespace

Json companyToJson(const Company& company) {
    Json players = Json::array();
    for (const Player& player : company.players) {
        players.push_back(playerToJson(player));
    }
    return {{"players", players}, {"secrecy", keyword(company.secrecy)}, {"hints", company.hints}};
}

Company readCompany(const Field& field) {
    Company company;
    for (const Field& player : field["players"].items(rules::maxPlayers)) {
        company.players.push_back(readPlayer(player));
    }
    company.secrecy = readKeyword<Secrecy>(field["secrecy"]);
    company.hints = field["hints"].boolean();
    return company;
}

} // namespace nevasca::io
