#pragma once

#include <QObject>

#include <memory>

namespace nevasca::app {

enum class Sound : std::uint8_t { Dice, Card, Success, Failure, Raid, Fire, Wind, Victory, Turn };

/// Plays sounds on a thread of its own, so that a slow, frozen or missing sound server never holds
/// up the game. Nothing is loaded before the first audible sound.
class Speaker {
public:
    Speaker();
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// From 0, which is silence, to 100.
    void setVolume(int volume) { volume_ = volume; }
    void play(Sound sound);

private:
    class Worker;

    int volume_ = 0;
    std::unique_ptr<Worker> worker_;
};

} // namespace nevasca::app
