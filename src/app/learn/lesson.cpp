#include "app/learn/lesson.hpp"

#include "io/tr.hpp"

namespace nevasca::app {

using namespace rules;

namespace {

CardId baseCard(std::string_view id) { return *io::basePack()->rules->findCard(id); }

std::vector<CardId> baseCards(std::initializer_list<std::string_view> ids) {
    std::vector<CardId> cards;
    for (const std::string_view id : ids) {
        cards.push_back(baseCard(id));
    }
    return cards;
}

class Script {
public:
    std::vector<LessonStep> steps;

    /// The coach says `text` for as long as these commands take.
    void say(const QString& text, std::initializer_list<Command> commands) {
        for (const Command& command : commands) {
            steps.push_back({command, text});
        }
    }
};

constexpr Draw drawFood{Deck::Food};
constexpr Draw drawCabin{Deck::Cabin};
constexpr Draw drawSpecial{Deck::Special};

void teachFirstRound(Script& script) {
    script.say(Tr::tr("Welcome! The first to bring six Food into their cabin wins. Each turn "
                      "starts with three cards: click the Food deck."),
               {drawFood});
    script.say(Tr::tr("Salmon! Draw two more."), {drawFood, drawFood});
    script.say(Tr::tr("Now you have three actions. Three of one dish become one Food, with no "
                      "dice. Click the salmon, and store it."),
               {Store{baseCard("salmon")}});
    script.say(Tr::tr("One Food! Most cards need a test instead. Equip the Campfire: two dice "
                      "must reach 7."),
               {Equip{baseCard("campfire")}});
    script.say(Tr::tr("You passed. Each Food feeds one Ally, and Allies need no test. Summon the "
                      "Cook, who helps with Food."),
               {Summon{baseCard("cook")}});
    script.say(Tr::tr("That was three actions. End your turn."), {EndTurn{}});
    script.say(Tr::tr("Your neighbour is hungry too. Watch the cabin on the right."),
               {drawFood, drawFood, drawFood, Store{baseCard("broth")}, EndTurn{}});
}

void teachSecondRound(Script& script) {
    script.say(Tr::tr("Each round brings new weather, shown at the top. This one adds 1 to every "
                      "test. Draw a Food."),
               {drawFood});
    script.say(Tr::tr("Now draw two Specials. They cost no action to play."),
               {drawSpecial, drawSpecial});
    script.say(Tr::tr("Each Food makes the next one harder: this test takes 8. Equip the "
                      "pancakes."),
               {Equip{baseCard("pancakes")}});
    script.say(Tr::tr("Bad luck! That is what a fire is for. Flip your Heat to roll again."),
               {FlipHeat{}});
    script.say(Tr::tr("Still 2 short, and the Lucky Wind adds 2. Play it."),
               {Play{baseCard("lucky_wind")}});
    script.say(Tr::tr("Rescued! You can also steal Food. Click your neighbour's cabin to attack."),
               {Attack{1}});
    script.say(Tr::tr("The higher roll wins, and a tie goes to the defender. Roll the dice."),
               {Pass{}});
    script.say(Tr::tr("The broth is yours. Spend your last action on one more Food card."),
               {drawFood});
    script.say(Tr::tr("End your turn. Your Heat turns face up again."), {EndTurn{}});
    script.say(Tr::tr("Your neighbour does not look pleased…"),
               {drawFood, drawCabin, drawCabin, Equip{baseCard("salmon")}, Attack{0}});
    script.say(Tr::tr("You are under attack! Play your Rune of Protection before the dice."),
               {Play{baseCard("rune_of_protection")}});
    script.say(Tr::tr("The Rune made the difference. Your Food is safe."), {EndTurn{}});
}

void teachLastRound(Script& script) {
    script.say(Tr::tr("Three Food so far, and three actions to come. Draw three Food cards."),
               {drawFood, drawFood, drawFood});
    script.say(Tr::tr("Three pancakes: store them."), {Store{baseCard("pancakes")}});
    script.say(Tr::tr("Four! The tag on a card shows your chance. Try the salmon."),
               {Equip{baseCard("salmon")}});
    script.say(Tr::tr("Five! This wind adds 1 to attacks. Raid your neighbour again."),
               {Attack{1}});
    script.say(Tr::tr("Six Food! End your turn to win."), {EndTurn{}});
}

} // namespace

io::Match lessonMatch() {
    const Pack& pack = *io::basePack()->rules;
    Setup setup;
    setup.first = 0;
    setup.stack.cards[Deck::Cabin] = baseCards({"campfire", "cook", "fox", "owl"});
    setup.stack.cards[Deck::Food] =
        baseCards({"salmon", "salmon", "salmon", "broth", "broth", "broth", // round 1
                   "pancakes", "pancakes", "salmon",                        // round 2
                   "pancakes", "pancakes", "salmon"});
    setup.stack.cards[Deck::Special] = baseCards({"lucky_wind", "rune_of_protection"});
    for (const char* id : {"watchful_neighbours", "lost_traveller", "cutting_wind"}) {
        setup.stack.weather.push_back(*pack.findWeather(id));
    }
    setup.stack.dice = {4, 5,        // the Campfire
                        1, 2, 3, 1,  // the pancakes fail, and fail again
                        6, 4, 2, 3,  // the first raid
                        3, 5,        // the neighbour's salmon
                        5, 4, 3, 3,  // the neighbour's raid, which only the Rune stops
                        6, 5,        // the salmon
                        4, 4, 5, 3}; // the last raid, which the wind decides
    io::Company company;
    company.players = {
        {Tr::tr("Apprentice", "the player's name in the lesson")},
        {Tr::tr("Neighbour", "the opponent's name in the lesson"), io::Control::Easy}};
    company.hints = false;
    return io::startMatch(io::basePack(), company, setup);
}

std::vector<LessonStep> lessonScript() {
    Script script;
    teachFirstRound(script);
    teachSecondRound(script);
    teachLastRound(script);
    return script.steps;
}

} // namespace nevasca::app
