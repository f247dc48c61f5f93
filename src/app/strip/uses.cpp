#include "app/strip/uses.hpp"

#include "io/tr.hpp"

namespace nevasca::app {

using namespace rules;

namespace {

Use describeUse(const Scene& scene, const Command& command) {
    const Wording words = scene.words();
    const QString chance = scene.chance(command);
    const auto use = [&](const QString& label, const QString& detail) {
        return Use{command, label, scene.allows(command) ? detail : scene.refusal(command)};
    };
    const auto equip = [&](Equip order) {
        const int needed = testDifficulty(scene.rules(), scene.table, order.card);
        return use(Tr::tr("Equip"), Tr::tr("%1 to reach %2").arg(chance, QString::number(needed)));
    };
    const auto play = [&](Play) {
        const QString pattern = scene.table.phase == Phase::Defend ? Tr::tr("%1 to keep the Food")
                                                                   : Tr::tr("%1 to steal");
        return use(Tr::tr("Play", "a card"),
                   scene.table.phase == Phase::Test ? chance : pattern.arg(chance));
    };
    return std::visit(
        Overloaded{
            equip, play,
            [&](Store) { return use(Tr::tr("Store three"), Tr::tr("One Food, with no test")); },
            [&](Summon) { return use(Tr::tr("Summon"), Tr::tr("No test")); },
            [&](Replace order) { return use(Tr::tr("Replace"), words.name(order.old)); },
            [&](PlayOnSeat order) {
                return use(words.command(Attack{order.target}), Tr::tr("%1 to steal").arg(chance));
            },
            [&](PlayOnDie order) {
                return use(order.die == 0 ? Tr::tr("Roll the left die")
                                          : Tr::tr("Roll the right die"),
                           chance);
            },
            [&](const auto&) { return use(words.command(command), chance); }},
        command);
}

} // namespace

std::vector<Use> usesToOffer(const Scene& scene, CardId card) {
    std::vector<Use> uses;
    for (const Command& command : usesOf(scene.rules(), scene.table, card)) {
        if (scene.allows(command) || std::holds_alternative<Store>(command)) {
            uses.push_back(describeUse(scene, command));
        }
    }
    return uses;
}

Prospect prospectOf(const Scene& scene, CardId card) {
    Prospect prospect;
    QStringList refusals;
    std::vector<Command> allowed;
    for (const Command& command : usesOf(scene.rules(), scene.table, card)) {
        if (scene.allows(command)) {
            allowed.push_back(command);
        } else if (!std::holds_alternative<Store>(command)) {
            refusals << scene.refusal(command);
        }
    }
    if (allowed.empty()) {
        refusals.removeDuplicates();
        prospect.refusal = refusals.join(u' ');
    } else if (scene.allows(Store{card})) {
        prospect.tag = Tr::tr("store");
    } else if (allowed.size() == 1) {
        prospect.tag = scene.chance(allowed.front());
    }
    return prospect;
}

} // namespace nevasca::app
