// other_window ROOT JOB [NUMBER] does what a second window would. It prints a line when it is
// ready, and goes on when it reads one.

#include "storage/autosaves.hpp"
#include "storage/games.hpp"
#include "storage/scoreboard.hpp"
#include "storage/settings.hpp"

#include <QCoreApplication>

#include <iostream>

namespace {

using namespace nevasca;

void say(const QString& line) { std::cout << line.toStdString() << '\n' << std::flush; }

void announceAndWait(const QString& line) {
    say(line);
    std::cin.get();
}

/// Prints the number of commands after each save that it knows to be on disk.
void autosaveUntilKilled(const storage::Folders& folders) {
    storage::GameFile file{folders};
    file.write(test::gameAfter(0));
    announceAndWait(file.id());
    for (int commands = 1; commands < io::maxCommands; ++commands) {
        const io::Match match = test::gameAfter(commands);
        file.write(match);
        say(QString::number(test::commandsIn(match)));
    }
}

void raiseVolume(const storage::Folders& folders, int times) {
    storage::Autosaver autosaver;
    storage::SettingsFile file{folders, autosaver};
    announceAndWait("ready");
    for (; times > 0; --times) {
        file.update([](storage::Settings& settings) { ++settings.volume; });
        autosaver.flush();
    }
}

void recordTenGames(const storage::Folders& folders, int firstSeed) {
    announceAndWait("ready");
    for (int seed = firstSeed; seed < firstSeed + 10; ++seed) {
        storage::recordResult(folders, test::finishedGame(seed));
    }
}

} // namespace

int main(int argc, char* argv[]) try {
    const QCoreApplication application{argc, argv};
    const QStringList arguments = QCoreApplication::arguments();
    const auto folders = storage::Folders::under(arguments.value(1));
    const QString job = arguments.value(2);
    const int number = arguments.value(3).toInt();
    if (job == "autosave") {
        autosaveUntilKilled(folders);
    } else if (job == "volume") {
        raiseVolume(folders, number);
    } else {
        recordTenGames(folders, number);
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
