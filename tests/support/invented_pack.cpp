#include "support/invented_pack.hpp"

#include "io/json/format.hpp"
#include "support/random_play.hpp"

#include <nlohmann/json.hpp>

namespace nevasca::test {
namespace {

class PackInventor {
public:
    explicit PackInventor(std::uint64_t seed) : random_(seed) {}

    QByteArray invent() {
        io::Json pack{{"name", "Invented"}};
        pack["cards"].push_back(card(0, oneOf({"animal", "heat", "ally"}), 16));
        const int mostCopies = oneOf({1, 6, rules::maxCopies});
        for (int id = random_.below(oneOf({4, 20, rules::maxCardTypes})); id > 0; --id) {
            pack["cards"].push_back(card(id, oneOf({"animal", "heat", "food", "ally", "special"}),
                                         random_.below(mostCopies + 1)));
        }
        for (int id = rules::maxRounds + random_.below(4); id > 0; --id) {
            pack["weather"].push_back(weather(id));
        }
        return QByteArray::fromStdString(pack.dump());
    }

private:
    template <class Item>
    Item oneOf(std::initializer_list<Item> items) {
        return pickFrom(std::vector<Item>{items}, random_);
    }
    int positive() { return 1 + random_.below(oneOf({2, rules::maxAmount})); }
    int amount() { return positive() * oneOf({1, 1, -1}); }
    const char* group() {
        return oneOf({"animal", "attack_animal", "defence_animal", "food", "heat"});
    }

    io::Json someOf(const std::vector<io::Json>& effects) {
        io::Json chosen = io::Json::array();
        for (const io::Json& effect : effects) {
            if (random_.below(3) == 0) {
                chosen.push_back(effect);
            }
        }
        return chosen;
    }

    io::Json card(int id, const std::string& kind, int copies) {
        std::vector<io::Json> effects{{{"type", "attack"}, {"amount", amount()}},
                                      {{"type", "defence"}, {"amount", amount()}}};
        if (kind == "special") {
            effects.push_back({{"type", "boost"}, {"amount", positive()}});
            effects.push_back({{"type", "reroll"}, {"amount", positive()}});
            effects.push_back({{"type", "pass_test"}, {"for", group()}});
            effects.push_back({{"type", "free_attack"}});
        } else {
            effects.push_back({{"type", "test_bonus"}, {"amount", amount()}, {"for", group()}});
        }
        return {{"id", "card" + std::to_string(id)},
                {"kind", kind},
                {"copies", copies},
                {"name", "Card"},
                {"effects", someOf(effects)}};
    }

    io::Json weather(int id) {
        const std::vector<io::Json> effects{
            {{"type", "attack"}, {"amount", amount()}},
            {{"type", "defence"}, {"amount", amount()}},
            {{"type", "test_bonus"}, {"amount", amount()}},
            {{"type", "no_heat"}},
            {{"type", "no_attacks"}},
            {{"type", "no_specials"}},
            {{"type", "cancel"},
             {"from", oneOf({"animal", "heat", "food", "ally"})},
             {"bonus", oneOf({"attack", "defence", "test", "all"})}}};
        return {{"id", "sky" + std::to_string(id)}, {"name", "Sky"}, {"effects", someOf(effects)}};
    }

    rules::Random random_;
};

} // namespace

io::SharedPack inventedPack(std::uint64_t seed) {
    return io::readPack(PackInventor{seed}.invent());
}

} // namespace nevasca::test
