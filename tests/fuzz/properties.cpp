#include "fuzz/properties.hpp"

#include "cli/server.hpp"
#include "support/random_play.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

namespace nevasca::fuzz {
namespace {

constexpr int commandsPlayed = 30;

void insist(bool holds, const char* property) {
    if (!holds) {
        throw std::logic_error(property);
    }
}

template <class Reader>
auto unlessRefused(const Reader& read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const io::Error& error) {
        insist(!error.code().empty() && !error.text().isEmpty(), "a refusal names its cause");
        return std::nullopt;
    }
}

QByteArray asByteArray(std::string_view bytes) { return QByteArrayView{bytes}.toByteArray(); }

void playOnAndReload(io::Match& match) {
    rules::Random random{1};
    test::playRandomly(match.game, random, commandsPlayed);
    insist(!brokenInvariant(match.game.pack(), match.game.state()), "play keeps the invariants");
    const io::Match reloaded = io::readMatch(io::writeMatch(match));
    insist(reloaded.game.record() == match.game.record(), "the record reloads as it was");
    insist(reloaded.pack->cardFaces == match.pack->cardFaces, "the cards reload as they were");
    insist(reloaded.company == match.company, "the players reload as they were");
}

bool namesAFile(const std::string& line) {
    const auto request = unlessRefused([&] { return io::parseJson(line); });
    return request && std::ranges::any_of(request->children, [](const io::Node& member) {
               return member.key == "path" || member.key == "pack";
           });
}

} // namespace

void checkPackReader(std::string_view bytes) {
    if (const auto pack = unlessRefused([&] { return io::readPack(asByteArray(bytes)); })) {
        rules::Setup smallest = test::seeded(rules::minPlayers, 1);
        smallest.mode = rules::Mode::IceClock;
        io::Match match = test::matchOf(smallest, *pack);
        playOnAndReload(match);
    }
}

void checkRecordReader(std::string_view bytes) {
    if (auto match = unlessRefused([&] { return io::readMatch(asByteArray(bytes)); })) {
        playOnAndReload(*match);
    }
}

void checkPipeReader(std::string_view bytes) {
    constexpr std::string_view look = R"({"op":"view","seat":0})";
    cli::Server server;
    std::istringstream input{std::string{bytes}};
    for (std::string line; std::getline(input, line);) {
        if (namesAFile(line)) {
            continue;
        }
        cli::Server before = server;
        const std::string reply = server.answer(line);
        insist(reply.find('\n') == std::string::npos, "a reply is one line");
        if (!io::Json::parse(reply).at("ok").get<bool>()) {
            insist(server.answer(look) == before.answer(look), "a refusal changes nothing");
        }
    }
}

} // namespace nevasca::fuzz
