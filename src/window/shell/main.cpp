#include "io/console.hpp"
#include "ui/picture.hpp"
#include "window/shell/file_requests.hpp"
#include "window/shell/main_window.hpp"
#include "window/shell/options.hpp"
#include "words/languages.hpp"

#include <QApplication>
#include <QIcon>
#include <QTextStream>

using namespace nevasca;

namespace {

/// Parses with a temporary QCoreApplication, so that --help and usage errors need no display.
window::Options optionsFrom(int argc, char** argv) {
    const QCoreApplication console{argc, argv};
    const QStringList arguments = QCoreApplication::arguments();
    const qsizetype language = arguments.indexOf("--language");
    words::useLanguage(language > 0 ? arguments.value(language + 1) : QString{});
    return window::readOptions(arguments);
}

window::TablePhones::Launch phonesAt(const QString& address) {
    return {.addresses = {address},
            .opened =
                [](const QStringList& links) {
                    for (const QString& link : links) {
                        QTextStream{stdout} << link << Qt::endl;
                    }
                },
            .failed =
                [](const QString& why) {
                    QTextStream{stderr} << "nevasca: " << why << '\n';
                    QTimer::singleShot(0, [] { QCoreApplication::exit(1); });
                }};
}

void begin(window::MainWindow& window, const window::Options& options) {
    if (!options.phones.isEmpty()) {
        window.sessions().phones().confineTo(phonesAt(options.phones));
    }
    if (options.players || options.seed) {
        rules::Setup setup;
        setup.players = options.players.value_or(rules::minPlayers);
        setup.seed = options.seed.value_or(io::randomSeed());
        window.sessions().startGame(
            io::startMatch(io::basePack(), {std::vector<io::Player>(setup.players)}, setup));
    } else if (options.file.isEmpty()) {
        window.welcome();
    } else {
        window.run(window::MenuOption::Title);
        window.openFile(options.file);
    }
}

} // namespace

int main(int argc, char** argv) {
    sound::enableSpeakers(argc, argv);
    const io::Console console;
    QCoreApplication::setApplicationName("nevasca");
    QCoreApplication::setApplicationVersion(NEVASCA_VERSION);
    const window::Options options = optionsFrom(argc, argv);
    if (!options.error.isEmpty()) {
        QTextStream{stderr} << "nevasca: " << options.error << '\n';
        return 2;
    }
    if (!options.reply.isEmpty()) {
        QTextStream{stdout} << options.reply << '\n';
        return 0;
    }

    const QApplication application{argc, argv};
#ifdef Q_OS_WIN
    QApplication::setStyle("Fusion"); // as on Linux, for the few controls that Qt draws
#endif
    QGuiApplication::setDesktopFileName("nevasca");
    QGuiApplication::setWindowIcon(
        QPixmap::fromImage(ui::renderPicture(ui::builtInPicture("app"), {128, 128})));
    storage::Autosaver autosaver;
    window::Preferences preferences{storage::Folders::standard(), autosaver, options.language};
    play::Clock clock;
    window::MainWindow window{preferences, autosaver, clock};
    const window::FileRequests finder{window};
    begin(window, options);
    window.show();
    return QApplication::exec();
}
