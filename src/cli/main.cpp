#include "cli/balance.hpp"
#include "cli/check.hpp"
#include "cli/server.hpp"
#include "cli/simulate.hpp"
#include "io/console.hpp"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

#include <iostream>

namespace {

int run(const QStringList& arguments) {
    CLI::App program{"The engine of Nevasca, without a window.", "nevasca-cli"};
    program.set_version_flag("--version", "nevasca-cli " NEVASCA_VERSION);
    program.require_subcommand(1);
    int status = EXIT_SUCCESS;

    program.add_subcommand("serve", "Play by JSON lines on standard input and output")
        ->callback([] { nevasca::cli::Server{}.serve(std::cin, std::cout); });

    std::string file;
    CLI::App* check = program.add_subcommand("check", "Validate a card pack or a saved game");
    check->add_option("FILE", file, "The pack or game")->required();
    check->callback([&] {
        status = nevasca::cli::checkFile(QString::fromStdString(file), std::cout) ? EXIT_SUCCESS
                                                                                  : EXIT_FAILURE;
    });

    nevasca::cli::addSimulate(program);
    nevasca::cli::addBalance(program);

    // Qt decodes the arguments properly on every system; CLI11 wants them last to first.
    std::vector<std::string> reversed;
    for (auto argument = arguments.rbegin(); argument + 1 != arguments.rend(); ++argument) {
        reversed.push_back(argument->toStdString());
    }
    try {
        program.parse(reversed);
    } catch (const CLI::ParseError& error) {
        return program.exit(error);
    }
    return status;
}

} // namespace

int main(int argc, char* argv[]) {
    const nevasca::io::Console console;
    std::ios::sync_with_stdio(false);
    try {
        const QCoreApplication application{argc, argv};
        return run(QCoreApplication::arguments());
    } catch (const std::exception& error) {
        std::cerr << "nevasca-cli: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
