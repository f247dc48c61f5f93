#include "storage/scoreboard.hpp"
#include "storage/temporary_folders.hpp"

#include <nevasca/rules/result.hpp>

namespace nevasca::test {
namespace {

using Standings = std::vector<storage::Standing>;

struct Rivals : TemporaryFolders {
    QString path = folders.data + "/scoreboard.json";
    std::uint64_t seed = 0;

    /// A game that has not been seen before, with so many winners.
    io::Match nextGame(int winners) {
        for (;;) {
            io::Match match = finishedGame(++seed);
            if (rules::resultOf(match.game.table()).winners.size() == winners) {
                return match;
            }
        }
    }

    io::Match victory(const QString& winner, const QString& loser) {
        io::Match match = nextGame(1);
        const rules::Seat seat = *rules::resultOf(match.game.table()).winners.begin();
        match.company.players[seat].name = winner;
        match.company.players[1 - seat].name = loser;
        return match;
    }

    void record(const io::Match& match) const { storage::recordResult(folders, match); }
    Standings standings() const { return storage::readScoreboard(folders); }
};

TEST_CASE_METHOD(Rivals, "The scoreboard counts games, wins and streaks") {
    CHECK(standings().empty());
    record(victory("Bia", "Ana"));
    record(victory("Bia", "Ana"));
    record(victory("Ana", "Bia"));
    record(victory("Bia", "Caio"));
    CHECK(standings() == Standings{{"Bia", 4, 3, 1, 2}, {"Ana", 3, 1, 1, 1}, {"Caio", 1, 0, 0, 0}});
}

TEST_CASE_METHOD(Rivals, "A shared win counts for each winner") {
    record(nextGame(2));
    CHECK(standings() == Standings{{"Ana", 1, 1, 1, 1}, {"Bia", 1, 1, 1, 1}});
}

TEST_CASE_METHOD(Rivals, "A name is one person whatever its case, spaces or form of accent") {
    record(victory("JOÃO  pedro ", " "));
    record(victory(" joa\u0303o pedro", "JOÃO PEDRO"));
    record(victory("João Pedro", "Joao Pedro"));
    CHECK(standings() == Standings{{"João Pedro", 3, 3, 3, 3}, {"Joao Pedro", 1, 0, 0, 0}});
}

TEST_CASE_METHOD(Rivals, "A game counts once, even after saving and loading") {
    const io::Match match = victory("Ana", "Bia");
    record(match);
    record(victory("Bia", "Ana"));
    const Standings before = standings();
    record(io::readMatch(io::writeMatch(match)));
    CHECK(standings() == before);

    io::Match sameSeed = matchOf(match.game.record().setup);
    CHECK(failureOf([&] { record(sameSeed); }) == "not_finished");
    rules::Random otherChoices{999};
    playRandomly(sameSeed.game, otherChoices);
    record(sameSeed);
    CHECK(standings().at(0).games == 3);
}

TEST_CASE_METHOD(Rivals, "Two windows record their games at the same time") {
    OtherWindow one{*this, {"scoreboard", "0"}};
    OtherWindow two{*this, {"scoreboard", "8"}};
    one.go();
    two.go();
    REQUIRE(one.endsWell());
    REQUIRE(two.endsWell());
    CHECK(standings().at(0).games == 18); // two of the games are in both
}

TEST_CASE_METHOD(Rivals, "A version 1 scoreboard still opens") {
    put(path, sampleV1("scoreboard.json"));
    CHECK(standings() == Standings{{"João", 3, 2, 0, 2}, {"Bia", 3, 1, 1, 1}});
}

TEST_CASE_METHOD(Rivals, "A damaged scoreboard is set aside") {
    const QByteArray cut = sampleV1("scoreboard.json").left(150);
    put(path, cut);
    io::Problems problems;
    SECTION("on reading") { CHECK(storage::readScoreboard(folders, &problems).empty()); }
    SECTION("on recording") {
        problems = storage::recordResult(folders, victory("Ana", "Bia"));
        CHECK(standings().size() == 2);
    }
    CHECK(problems.at(0).code == "damaged");
    CHECK(bytesIn(path + ".damaged") == cut);
}

TEST_CASE_METHOD(Rivals, "A newer scoreboard is never overwritten") {
    const QByteArray newer = fromTheFuture(sampleV1("scoreboard.json"));
    put(path, newer);
    io::Problems problems;
    CHECK(storage::readScoreboard(folders, &problems).empty());
    CHECK(problems.at(0).code == "newer_version");
    CHECK(failureOf([&] { record(victory("Ana", "Bia")); }) == "newer_version");
    CHECK(bytesIn(path) == newer);
}

} // namespace
} // namespace nevasca::test
