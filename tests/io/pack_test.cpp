#include "fuzz/properties.hpp"
#include "io/pack/pack_json.hpp"
#include "support/catch.hpp"
#include "support/invented_pack.hpp"
#include "support/random_play.hpp"
#include "support/scratch.hpp"

#include <QRegularExpression>
#include <QStringEncoder>
#include <nlohmann/json.hpp>

#include <map>

using namespace nevasca;
using namespace nevasca::test;

namespace {

bool samePack(const io::CardPack& one, const io::CardPack& other) {
    const rules::Pack& cards = *one.rules;
    bool same = cards.cards() == other.rules->cards() &&
                cards.weather() == other.rules->weather() && one.names == other.names &&
                one.cardFaces == other.cardFaces && one.weatherFaces == other.weatherFaces;
    for (const rules::CardId id : cards.cards()) {
        same = same && cards[id] == (*other.rules)[id];
    }
    for (const rules::WeatherId id : cards.weather()) {
        same = same && cards[id] == (*other.rules)[id];
    }
    return same;
}

QByteArray basePackWith(const QString& pattern, const QString& replacement) {
    return QString::fromUtf8(io::basePackText())
        .replace(QRegularExpression{pattern}, replacement)
        .toUtf8();
}

QByteArray basePackIn(QStringConverter::Encoding encoding, QStringConverter::Flags flags = {}) {
    return QStringEncoder{encoding, flags}(QString::fromUtf8(io::basePackText()));
}

QByteArray basePackWithPicture(const QByteArray& picture) {
    return withEdit(io::basePackText(), R"("id": "owl",)",
                    R"("id": "owl", "picture": ")" + picture + R"(",)");
}

} // namespace

TEST_CASE("the built-in packs have no warnings and a name in each language") {
    for (const io::SharedPack& pack : {io::basePack(), io::loadPack(io::examplePackPath)}) {
        CHECK(isEmpty(pack->warnings));
        for (const auto* faces : {&pack->cardFaces, &pack->weatherFaces}) {
            for (const io::Face& face : *faces) {
                for (const char* language : {"en", "pt_br", "es"}) {
                    CHECK(contains(face.names.byLanguage, language));
                }
            }
        }
    }
}

TEST_CASE("the example pack is the base game with four dishes of seven cards") {
    const io::SharedPack example = io::loadPack(io::examplePackPath);
    const rules::Pack& cards = *example->rules;
    CHECK(cards.cards(rules::Deck::Food).size() == 4);
    for (const rules::CardId id : cards.cards()) {
        if (cards[id].kind == rules::Kind::Food) {
            CHECK(cards[id].copies == 7);
        } else {
            const rules::Pack& original = *io::basePack()->rules;
            CHECK(cards[id] == original[original.findCard(cards[id].id).value()]);
        }
    }
    const io::Face& added = example->face(cards.findCard("cheese_bread").value());
    CHECK(contains(bytesOf(example->pictureFile(added)), "<svg"));
}

TEST_CASE("a name falls back to its language and then to English and then to any") {
    const io::Names names{{{"de", "Fuchs"}, {"en", "Fox"}, {"pt_br", "Raposa"}}};
    CHECK(names.in("pt_BR") == "Raposa");
    CHECK(names.in("pt_PT") == "Raposa");
    CHECK(names.in("ja") == "Fox");
    CHECK(io::Names{{{"de", "Fuchs"}}}.in("en") == "Fuchs");
}

TEST_CASE("packs as people save them give the same game") {
    using enum QStringConverter::Encoding;
    const auto bom = QStringConverter::Flag::WriteBom;
    const std::map<std::string, QByteArray> variants{
        {"a BOM", basePackIn(Utf8, bom)},
        {"UTF-16 LE", basePackIn(Utf16LE, bom)},
        {"UTF-16 BE", basePackIn(Utf16BE, bom)},
        {"UTF-32", basePackIn(Utf32LE, bom)},
        {"CRLF", basePackWith("\n", "\r\n")},
        {"CR and comments", basePackWith("\n", " // \"a, b]\r")},
        {"block comments", basePackWith(": ", ": /* // \" \n */ ")},
        {"trailing commas", basePackWith(R"(([^\s])(\s*[\]}]))", R"(\1,\2)")},
        {"no-break spaces", basePackWith(": ", ":\u00a0")},
        {"sorted keys", nlohmann::json::parse(io::basePackText().toStdString()).dump().c_str()},
        {"numbers as text", basePackWith(R"(: (\d+))", R"(: " \1")")},
        {"numbers with a point", basePackWith(R"(: (\d+))", R"(: \1.0)")},
        {"spaces in keys", basePackWith(R"-("(\w+)":)-", R"(" \1 ":)")},
        {"spaces in values", basePackWith(R"-(: "([^"]+)")-", R"(: " \1 ")")},
        {"spaces for underscores", basePackWith("_", " ")},
        {"capitals in keys", basePackWith(R"("copies")", R"("COPIES")")},
        {"capitals in keywords", basePackWith(R"("animal")", R"("Animal")")},
        {"a control character in a name", basePackWith("Owl", R"(Owl\u0000)")},
    };
    const Scratch scratch;
    for (const auto& [change, bytes] : variants) {
        INFO(change);
        CHECK(bytes != io::basePackText());
        const QString path = scratch.write("Meus baralhos (ação)/pão de ló.JSON", bytes);
        CHECK(samePack(*io::loadPack(path), *io::basePack()));
    }
}

TEST_CASE("text that only resembles a comment is kept") {
    const QByteArray bytes = withEdit(io::basePackText(), "Base game", R"(a // \" /* b */ ,] :+1)");
    CHECK(io::readPack(bytes)->names.in("en") == R"(a // " /* b */ ,] :+1)");
}

TEST_CASE("a file that is not plain text in UTF-8 is told to be saved so") {
    const std::map<std::string, QByteArray> variants{
        {"Windows-1252", basePackIn(QStringConverter::Latin1)},
        {"one pasted letter", withEdit(io::basePackText(), "Base game", "Z\xe9 game")},
        {"UTF-16 with no BOM", basePackIn(QStringConverter::Utf16LE)},
        {"RTF", R"({\rtf1\ansi \{"name": "Ours"\}})"},
    };
    const Scratch scratch;
    for (const auto& [form, bytes] : variants) {
        const QString path = scratch.write("a.json", bytes);
        const io::Error error = errorFrom([&] { io::loadPack(path); });
        INFO(form << ": " << error.what());
        CHECK(error.code() == "not_text");
        CHECK(contains(error.text(), "UTF-8"));
    }
}

TEST_CASE("a pack that is cut short anywhere says so") {
    const QByteArray whole = bytesOf(sourcePath("tests/samples/v2/pack.nevascapack")).trimmed();
    for (qsizetype size = 1; size < whole.size(); size += 7) {
        const QByteArray zeros(size % 2 * 100, '\0'); // as some downloads end
        const io::Error error = errorFrom([&] { io::readPack(whole.first(size) + zeros); });
        INFO(size << " bytes: " << error.what());
        REQUIRE(contains(error.text(), "cut short"));
    }
}

TEST_CASE("a picture is found inside the pack's folder however its path is typed") {
    const Scratch scratch;
    const QString picture = scratch.write("ação/my art/fox.svg", "<svg/>");
    for (const char* typed : {"my art/fox.svg", R"(my art\\fox.svg)", R"(my art\fox.svg)",
                              "./my art/../my art/fox.svg"}) {
        INFO(typed);
        const auto pack = io::loadPack(scratch.write("ação/a.json", basePackWithPicture(typed)));
        CHECK(isEmpty(pack->warnings));
        CHECK(QFileInfo{pack->pictureFile(pack->cardFaces[0])} == QFileInfo{picture});
    }
}

TEST_CASE("a picture's path cannot leave the pack's folder") {
    const Scratch scratch;
    const QString outside = scratch.write("outside.svg", "<svg/>");
    QByteArrayList paths{"../outside.svg",        R"(..\\outside.svg)",
                         "art/../../outside.svg", outside.toUtf8(),
                         "C:outside.svg",         ":/data/pictures/cheese_bread.svg"};
#ifdef Q_OS_UNIX
    scratch.write("pack/a.json", {});
    REQUIRE(QFile::link(outside, scratch.path("pack/link.svg")));
    paths << "link.svg";
#endif
    for (const QByteArray& path : paths) {
        INFO(path.toStdString());
        const QString file = scratch.write("pack/a.json", basePackWithPicture(path));
        CHECK(errorFrom([&] { io::loadPack(file); }).code() == "picture_outside");
    }
}

TEST_CASE("a missing picture is only a warning") {
    const Scratch scratch;
    const auto pack = io::loadPack(scratch.write("a.json", basePackWithPicture("gone.png")));
    REQUIRE(pack->warnings.size() == 1);
    CHECK(pack->warnings[0].place == "cards[owl].picture");
    CHECK(isEmpty(pack->pictureFile(pack->cardFaces[0])));
}

TEST_CASE("random valid packs play to the end and come back whole from a saved game") {
    for (int seed = 0; seed < 100; ++seed) {
        INFO("seed " << seed);
        const io::SharedPack pack = inventedPack(seed);
        rules::Setup setup = seeded(2 + seed % 3, seed);
        setup.mode = rules::allModes.at(seed / 3 % rules::allModes.size());
        io::Match match = matchOf(setup, pack);
        rules::Random random(seed);
        playRandomly(match.game, random);
        REQUIRE(isOver(match.game));
        const io::Match reloaded = io::readMatch(io::writeMatch(match));
        REQUIRE(samePack(*reloaded.pack, *pack));
        REQUIRE(reloaded.game.historyIsComplete());
        REQUIRE(reloaded.game.record() == match.game.record());
    }
}

TEST_CASE("the stored pack of format 1 still loads") {
    const io::SharedPack pack = io::loadPack(sourcePath("tests/samples/v1/pack.json"));
    const rules::Pack& cards = *pack->rules;
    CHECK(isEmpty(pack->warnings));
    CHECK(cards.box().size() == 110);
    CHECK(cards[cards.findCard("hunter").value()].testBonus[rules::Group::AttackAnimal] == 1);
    CHECK(cards[cards.findWeather("cold_day").value()].forbidsHeat);
    CHECK(pack->face(cards.findCard("fox").value()).names.in("pt_BR") == "Raposa Sorrateira");
}

TEST_CASE("the readers keep their properties on the stored fuzzer inputs") {
    for (const auto& [folder, check] : {std::pair{"pack", &fuzz::checkPackReader},
                                        {"record", &fuzz::checkRecordReader},
                                        {"pipe", &fuzz::checkPipeReader}}) {
        const QFileInfoList inputs =
            QDir{sourcePath("tests/fuzz/inputs/") + folder}.entryInfoList(QDir::Files);
        CHECK_FALSE(inputs.isEmpty());
        for (const QFileInfo& input : inputs) {
            INFO(input.filePath().toStdString());
            CHECK_NOTHROW(check(bytesOf(input.filePath()).toStdString()));
        }
    }
}
