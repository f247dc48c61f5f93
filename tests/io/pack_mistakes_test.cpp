#include "io/pack/mistakes.hpp"
#include "io/pack/names.hpp"
#include "io/pack/pack_json.hpp"
#include "io/pack/pack_pictures.hpp"
#include "support/catch.hpp"
#include "support/random_play.hpp"
#include "support/scratch.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

using namespace nevasca;
using namespace nevasca::test;

namespace {

io::Error packError(const QByteArray& bytes) {
    return errorFrom([&] { io::readPack(bytes); });
}

/// One kind of Animal and calm weather, in the given numbers.
QByteArray plainPack(int kinds, int copies, int weather) {
    io::Json pack{{"name", "Plain"}};
    for (int id = 0; id < kinds; ++id) {
        pack["cards"].push_back(
            {{"id", std::to_string(id)}, {"kind", "animal"}, {"copies", copies}, {"name", "A"}});
    }
    for (int id = 0; id < weather; ++id) {
        pack["weather"].push_back({{"id", std::to_string(id)}, {"name", "Calm"}});
    }
    return QByteArray::fromStdString(pack.dump());
}

/// What the reader offers in place of a word that resembles none of its own.
std::set<std::string> choicesFor(const QByteArray& from, const QByteArray& to) {
    const QString cause = packError(withEdit(io::basePackText(), from, to)).problems()[0].cause;
    std::set<std::string> choices;
    for (const QString& choice : cause.section("are: ", 1).chopped(1).split(", ")) {
        choices.insert(choice.toStdString());
    }
    return choices;
}

std::set<std::string> keysOf(const io::Json& object) {
    std::set<std::string> keys;
    for (const auto& member : object.items()) {
        keys.insert(member.key());
    }
    return keys;
}

} // namespace

TEST_CASE("every mistake in a pack is listed at once with its place and cause") {
    const io::Error error = packError(R"({"name": "Mistakes", "autor": "me",
"cards": [
{"id": "fox", "kind": "animal", "copies": 2.5, "name": "Fox"},
{"id": "Fox", "kind": "animl", "copies": -1, "name": ""},
{"id": "owl", "kind": "animal", "copies": 1, "copies": 2, "name": "Owl", "efects": []},
{"id": "dog", "kind": "animal", "copies": 1, "name": {"english": "Dog"}, "effects": [
  {"type": "defense", "amount": 1},
  {"type": "boost", "amount": 21}]},
{"kind": "food", "copies": true, "name": "Soup", "picture": "../soup.png"}, 7],
"weather": [
{"id": "fog", "name": "Fog", "effects": [{"type": "cancel", "from": "alley"}]}]})");
    CHECK(
        error.text().toStdString() ==
        R"(line 1, autor: Unknown key “autor”. The choices are: $schema, format, version, name, cards, weather, pictures.
line 3, cards[fox].copies: Expected a whole number from 0 to 255, but found 2.5.
line 4, cards[fox].id: The id “fox” is used twice.
line 4, cards[fox].kind: Unknown name “animl”. Did you mean “animal”?
line 4, cards[fox].copies: Expected a whole number from 0 to 255, but found -1.
line 4, cards[fox].name: This text is empty.
line 5, cards[owl].copies: The key “copies” is given twice.
line 5, cards[owl].efects: Unknown key “efects”. Did you mean “effects”?
line 6, cards[dog].name.english: A language is a code such as “en”, “es” or “pt_BR”.
line 7, cards[dog].effects[0].type: Unknown name “defense”. Did you mean “defence”?
line 8, cards[dog].effects[1]: Only a Special can have this effect.
line 8, cards[dog].effects[1].amount: Expected a whole number from 1 to 20, but found 21.
line 9, cards[4]: “id” is missing.
line 9, cards[4].copies: Expected a whole number from 0 to 255, but found true.
line 9, cards[4].picture: A picture must be inside the pack's folder.
line 9, cards[5]: Expected an object in { }, but found 7.
line 10, weather: A game of 5 rounds takes 5 Blizzard cards, and the pack has 1.
line 11, weather[fog].effects[0].from: Unknown name “alley”. Did you mean “ally”?
line 11, weather[fog].effects[0]: “bonus” is missing.)");
}

TEST_CASE("a syntax error has its line and its cause") {
    const auto [bytes, line, cause] = GENERATE(table<QByteArray, int, const char*>({
        {"{\n\"name\": \"A\"\n\"cards\": []}", 3, "missing or stray comma"},
        {"/* one\r\ntwo */ {\r\n// three\r\n\"name\": Água}", 4, "“\"name\": Água”"},
        {"{\"cards\": [1,\n,]}", 2, "missing or stray comma"},
        {"{\n\"name\": \"A\n}", 2, "quote"},
        {"{\n\"picture\": \"art\\owl.png\"}", 2, "backslash"},
        {"{\n“name”: 1}", 2, "curly quote"},
        {"{\n\"name\": \"Fox”,\n\"cards\": []}", 2, "curly quote"},
        {"{\n\"id\": \"fox”, \"copies\": 1}", 2, "curly quote"},
        {"{\n\"name\": ‘Fox’}", 2, "curly quote"},
        {"{\n\"amount\": −1}", 2, "“−” is a typeset sign"},
        {"{\n\"amount\": –1}", 2, "“–” is a typeset sign"},
        {"{\n\"cards\": [", 2, "cut short"},
        {"{}\n/* unclosed", 2, "cut short"},
        {"", 0, "empty"},
    }));
    const io::Error error = packError(bytes);
    INFO(error.what());
    CHECK(error.code() == "bad_json");
    CHECK(error.problems()[0].line == line);
    CHECK(contains(error.text(), cause));
}

TEST_CASE("a typeset sign is named even in quotes") {
    const QByteArray pack = withEdit(io::basePackText(), R"("amount": 1)", R"("amount": "−1")");
    CHECK(contains(packError(pack).text(), "“−” is a typeset sign"));
}

TEST_CASE("a misspelt key is one mistake, and a stray one suggests nothing") {
    const auto [from, to, cause] = GENERATE(table<QByteArray, QByteArray, const char*>({
        {R"("copies")", R"("copys")", "Did you mean “copies”?"},
        {R"("id")", R"("idd")", "Did you mean “id”?"},
        {R"("type")", R"("tpye")", "Did you mean “type”?"},
        {R"("amount")", R"("ammount")", "Did you mean “amount”?"},
        {R"("cards")", R"("card")", "Did you mean “cards”?"},
        {R"("cards")", R"("author": "me", "cards")", "The choices are"},
    }));
    const io::Error error = packError(withEdit(io::basePackText(), from, to));
    INFO(error.what());
    CHECK(error.problems().size() == 1);
    CHECK(contains(error.text(), cause));
}

TEST_CASE("an amount may have a plus sign, and an emoji counts as one character") {
    const io::SharedPack plus =
        io::readPack(withEdit(io::basePackText(), R"("amount": 1)", R"("amount": +2)"));
    CHECK((*plus->rules)[rules::CardId{}].defence == 2);
    const auto named = [](int emoji) {
        return packError(
                   withEdit(io::basePackText(), "Clever Owl", QByteArray{"🦉"}.repeated(emoji)))
            .code();
    };
    CHECK(named(io::maxTitleLength) == "accepted");
    CHECK(named(io::maxTitleLength + 1) == "too_long");
}

TEST_CASE("ids that differ only in how an accent is stored are duplicates") {
    const QByteArray composed = withEdit(io::basePackText(), "\"salmon\"", "\"p\u00e3o\"");
    CHECK(packError(withEdit(composed, "\"broth\"", "\"pa\u0303o\"")).code() == "duplicate_id");
}

TEST_CASE("a shortage is a mistake if no game is possible and otherwise a warning") {
    CHECK(packError(plainPack(1, 7, 8)).code() == "too_few_cards");
    CHECK(packError(plainPack(1, 16, 4)).code() == "too_little_weather");
    CHECK(isEmpty(io::readPack(plainPack(1, 16, 8))->warnings));

    const io::SharedPack small = io::readPack(plainPack(1, 8, 5));
    CHECK(small->warnings.size() == 2);
    const auto outcome = [&](int players, rules::Mode mode) {
        rules::Setup setup = seeded(players, 1);
        setup.mode = mode;
        return errorFrom([&] { matchOf(setup, small); }).code();
    };
    CHECK(outcome(2, rules::Mode::IceClock) == "accepted");
    CHECK(outcome(3, rules::Mode::IceClock) == "too_few_cards");
    CHECK(outcome(2, rules::Mode::Classic) == "too_little_weather");
}

TEST_CASE("a pack is accepted at each limit and refused beyond it") {
    CHECK(packError(plainPack(64, 255, 64)).code() == "accepted");
    CHECK(packError(plainPack(65, 255, 64)).code() == "too_many");
    CHECK(packError(plainPack(64, 256, 64)).code() == "out_of_range");
    CHECK(packError(plainPack(64, 255, 65)).code() == "too_many");

    const auto nested = [](int depth) { return QByteArray(depth, '[') + QByteArray(depth, ']'); };
    CHECK(packError(nested(64)).code() == "wrong_type");
    CHECK(packError(nested(65)).code() == "too_deep");
    CHECK(packError("[" + QByteArray{"0,"}.repeated(io::maxJsonValues) + "]").code() ==
          "too_large");

    const Scratch scratch;
    const auto padded = [&](qsizetype size) {
        const QString path = scratch.write("a.json", io::basePackText().leftJustified(size));
        return errorFrom([&] { io::loadPack(path); }).code();
    };
    CHECK(padded(io::maxPackBytes) == "accepted");
    CHECK(padded(io::maxPackBytes + 1) == "too_large");
}

TEST_CASE("a flood of mistakes is cut short and says so") {
    const io::Error error =
        packError(R"({"cards": [)" + QByteArray{R"({"x": 1},)"}.repeated(64) + "]}");
    CHECK(error.problems().size() == io::maxListedMistakes + 1);
    CHECK(contains(error.problems().back().cause, "more mistakes"));
}

TEST_CASE("a pack of a newer version and a saved game are refused as such") {
    CHECK(packError(R"({"version": 99, "boards": []})").code() == "newer_version");
    CHECK(packError(io::writeMatch(matchOf(seeded(2, 1)))).code() == "wrong_format");
}

TEST_CASE("the schema has the reader's words and limits") {
    using Choices = std::set<std::string>;
    const auto schema = io::Json::parse(bytesOf(sourcePath("data/pack.schema.json")).toStdString());
    const auto at = [&](const char* path) { return schema.at(io::Json::json_pointer{path}); };

    CHECK(keysOf(at("/properties")) == choicesFor(R"("version")", R"("zzz")"));
    CHECK(keysOf(at("/$defs/card/properties")) == choicesFor(R"("kind")", R"("zzz": 0, "kind")"));
    CHECK(keysOf(at("/$defs/weather/properties")) ==
          choicesFor(R"("id": "cold_day")", R"("zzz": 0, "id": "cold_day")"));
    CHECK(at("/$defs/card/properties/kind/enum").get<Choices>() ==
          choicesFor(R"("animal")", R"("zzz")"));
    CHECK(at("/$defs/cardEffect/properties/type/enum").get<Choices>() ==
          choicesFor(R"("boost")", R"("zzz")"));
    CHECK(at("/$defs/cardEffect/properties/for/enum").get<Choices>() ==
          choicesFor(R"("attack_animal")", R"("zzz")"));
    CHECK(at("/$defs/weatherEffect/properties/type/enum").get<Choices>() ==
          choicesFor(R"("no_heat")", R"("zzz")"));
    CHECK(at("/$defs/weatherEffect/properties/from/enum").get<Choices>() ==
          choicesFor(R"("from": "ally")", R"("from": "zzz")"));
    CHECK(at("/$defs/weatherEffect/properties/bonus/enum").get<Choices>() ==
          choicesFor(R"("all")", R"("zzz")"));

    const auto refusedOn = [&](const char* kind) {
        Choices refused;
        for (const io::Json& type : at("/$defs/cardEffect/properties/type/enum")) {
            auto pack = io::Json::parse(io::basePackText().toStdString());
            pack["cards"][0]["kind"] = kind;
            pack["cards"][0]["effects"] = io::Json::array({io::Json{{"type", type}}});
            const io::Error error = packError(QByteArray::fromStdString(pack.dump()));
            if (std::ranges::count(error.problems(), "wrong_kind", &io::Problem::code) > 0) {
                refused.insert(type.get<std::string>());
            }
        }
        return refused;
    };
    const auto typesIn = [&](const char* branch) {
        return at("/$defs/card")
            .at(branch)
            .at(io::Json::json_pointer{"/properties/effects/items/properties/type"});
    };
    CHECK(refusedOn("special") == typesIn("then").at("not").at("enum").get<Choices>());
    CHECK(refusedOn("animal") == typesIn("else").at("not").at("enum").get<Choices>());

    CHECK(at("/properties/version/enum").back() == io::packFormatVersion);
    CHECK(at("/properties/cards/maxItems") == rules::maxCardTypes);
    CHECK(at("/properties/weather/minItems") == rules::inAnyMode(rules::roundsAllowed).lowest);
    CHECK(at("/properties/weather/maxItems") == rules::maxWeatherCards);
    CHECK(at("/$defs/card/properties/copies/maximum") == rules::maxCopies);
    CHECK(at("/$defs/card/properties/effects/maxItems") == io::maxEffects);
    CHECK(at("/properties/pictures/maxItems") == io::maxPackPictures);
    CHECK(at("/$defs/amount/maximum") == rules::maxAmount);
    CHECK(at("/$defs/id/maxLength") == io::maxIdLength);
    CHECK(at("/$defs/title/maxLength") == io::maxTitleLength);
}
