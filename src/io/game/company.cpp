#include "io/game/company.hpp"

#include "io/json/keywords.hpp"

#include <nlohmann/json.hpp>

namespace nevasca::io {

Json companyToJson(const Company& company) {
    Json players = Json::array();
    for (const Player& player : company.players) {
        players.push_back(
            {{"name", player.name.toStdString()}, {"control", keyword(player.control)}});
    }
    return {{"players", players}, {"secrecy", keyword(company.secrecy)}, {"hints", company.hints}};
}

Company readCompany(const Field& field) {
    Company company;
    for (const Field& player : field["players"].items(rules::maxPlayers)) {
        company.players.push_back(
            {player["name"].text(maxNameLength), readKeyword<Control>(player["control"])});
    }
    company.secrecy = readKeyword<Secrecy>(field["secrecy"]);
    company.hints = field["hints"].boolean();
    return company;
}

} // namespace nevasca::io
