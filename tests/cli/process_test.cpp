#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <QProcess>

using namespace nevasca;
using namespace nevasca::test;

namespace {

/// The real nevasca-cli, in a folder of its own, with no display and an ASCII locale.
class CliProcess {
public:
    CliProcess(const Scratch& folder, const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.remove("WAYLAND_DISPLAY");
        environment.insert("LC_ALL", "C");
        process_.setProcessEnvironment(environment);
        process_.setWorkingDirectory(folder.path());
        process_.start(NEVASCA_CLI, arguments);
        REQUIRE(process_.waitForStarted());
    }

    void write(const QByteArray& bytes) { process_.write(bytes); }

    /// The input stays open, so a reply that is not flushed never comes.
    QByteArray exchange(const QByteArray& line) {
        write(line + '\n');
        while (!process_.canReadLine()) {
            REQUIRE(process_.waitForReadyRead());
        }
        return process_.readLine();
    }

    /// Ends the input and returns the exit status.
    int finish() {
        process_.closeWriteChannel();
        REQUIRE(process_.waitForFinished());
        REQUIRE(process_.exitStatus() == QProcess::NormalExit);
        return process_.exitCode();
    }

    std::string output() { return process_.readAll().toStdString(); }

private:
    QProcess process_;
};

} // namespace

TEST_CASE("serve answers each line as it comes and writes only what it is told to") {
    const Scratch folder;
    CliProcess cli{folder, {"serve"}};
    const QByteArray accepted = R"({"ok":true)";
    CHECK(startsWith(cli.exchange("\xef\xbb\xbf{\"op\":\"new\",\"players\":3}\r"), accepted));
    const QByteArray look = R"({"op":"view","seat":0})";
    const QByteArray view = cli.exchange(look);
    CHECK(startsWith(view, accepted));

    CHECK(contains(cli.exchange(QByteArray(5'000'000, '[')), "too_large"));
    CHECK(contains(cli.exchange("\xff\xfe"), "bad_json"));
    CHECK(cli.exchange(look.leftJustified(1024 * 1024)) == view);

    cli.write(R"({"op":"save","path":"ação 1.nevasca"})"); // the last line needs no line break
    CHECK(cli.finish() == 0);
    CHECK(cli.output() == "{\"ok\":true}\n");
    CHECK(QDir{folder.path()}.entryList(QDir::Files | QDir::Hidden) ==
          QStringList{"ação 1.nevasca"});
}

TEST_CASE("check says whether a file is usable in words and by its exit status") {
    const QByteArray pack = io::basePackText();
    const QByteArray game = bytesOf(sourcePath("tests/samples/v1/game.nevasca"));
    const std::vector<std::tuple<QByteArray, int, std::string>> cases{
        {pack, 0, "Usable card pack \"Base game\": 51 cabin, 28 food, 31 special and 8 weather"},
        {withEdit(pack, R"("owl",)", R"("owl", "picture": "owl.png",)"), 0,
         "meu baralho ç: warning: line 8, cards[owl].picture: The picture"},
        {withEdit(withEdit(pack, ": 5,", ": -1,"), "no_heat", "no_heet"), 1,
         "found -1.\nmeu baralho ç: error: line "},
        {game, 0, "Usable saved game: 3 players"},
        {withEdit(game, R"("type":"draw")", R"("type":"pass"},"was":{"type":"draw")"), 0,
         "warning: the moves do not lead to the saved position"},
        {game.left(game.size() / 2), 1, "cut short"},
    };
    const Scratch folder;
    for (const auto& [bytes, status, words] : cases) {
        folder.write("meu baralho ç", bytes);
        CliProcess cli{folder, {"check", "meu baralho ç"}};
        CHECK(cli.finish() == status);
        const std::string report = cli.output();
        INFO(report);
        CHECK(report.find(words) != std::string::npos);
    }
    CHECK(CliProcess{folder, {"check", "absent.json"}}.finish() == 1);
}
