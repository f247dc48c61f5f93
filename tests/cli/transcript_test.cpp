#include "cli/server.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <QCryptographicHash>
#include <nlohmann/json.hpp>

#include <sstream>

namespace nevasca::test {
namespace {

/// A reply as tests/samples/transcripts/README.md writes it.
std::string transcribed(const std::string& reply) {
    const QByteArray digest =
        QCryptographicHash::hash(QByteArray::fromStdString(reply), QCryptographicHash::Sha256);
    const auto json = io::Json::parse(reply);
    const io::Json gist = json.value("events", json.value("error", io::Json{}));
    return "< " + digest.toHex().left(8).toStdString() + ' ' + gist.dump();
}

} // namespace

TEST_CASE("the pipe plays whole games with the very replies of the release") {
    const QString game = GENERATE("classic_3", "greedy_2", "ice_clock_4");
    std::istringstream transcript{
        bytesOf(sourcePath("tests/samples/transcripts/" + game + ".txt")).toStdString()};
    cli::Server server;
    std::string reply;
    int line = 0;
    for (std::string request, expected;
         std::getline(transcript, request) && std::getline(transcript, expected);) {
        line += 2;
        reply = server.answer(request.substr(2));
        INFO(game.toStdString() << ".txt, line " << line << ": " << reply);
        REQUIRE(transcribed(reply) == expected);
    }
    CHECK(io::Json::parse(reply).at("state").at("phase") == "over");
}

} // namespace nevasca::test
