#include "cli/server.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace nevasca::test {
namespace {

/// The first thing in `released` that `today` lacks or has changed. Empty if there is none.
std::string firstDifference(const io::Json& released, const io::Json& today,
                            const std::string& path = {}) {
    const bool isAlike =
        (released.is_object() && today.is_object()) ||
        (released.is_array() && today.is_array() && released.size() == today.size());
    if (!isAlike) {
        return released == today ? ""
                                 : path + " was " + released.dump() + ", and is " + today.dump();
    }
    for (const auto& [key, value] : released.items()) {
        const io::Json::json_pointer step{'/' + key};
        const std::string place = path + step.to_string();
        std::string difference = today.contains(step)
                                     ? firstDifference(value, today.at(step), place)
                                     : place + " is missing";
        if (!difference.empty()) {
            return difference;
        }
    }
    return {};
}

} // namespace

TEST_CASE("a reply may gain fields, but not lose or change any") {
    const auto differenceTo = [](const char* today) {
        return firstDifference(io::Json::parse(R"({"a": [{"b": 1}]})"), io::Json::parse(today));
    };
    CHECK(isEmpty(differenceTo(R"({"new": 0, "a": [{"b": 1, "new": 0}]})")));
    CHECK(differenceTo(R"({"a": [{"b": 2}]})") == "/a/0/b was 1, and is 2");
    CHECK(differenceTo(R"({"a": [{}]})") == "/a/0/b is missing");
    CHECK(differenceTo(R"({"a": [{"b": 1}, 0]})").starts_with("/a was"));
}

TEST_CASE("the pipe plays whole games with all that the release replied") {
    const QString game = GENERATE("classic_3", "greedy_2", "ice_clock_4");
    std::istringstream transcript{
        bytesOf(sourcePath("tests/samples/transcripts/" + game + ".txt")).toStdString()};
    cli::Server server;
    io::Json released = io::Json::object();
    int line = 0;
    for (std::string request, patch;
         std::getline(transcript, request) && std::getline(transcript, patch);) {
        line += 2;
        INFO(game.toStdString() << ".txt, line " << line << ", after " << request);
        released.patch_inplace(io::Json::parse(patch.substr(2)));
        const io::Json today = io::Json::parse(server.answer(request.substr(2)));
        REQUIRE(isEmpty(firstDifference(released, today)));
    }
    CHECK(released.at("state").at("phase") == "over");
}

} // namespace nevasca::test
