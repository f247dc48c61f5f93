#include "sound/speaker.hpp"

#include "sound/clip.hpp"
#include "sound/player.hpp"
#include "sound/request.hpp"

#include <QCoreApplication>
#include <QProcess>

#include <algorithm>
#include <string_view>
#include <utility>

namespace nevasca::sound {
namespace {

constexpr const char* playerOption = "--sound-player";
/// A player that takes longer to answer is stuck.
constexpr std::chrono::seconds longestAnswer{3};
/// Longer than any sound, and than most pauses within a turn.
constexpr std::chrono::seconds longestSilence{20};

bool speakersEnabled = false;

} // namespace

void enableSpeakers(int argc, char** argv) {
    if (argc == 2 && std::string_view{argv[1]} == playerOption) {
        runPlayer(argc, argv);
    }
    speakersEnabled = true;
}

Speaker::Speaker() {
    dismissal_.setSingleShot(true);
    dismissal_.callOnTimeout([this] { dismissPlayer(); });
}

Speaker::~Speaker() {
    dismissPlayer();
    for (QProcess* process : processes_.findChildren<QProcess*>()) {
        process->waitForFinished(); // it has been killed
    }
}

void Speaker::setVolume(int zeroTo100) { volume_ = std::clamp(zeroTo100, 0, 100); }

void Speaker::play(const QString& name) {
    if (!Clip::named(name)) {
        qWarning("There is no sound named \"%s\".", qUtf8Printable(name));
    } else if (speakersEnabled && volume_ > 0) {
        send(toLine({name, volume_, Clock::now()}));
    }
}

void Speaker::send(const QByteArray& line) {
    if (!player_) {
        startPlayer();
    }
    if (unanswered_.isEmpty()) {
        dismissal_.start(longestAnswer);
    }
    unanswered_.append(line);
    if (player_->isWritable()) { // if it failed to start, dismissal_ cleans it up later
        player_->write(line);
    }
}

void Speaker::startPlayer() {
    player_ = new QProcess{&processes_};
    hasAnswered_ = false;
    QObject::connect(player_, &QProcess::readyRead, &processes_, [this] { readAnswers(); });
    QObject::connect(player_, &QProcess::finished, &processes_, [this] { replacePlayer(); });
    player_->setStandardErrorFile(QProcess::nullDevice());
    player_->start(QCoreApplication::applicationFilePath(), {playerOption});
}

void Speaker::readAnswers() {
    unanswered_ = unanswered_.mid(player_->readAll().count('\n'));
    hasAnswered_ = true;
    dismissal_.start(unanswered_.isEmpty() ? longestSilence : longestAnswer);
}

/// If the player process ever answered, starts another at once, so that the next sound need not
/// wait, and resends the unanswered requests. Otherwise the next sound starts one.
void Speaker::replacePlayer() {
    const QByteArrayList undone = unanswered_;
    dismissPlayer();
    if (!hasAnswered_) {
        return;
    }
    startPlayer();
    dismissal_.start(longestSilence);
    for (const QByteArray& line : undone) {
        send(line);
    }
}

void Speaker::dismissPlayer() {
    dismissal_.stop();
    unanswered_.clear();
    QProcess* player = std::exchange(player_, nullptr);
    if (!player) {
        return;
    }
    player->disconnect(&processes_);
    if (player->state() == QProcess::NotRunning) {
        player->deleteLater();
    } else {
        QObject::connect(player, &QProcess::finished, player, &QObject::deleteLater);
        player->kill();
    }
}

} // namespace nevasca::sound
