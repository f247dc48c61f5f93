// Reads lines such as "70 dice card", plays those sounds at that volume, and answers each line.
// It quits at the end of its input.

#include "sound/speaker.hpp"

#include <QCoreApplication>

#include <iostream>
#include <string>
#include <thread>

int main(int argc, char** argv) {
    nevasca::sound::enableSpeakers(argc, argv);
    QCoreApplication application{argc, argv};
    nevasca::sound::Speaker speaker;

    const auto obey = [&speaker](QStringList words) {
        speaker.setVolume(words.takeFirst().toInt());
        for (const QString& name : words) {
            speaker.play(name);
        }
        std::cout << "done\n" << std::flush;
    };
    std::cin.tie(nullptr);
    std::thread reader{[&] {
        for (std::string line; std::getline(std::cin, line);) {
            QMetaObject::invokeMethod(&application,
                                      [=] { obey(QString::fromStdString(line).split(' ')); });
        }
        QMetaObject::invokeMethod(&application, &QCoreApplication::quit);
    }};
    const int status = QCoreApplication::exec();
    reader.join();
    return status;
}
