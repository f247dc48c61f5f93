#include "io/contexts.hpp"
#include "io/file_type.hpp"
#include "io/game/company.hpp"
#include "io/game/snapshot.hpp"
#include "io/json/text.hpp"
#include "io/pack/pack_json.hpp"
#include "io/pack/pack_pictures.hpp"

#include <nevasca/io/explain.hpp>
#include <nevasca/io/files.hpp>
#include <nevasca/io/match.hpp>

#include <QFileInfo>
#include <QRandomGenerator>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace nevasca::io {
namespace {

constexpr std::string_view gameFormat = "nevasca-game";
constexpr int maxFolderLength = 32'767;

void checkSetup(const rules::Pack& pack, const rules::Setup& setup, const Company& company) {
    if (const auto fault = findFault(pack, setup)) {
        throw Error{explain(*fault, pack, setup)};
    }
    if (std::ssize(company.players) != setup.players) {
        throw Error{
            Problem{"bad_names", SetupFaultText::tr("There must be one name for each player.")}};
    }
    const auto isTooLong = [](const Player& player) {
        return isLongerThan(player.name, maxNameLength);
    };
    if (std::ranges::any_of(company.players, isTooLong)) {
        throw Error{
            Problem{"too_long",
                    SetupFaultText::tr("A name is longer than %1 characters.").arg(maxNameLength)}};
    }
    if (setup.seed >= seedLimit) {
        //: The seed is the number that decides all the chance in a game. %1 is a number
        throw Error{Problem{"out_of_range",
                            SetupFaultText::tr("The seed must be below %1.").arg(seedLimit)}};
    }
    if (std::ssize(setup.stack.dice) > maxStackedDice) {
        throw Error{
            //: The stack is the cards and dice that a program fixes in advance. %1 is a number
            Problem{"too_many",
                    SetupFaultText::tr("The stack has more than %1 dice.").arg(maxStackedDice)}};
    }
}

} // namespace

std::uint64_t randomSeed() { return QRandomGenerator::system()->generate64() % seedLimit; }

Match startMatch(SharedPack pack, Company company, const rules::Setup& setup) {
    checkSetup(*pack->rules, setup, company);
    rules::Game game{pack->rules, setup};
    return {std::move(pack), std::move(company), std::move(game)};
}

QString pictureStoreBeside(const QString& savedGame) {
    return QFileInfo{savedGame}.absolutePath() + "/pictures";
}

QByteArray writeMatch(const Match& match, const QString& pictureStore) {
    const Codec codec{match.game.pack()};
    const rules::Record& record = match.game.record();
    Json moves = Json::array();
    for (const rules::Move& move : record.moves) {
        Json& entry = moves.emplace_back(Json{{"command", codec.write(move.command)}});
        if (!move.outcomes.empty()) {
            entry["chance"] = codec.write(move.outcomes);
        }
    }
    Json document{
        {"format", gameFormat},
        {"version", gameFormatVersion},
        {"company", companyToJson(match.company)},
        {"setup", codec.write(record.setup)},
        {"pack", packToJson(*match.pack)},
        {"pack_folder", match.pack->folder.toStdString()},
        {"opening", codec.write(record.opening)},
        {"moves", std::move(moves)},
        {"snapshot", snapshotToJson(codec, record.state, record.chance)},
    };
    if (match.awaitsThrow) {
        document["awaits_throw"] = true;
    }
    for (const rules::Seat seat : match.hinted) {
        document["hinted"].push_back(seat);
    }
    writePictures(*match.pack, pictureStore, document);
    const QByteArray bytes = QByteArray::fromStdString(layOut(document));
    if (bytes.size() > maxGameBytes) {
        throw Error{Problem{
            "too_large",
            FileText::tr("A saved game may take at most %1 MB.").arg(maxGameBytes / 1024 / 1024)}};
    }
    readMatch(bytes);
    return bytes;
}

Match readMatch(const QByteArray& bytes) {
    const Node root = parseTypedJson(bytes);
    const Field document{root, Reading::Forgiving};
    if (!document.isObject() || !document.find("format")) {
        throw Error{Problem{"wrong_format", FileText::tr("This is not a saved game of Nevasca.")}};
    }
    checkFormat(document, gameFormat, gameFormatVersion);

    // No folder is passed, so that the game opens even if its picture files are missing.
    CardPack pack = packFromJson(document["pack"], {});
    pack.folder = document["pack_folder"].text(maxFolderLength);
    pack.warnings.clear();
    readPictures(document, pack);

    const Codec codec{*pack.rules};
    Company company = readCompany(document["company"]);
    rules::Record record;
    const Field setup = document["setup"];
    record.setup = codec.readSetup(setup, readSeed(setup["seed"]));
    checkSetup(*pack.rules, record.setup, company);
    record.opening = codec.readStack(document["opening"]);
    for (const Field& move : document["moves"].items(maxCommands)) {
        const auto outcomes = move.find("chance");
        record.moves.push_back({codec.readCommand(move["command"]),
                                outcomes ? codec.readStack(*outcomes) : rules::Stack{}});
    }
    readSnapshot(codec, document["snapshot"], record);

    rules::Game game{pack.rules, std::move(record)};
    Match match{std::make_shared<const CardPack>(std::move(pack)), std::move(company),
                std::move(game)};
    if (const auto awaitsThrow = document.find("awaits_throw")) {
        match.awaitsThrow = awaitsThrow->boolean();
    }
    if (const auto hinted = document.find("hinted")) {
        for (const Field& seat : hinted->items(rules::maxPlayers)) {
            match.hinted.insert(seat.whole(0, match.game.table().players - 1));
        }
    }
    return match;
}

void saveMatch(const Match& match, const QString& path) {
    Match whole = match;
    whole.pack = withPictures(match.pack);
    replaceFile(path, writeMatch(whole));
}

Match loadMatch(const QString& path) { return loadMatch(path, readFile(path, maxGameBytes)); }

Match loadMatch(const QString& path, const QByteArray& bytes) {
    try {
        Match match = readMatch(bytes);
        CardPack pack = *match.pack;
        fetchPictures(pack, pictureStoreBeside(path));
        match.pack = std::make_shared<const CardPack>(std::move(pack));
        return match;
    } catch (const Error& error) {
        refuseOtherType(path, error);
        if (error.code() != "newer_version") {
            throw;
        }
        Problem named = error.problems().front();
        named.place = QFileInfo{path}.fileName();
        throw Error{std::move(named)};
    }
}

Match loadMatchWithoutPictures(const QString& path) {
    try {
        return readMatch(readUpToPictures(path));
    } catch (const Error&) {
        return loadMatch(path);
    }
}

} // namespace nevasca::io
