#pragma once

#include <QByteArrayList>
#include <QTimer>

class QProcess;

namespace nevasca::sound {

/// Call this first in main(), before there is a QCoreApplication. In the copy of the program that a
/// Speaker starts, it plays the sounds and never returns; otherwise it returns at once. A program
/// that does not call it, such as a test, is silent.
void enableSpeakers(int argc, char** argv);

/// Plays the game's sounds on the system's default output. Qt Multimedia can hang or crash when a
/// sound server freezes or an output goes, so it runs in a second process, which starts with the
/// first audible sound and ends after a silence. Needs an event loop, and never waits for a server.
class Speaker {
public:
    Speaker();
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// For the sounds that follow. It starts at 0, which is silence.
    void setVolume(int zeroTo100);
    /// Plays a file of assets/sounds, such as "dice", over whatever is playing. A sound that cannot
    /// be played within half a second is dropped.
    void play(const QString& name);

private:
    void send(const QByteArray& line);
    void startPlayer();
    void readAnswers();
    void replacePlayer();
    void dismissPlayer();

    int volume_ = 0;
    QProcess* player_ = nullptr; // a child of processes_
    bool hasAnswered_ = false;
    QByteArrayList unanswered_;
    QTimer dismissal_;
    QObject processes_; // owns the player, and dismissed ones until they have ended
};

} // namespace nevasca::sound
