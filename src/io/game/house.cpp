#include "io/game/house.hpp"

#include "io/contexts.hpp"
#include "io/json/keywords.hpp"

#include <nlohmann/json.hpp>

namespace nevasca::io {

using namespace rules;

namespace {

PerSeat<int> readPerSeat(const Field& field, Range values, int players) {
    const std::vector<Field> items = field.items(maxPlayers);
    if (std::ssize(items) != players) {
        field.fail("bad_house_rule",
                   SetupFaultText::tr("There must be one number for each player."));
    }
    PerSeat<int> numbers;
    for (Seat seat = 0; const Field& item : items) {
        field.attempt([&] { numbers[seat] = item.whole(values.lowest, values.highest); });
        ++seat;
    }
    return numbers;
}

void readRule(const Field& given, HouseRule rule, int players, HouseRules& house) {
    const HouseRuleDescriptor about = describe(rule);
    std::visit(Overloaded{[&](HouseRuleDescriptor::Number number) {
                              house.*number =
                                  given.whole(about.values.lowest, about.values.highest);
                          },
                          [&](HouseRuleDescriptor::Switch on) { house.*on = given.boolean(); },
                          [&](HouseRuleDescriptor::NumberPerSeat numbers) {
                              house.*numbers = readPerSeat(given, about.values, players);
                          }},
               about.member);
}

} // namespace

Json houseToJson(const HouseRules& house, int players) {
    Json json = Json::object();
    for (const HouseRule rule : allHouseRules) {
        const auto valueOf = Overloaded{
            [](std::optional<int> number) { return Json(*number); },
            [](bool on) { return Json(on); },
            [&](const PerSeat<int>& numbers) {
                return Json(std::vector(numbers.values.begin(), numbers.values.begin() + players));
            }};
        std::visit(
            [&](auto member) {
                if (house.*member != HouseRules{}.*member) {
                    json[keyword(rule)] = valueOf(house.*member);
                }
            },
            describe(rule).member);
    }
    return json;
}

HouseRules readHouse(const Field& field, int players) {
    field.attempt([&] {
        if (Problems problems = field.keyProblems(Keywords<HouseRule>::all); !problems.empty()) {
            throw Error{std::move(problems)};
        }
    });
    HouseRules house;
    for (const HouseRule rule : allHouseRules) {
        field.readIfGiven(keyword(rule),
                          [&](const Field& given) { readRule(given, rule, players, house); });
    }
    return house;
}

} // namespace nevasca::io
