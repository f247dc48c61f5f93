#include "cli/server.hpp"

#include "cli/reports.hpp"
#include "cli/suggest.hpp"
#include "io/json/keywords.hpp"
#include "io/pack/pack_pictures.hpp"

#include <nevasca/io/explain.hpp>

#include <QStringList>
#include <nlohmann/json.hpp>

#include <istream>
#include <ostream>

namespace nevasca::cli {

using io::Codec;
using io::Error;
using io::Field;
using io::Json;
using io::Problem;

namespace {

constexpr int maxPathLength = 32'767;

/// Keeps at most one byte more than the limit, so that an endless line costs no memory.
bool readLine(std::istream& input, std::string& line) {
    using Traits = std::istream::traits_type;
    line.clear();
    std::streambuf& buffer = *input.rdbuf();
    for (int next = buffer.sbumpc(); next != Traits::eof(); next = buffer.sbumpc()) {
        if (next == '\n') {
            return true;
        }
        if (line.size() <= maxLineBytes) {
            line.push_back(Traits::to_char_type(next));
        }
    }
    return !line.empty();
}

io::Company readCompany(const Field& request, int players) {
    io::Company company;
    if (const auto names = request.find("names")) {
        for (const Field& name : names->items(rules::maxPlayers)) {
            company.players.push_back({name.text(io::maxNameLength)});
        }
    } else {
        company.players.resize(static_cast<std::size_t>(players));
    }
    return company;
}

Json refusal(const Error& error) {
    QStringList lines;
    for (Problem problem : error.problems()) {
        if (problem.line == 1) {
            problem.line = 0; // a request has only one line
        }
        lines.push_back(problem.text());
    }
    const std::string message = lines.join(u'\n').toStdString();
    return {{"ok", false}, {"error", {{"code", error.code()}, {"message", message}}}};
}

} // namespace

std::string Server::answer(std::string_view line) {
    Json reply{{"ok", true}};
    try {
        if (line.size() > maxLineBytes) {
            throw Error{Problem{"too_large", "The line is longer than the limit of 1 MB."}};
        }
        const io::Node request = io::parseJson(line);
        reply.update(dispatch({request, io::Reading::Exact}));
    } catch (const Error& error) {
        reply = refusal(error);
    }
    return reply.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void Server::serve(std::istream& input, std::ostream& output) {
    for (std::string line; output && readLine(input, line);) {
        output << answer(line) << '\n' << std::flush;
    }
}

Json Server::dispatch(const Field& request) {
    static constexpr auto names =
        io::words("new", "do", "undo", "load", "save", "view", "suggest", "rank");
    static constexpr std::array handlers{&Server::newGame, &Server::command, &Server::undo,
                                         &Server::load,    &Server::save,    &Server::view,
                                         &Server::suggest, &Server::rank};
    static_assert(names.size() == handlers.size());
    return (this->*handlers[request["op"].choice(names)])(request);
}

Json Server::newGame(const Field& request) {
    request.allowOnly({"op", "players", "seed", "mode", "rounds", "target", "first", "names",
                       "pack", "stack", "house"});
    const auto file = request.find("pack");
    const io::SharedPack pack = file ? io::loadPack(file->text(maxPathLength)) : io::basePack();
    const auto seed = request.find("seed");
    const rules::Setup setup =
        Codec{*pack->rules}.readSetup(request, seed ? io::readSeed(*seed) : io::randomSeed());
    match_ = io::startMatch(pack, readCompany(request, setup.players), setup);
    return position(0);
}

Json Server::command(const Field& request) {
    request.allowOnly({"op", "command"});
    rules::Game& game = match().game;
    const std::size_t before = game.events().size();
    if (const auto refused = game.apply(Codec{game.pack()}.readCommand(request["command"]))) {
        throw Error{io::explain(*refused)};
    }
    return position(before);
}

Json Server::undo(const Field& request) {
    request.allowOnly({"op"});
    if (const auto refused = match().game.undo()) {
        throw Error{io::explain(*refused)};
    }
    return position(match().game.events().size());
}

Json Server::load(const Field& request) {
    request.allowOnly({"op", "path"});
    match_ = io::loadMatch(request["path"].text(maxPathLength));
    Json reply = position(0);
    reply["history_complete"] = match().game.historyIsComplete();
    return reply;
}

Json Server::save(const Field& request) {
    request.allowOnly({"op", "path"});
    const QString path = request["path"].text(maxPathLength);
    match().pack = io::withPictures(match().pack); // once, however often the game is saved
    io::saveMatch(match(), path);
    return Json::object();
}

Json Server::view(const Field& request) {
    request.allowOnly({"op", "seat"});
    const rules::Game& game = match().game;
    const rules::Seat seat = request["seat"].whole(0, game.table().players - 1);
    const Codec codec{game.pack()};
    return {{"view", viewToJson(codec, game.view(seat))},
            {"log", eventsToJson(codec, game.log(seat))}};
}

Json Server::suggest(const Field& request) { return suggestCommand(request, match().game); }

Json Server::rank(const Field& request) { return rankCommands(request, match().game); }

Json Server::position(std::size_t firstEvent) {
    const rules::Game& game = match().game;
    const Codec codec{game.pack()};
    Json state = stateToJson(codec, game.state());
    for (std::size_t seat = 0; const io::Player& player : match().company.players) {
        state["seats"][seat++]["name"] = player.name.toStdString();
    }
    return {{"state", state},
            {"legal", commandsToJson(codec, game.legal())},
            {"events", eventsToJson(codec, game.events().subspan(firstEvent))}};
}

io::Match& Server::match() {
    if (!match_) {
        throw Error{Problem{"no_game", R"(There is no game yet: send "new" or "load" first.)"}};
    }
    return *match_;
}

} // namespace nevasca::cli
