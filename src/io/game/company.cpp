#include "io/game/company.hpp"

#include "io/json/keywords.hpp"

#include <nlohmann/json.hpp>

namespace nevasca::io {
namespace {

constexpr std::array<std::pair<const char*, bool Player::*>, 2> favours{
    {{"hints", &Player::hints}, {"open_hand", &Player::openHand}}};

} // namespace

Json companyToJson(const Company& company) {
    Json players = Json::array();
    for (const Player& player : company.players) {
        Json& entry = players.emplace_back(
            Json{{"name", player.name.toStdString()}, {"control", keyword(player.control)}});
        for (const auto& [key, member] : favours) {
            if (player.*member) {
                entry[key] = true;
            }
        }
    }
    return {{"players", players}, {"secrecy", keyword(company.secrecy)}, {"hints", company.hints}};
}

Company readCompany(const Field& field) {
    Company company;
    for (const Field& player : field["players"].items(rules::maxPlayers)) {
        company.players.push_back(
            {player["name"].text(maxNameLength), readKeyword<Control>(player["control"])});
        for (const auto& [key, member] : favours) {
            const auto given = player.find(key);
            company.players.back().*member = given && given->boolean();
        }
    }
    company.secrecy = readKeyword<Secrecy>(field["secrecy"]);
    company.hints = field["hints"].boolean();
    return company;
}

} // namespace nevasca::io
