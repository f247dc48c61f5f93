#include "app/look/art.hpp"
#include "app/shell/main_window.hpp"
#include "app/shell/options.hpp"
#include "app/words/languages.hpp"

#include <QApplication>
#include <QIcon>
#include <QScreen>
#include <QTextStream>

using namespace nevasca;

namespace {

/// With an application of its own, so that help and mistakes need no display.
app::Options optionsFrom(int argc, char** argv) {
    const QCoreApplication console{argc, argv};
    const QStringList arguments = QCoreApplication::arguments();
    const qsizetype language = arguments.indexOf("--language");
    app::useLanguage(language > 0 ? arguments.value(language + 1) : QString{});
    return app::readOptions(arguments);
}

void begin(app::MainWindow& window, const app::Options& options) {
    if (options.players || options.seed) {
        rules::Setup setup;
        setup.players = options.players.value_or(rules::minPlayers);
        setup.seed = options.seed.value_or(io::randomSeed());
        window.startGame(io::basePack(), {std::vector<io::Player>(setup.players)}, setup);
    } else if (options.file.isEmpty()) {
        window.welcome();
    } else {
        window.go(app::Place::Title);
        window.openFile(options.file);
    }
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setApplicationName("nevasca");
    QCoreApplication::setApplicationVersion(NEVASCA_VERSION);
    const app::Options options = optionsFrom(argc, argv);
    if (!options.error.isEmpty()) {
        QTextStream{stderr} << "nevasca: " << options.error << '\n';
        return 2;
    }
    if (!options.reply.isEmpty()) {
        QTextStream{stdout} << options.reply << '\n';
        return 0;
    }

    const QApplication application{argc, argv};
    QGuiApplication::setDesktopFileName("nevasca");
    QGuiApplication::setWindowIcon(
        QPixmap::fromImage(app::renderArt(app::artFile("app"), {128, 128})));
    const auto household = app::openHousehold(storage::Folders::standard(), options.language);

    app::MainWindow window{*household};
    window.resize(window.size().boundedTo(window.screen()->availableSize()));
    begin(window, options);
    window.show();
    return QApplication::exec();
}
