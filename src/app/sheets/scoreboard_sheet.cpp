#include "app/sheets/scoreboard_sheet.hpp"

#include "app/look/art.hpp"
#include "app/widgets/reader.hpp"
#include "app/words/wording.hpp"
#include "io/tr.hpp"

namespace nevasca::app {

ScoreboardSheet::ScoreboardSheet(const storage::Folders& folders)
    : Sheet(Tr::tr("Scoreboard"), {1000, 300}) {
    io::Problems problems;
    const std::vector<storage::Standing> standings = storage::readScoreboard(folders, &problems);
    const auto author = [=](Writer& writer) {
        for (const io::Problem& problem : problems) {
            writer.paragraph(problem.text(), colour::bad);
        }
        if (standings.empty()) {
            writer.paragraph(Tr::tr("Finish a game, and its players will appear here."));
            return;
        }
        std::vector<QStringList> rows{{Tr::tr("Name"), Tr::tr("Games"), Tr::tr("Wins"),
                                       Tr::tr("Streak"), Tr::tr("Best streak")}};
        for (const storage::Standing& each : standings) {
            rows.push_back({shortened(each.name), QString::number(each.games),
                            QString::number(each.wins), QString::number(each.streak),
                            QString::number(each.bestStreak)});
        }
        writer.table(rows);
    };
    body().add<Picture>({0, 0, 240, 300}, artFile("scenes/trophy"), 18);
    body()
        .add<Reader>(body().room().adjusted(256, 0, 0, 0), author)
        ->setAccessibleName(accessibleName());
}

} // namespace nevasca::app
