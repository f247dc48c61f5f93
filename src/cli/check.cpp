#include "cli/check.hpp"

#include "io/file_type.hpp"
#include "io/pack/pack_pictures.hpp"

#include <nevasca/io/match.hpp>

#include <QRegularExpression>

#include <ostream>

namespace nevasca::cli {
namespace {

void list(const io::Problems& problems, const QString& path, std::ostream& report) {
    for (const io::Problem& problem : problems) {
        report << path.toStdString() << (problem.code == "warning" ? ": warning: " : ": error: ")
               << problem.text().toStdString() << '\n';
    }
}

void describe(const io::CardPack& pack, std::ostream& report) {
    const rules::Pack& cards = *pack.rules;
    const auto size = [&](rules::Deck deck) { return cards.box().count(cards.cards(deck)); };
    report << "Usable card pack \""
           << pack.names.in("en").remove(QRegularExpression{R"(\p{Cc})"}).toStdString()
           << "\": " << size(rules::Deck::Cabin) << " cabin, " << size(rules::Deck::Food)
           << " food, " << size(rules::Deck::Special) << " special and " << cards.weather().size()
           << " weather cards.\n";
}

void describe(const rules::Game& game, std::ostream& report) {
    if (!game.historyIsComplete()) {
        report << "warning: the moves do not lead to the saved position under today's rules, so "
                  "the log and the replay skip a part.\n";
    }
    const rules::Table& table = game.table();
    report << "Usable saved game: " << table.players << " players, round " << table.round() << ", "
           << game.record().moves.size() << " commands, "
           << (table.phase == rules::Phase::Over ? "finished" : "unfinished") << ".\n";
}

} // namespace

bool checkFile(const QString& path, std::ostream& report) {
    try {
        if (io::typeOf(path) == io::FileType::Game) {
            const io::Match match = io::loadMatch(path);
            list(io::withPictures(match.pack)->warnings, path, report);
            describe(match.game, report);
        } else {
            const io::SharedPack pack = io::withPictures(io::loadPack(path));
            list(pack->warnings, path, report);
            describe(*pack, report);
        }
        return true;
    } catch (const io::Error& error) {
        list(error.problems(), path, report);
        return false;
    }
}

} // namespace nevasca::cli
