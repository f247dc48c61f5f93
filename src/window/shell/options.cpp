#include "window/shell/options.hpp"

#include "phone/network.hpp"
#include "words/contexts.hpp"
#include "words/languages.hpp"

#include <nevasca/io/match.hpp>

#include <QCommandLineParser>

namespace nevasca::window {
namespace {

QString languageCodes() {
    QStringList codes;
    for (const words::Language& language : words::languages()) {
        codes << language.code;
    }
    return codes.join(", ");
}

void describeOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription(
        MenuText::tr("A card-and-dice game for two to four players at one screen."));
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addOptions(
        {{{"h", "help"}, MenuText::tr("Show this help.")},
         {{"v", "version"}, MenuText::tr("Show the version.")},
         {"players", MenuText::tr("Go straight to a table for 2, 3 or 4 people."), "N"},
         {"seed", MenuText::tr("Go straight to a table whose dice and cards follow this number."),
          "N"},
         {"language", MenuText::tr("Use this language, this time: %1.").arg(languageCodes()),
          "CODE"}});
    parser.addOption({"phones",
                      MenuText::tr("With a saved game or --players, wait for phones at "
                                   "this address, and print each person's link."),
                      "ADDRESS"});
    // Qt reads these itself. A desktop gives `session` to a program that it restores.
    for (const char* name : {"platform", "session"}) {
        QCommandLineOption option{name, {}, "NAME"};
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(option);
    }
    parser.addPositionalArgument("FILE", MenuText::tr("A saved game or a card pack to open."),
                                 "[FILE]");
}

QString readValues(const QCommandLineParser& parser, Options& options) {
    bool isNumber = false;
    if (parser.isSet("players")) {
        options.players = parser.value("players").toInt(&isNumber);
        if (!isNumber || options.players < rules::minPlayers ||
            options.players > rules::maxPlayers) {
            return MenuText::tr("--players must be 2, 3 or 4, not “%1”.")
                .arg(parser.value("players"));
        }
    }
    if (parser.isSet("seed")) {
        options.seed = parser.value("seed").toULongLong(&isNumber);
        if (!isNumber || options.seed >= io::seedLimit) {
            return MenuText::tr("--seed must be a whole number from 0 to %1, not “%2”.")
                .arg(QString::number(io::seedLimit - 1), parser.value("seed"));
        }
    }
    options.language = parser.value("language");
    if (parser.isSet("language") && words::matchLanguage({options.language}).isEmpty()) {
        return MenuText::tr("--language must be one of %1, not “%2”.")
            .arg(languageCodes(), options.language);
    }
    options.file = parser.positionalArguments().value(0);
    if (parser.positionalArguments().size() > 1) {
        return MenuText::tr("Only one file can be opened at a time.");
    }
    if (!options.file.isEmpty() && (options.players || options.seed)) {
        return MenuText::tr(
            "--players and --seed start a new game, so they cannot go with a file.");
    }
    options.phones = parser.value("phones");
    if (parser.isSet("phones") && options.file.isEmpty() && !options.players && !options.seed) {
        return MenuText::tr("--phones needs a saved game or --players.");
    }
    if (parser.isSet("phones") && !phone::isLocal(QHostAddress{options.phones})) {
        return MenuText::tr("--phones must be this computer's address on a home network, such as "
                            "192.168.0.12, not “%1”.")
            .arg(options.phones);
    }
    return {};
}

} // namespace

Options readOptions(const QStringList& arguments) {
    QCommandLineParser parser;
    describeOptions(parser);
    Options options;
    if (!parser.parse(arguments)) {
        options.error = parser.errorText();
    } else if (parser.isSet("help")) {
        options.reply = parser.helpText().trimmed();
    } else if (parser.isSet("version")) {
        options.reply = "nevasca " + QCoreApplication::applicationVersion();
    } else {
        options.error = readValues(parser, options);
    }
    return options;
}

} // namespace nevasca::window
