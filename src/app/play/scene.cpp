#include "app/play/scene.hpp"

#include "app/play/privacy.hpp"
#include "io/tr.hpp"

#include <nevasca/io/explain.hpp>

namespace nevasca::app {

using namespace rules;

bool Scene::personDecides() const {
    return !replaying && !isOver() && controlOf(company, table.toAct()) == io::Control::Human;
}

QString Scene::whyLocked() const {
    const QString decider = words().name(table.toAct());
    if (replaying) {
        return Tr::tr("This is a replay.");
    }
    if (awaitsOwner) {
        return Tr::tr("First %1 takes the mouse and asks to see the cards.").arg(decider);
    }
    return isOver() || personDecides() ? QString{} : Tr::tr("%1 decides now.").arg(decider);
}

QString Scene::refusal(const Command& command) const {
    const bool justRolls =
        awaitsOwner && table.phase == Phase::Defend && std::holds_alternative<Pass>(command);
    if (QString locked = whyLocked(); !locked.isEmpty() && !justRolls) {
        return locked;
    }
    if (cardOf(command) && owner != table.toAct()) {
        return Tr::tr("%1 decides now.").arg(words().name(table.toAct()));
    }
    const auto refused = findRefusal(rules(), table, hand.value_or(Pile{}), command);
    return refused ? io::explain(*refused).cause : QString{};
}

QString Scene::chance(const Command& command) const {
    const auto odds = allows(command) ? oddsOf(rules(), table, command) : std::nullopt;
    if (!odds) {
        return {};
    }
    if (table.phase == Phase::Test && std::holds_alternative<Play>(command)) {
        return odds->certain() ? Tr::tr("succeeds") : Tr::tr("not enough");
    }
    return percent(odds->probability());
}

std::optional<Command> Scene::useOfPicked(const std::function<bool(const Command&)>& suits) const {
    for (const Command& use : picked ? usesOf(rules(), table, *picked) : std::vector<Command>{}) {
        if (suits(use) && allows(use)) {
            return use;
        }
    }
    return std::nullopt;
}

Scene publicScene(const io::Match& match, std::size_t moment) {
    const Game::Moment& then = match.game.history()[moment];
    Scene scene;
    scene.pack = match.pack;
    scene.company = match.company;
    scene.table = then.state.table;
    scene.log = seenBy(std::nullopt, match.game.events().first(then.events));
    scene.owner = scene.table.toAct();
    return scene;
}

} // namespace nevasca::app
