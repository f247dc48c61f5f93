#include "storage/scoreboard.hpp"

#include "io/game/codec.hpp"
#include "storage/shared_file.hpp"
#include "storage/text.hpp"

#include <nevasca/rules/result.hpp>

#include <QCryptographicHash>
#include <QStringList>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace nevasca::storage {
namespace {

constexpr int maxStandings = 2'000;
constexpr int maxTally = 1'000'000'000;
constexpr int maxCounted = 10'000;
constexpr int fingerprintLength = 16;

struct Scoreboard {
    std::vector<Standing> standings;
    QStringList counted; ///< fingerprints of the latest games, oldest first
};

SharedFile scoreboardFileIn(const Folders& folders) {
    return {folders.data + "/scoreboard.json", "nevasca-scoreboard", scoreboardFormatVersion};
}

Scoreboard readBoard(const io::Field& document) {
    Scoreboard board;
    for (const io::Field& player : document["players"].items(maxStandings)) {
        const auto tally = [&](std::string_view key) { return player[key].whole(0, maxTally); };
        board.standings.push_back({player["name"].text(io::maxNameLength), tally("games"),
                                   tally("wins"), tally("streak"), tally("best_streak")});
    }
    for (const io::Field& game : document["counted"].items(maxCounted)) {
        board.counted << game.text(fingerprintLength);
    }
    return board;
}

io::Json boardToJson(const Scoreboard& board) {
    io::Json players = io::Json::array();
    for (const Standing& standing : board.standings) {
        players.push_back({{"name", standing.name.toStdString()},
                           {"games", standing.games},
                           {"wins", standing.wins},
                           {"streak", standing.streak},
                           {"best_streak", standing.bestStreak}});
    }
    io::Json counted = io::Json::array();
    for (const QString& game : board.counted) {
        counted.push_back(game.toStdString());
    }
    return {{"players", players}, {"counted", counted}};
}

/// The seed and the commands: the same after saving and loading, or a change of names.
QString fingerprintOf(const rules::Game& game) {
    const io::Codec codec{game.pack()};
    std::string story = std::to_string(game.record().setup.seed);
    for (const rules::Move& move : game.record().moves) {
        story += codec.write(move.command).dump();
    }
    const QByteArray hash =
        QCryptographicHash::hash(QByteArray::fromStdString(story), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.toHex().left(fingerprintLength));
}

QString personCalled(const QString& name) {
    return name.simplified().toCaseFolded().normalized(QString::NormalizationForm_C);
}

Standing& standingOf(const QString& person, std::vector<Standing>& standings) {
    const auto found = std::ranges::find(
        standings, person, [](const Standing& standing) { return personCalled(standing.name); });
    return found != standings.end() ? *found : standings.emplace_back();
}

void addGame(const io::Match& match, std::vector<Standing>& standings) {
    struct Outcome {
        QString name;
        bool won = false;
    };
    // Someone who played two seats played one game.
    std::map<QString, Outcome> outcomes;
    const rules::SeatSet winners = rules::resultOf(match.game.table()).winners;
    for (rules::Seat seat = 0; const io::Player& player : match.company.players) {
        Outcome& outcome = outcomes[personCalled(player.name)];
        outcome.name = player.name.simplified();
        outcome.won |= winners.contains(seat++);
    }
    outcomes.erase(QString{});

    for (const auto& [person, outcome] : outcomes) {
        Standing& standing = standingOf(person, standings);
        standing.name = outcome.name;
        ++standing.games;
        standing.wins += outcome.won ? 1 : 0;
        standing.streak = outcome.won ? standing.streak + 1 : 0;
        standing.bestStreak = std::max(standing.bestStreak, standing.streak);
    }
}

} // namespace

std::vector<Standing> readScoreboard(const Folders& folders, io::Problems* problems) {
    std::vector<Standing> standings;
    io::Problems found = scoreboardFileIn(folders).read(
        [&](const io::Field& document) { standings = readBoard(document).standings; });
    if (problems != nullptr) {
        *problems = std::move(found);
    }
    std::ranges::sort(standings, {}, [](const Standing& standing) {
        return std::tuple{-standing.wins, standing.games, personCalled(standing.name)};
    });
    return standings;
}

io::Problems recordResult(const Folders& folders, const io::Match& finished) {
    if (finished.game.table().phase != rules::Phase::Over) {
        throw io::Error{io::Problem{"not_finished", StorageText::tr("The game is not over yet.")}};
    }
    const QString fingerprint = fingerprintOf(finished.game);
    Scoreboard board;
    return scoreboardFileIn(folders).rewrite(
        [&](const io::Field& document) { board = readBoard(document); },
        [&] {
            if (!board.counted.contains(fingerprint)) {
                addGame(finished, board.standings);
                board.counted << fingerprint;
                if (board.counted.size() > maxCounted) {
                    board.counted.removeFirst();
                }
            }
            return boardToJson(board);
        });
}

} // namespace nevasca::storage
