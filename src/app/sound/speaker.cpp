#include "app/sound/speaker.hpp"

#include <QAudioDevice>
#include <QMediaDevices>
#include <QSoundEffect>
#include <QThread>
#include <QUrl>

#include <array>
#include <map>

namespace nevasca::app {

class Speaker::Worker : public QThread {
public:
    Worker() {
        mailbox_.moveToThread(this);
        start();
    }

    void post(Sound sound, float volume) {
        QMetaObject::invokeMethod(&mailbox_, [=, this] { playNow(sound, volume); });
    }

private:
    void run() override {
        exec();
        effects_.clear();
    }

    void playNow(Sound sound, float volume) {
        constexpr std::array files{"dice", "card", "success", "failure", "raid",
                                   "fire", "wind", "victory", "turn"};
        if (QMediaDevices::defaultAudioOutput().isNull()) {
            return;
        }
        const auto [entry, isNew] = effects_.try_emplace(sound);
        QSoundEffect& effect = entry->second;
        if (isNew) {
            effect.setSource(
                QString{"qrc:/sounds/%1.wav"}.arg(files.at(static_cast<std::size_t>(sound))));
        }
        effect.setVolume(volume);
        effect.play();
    }

    QObject mailbox_;
    std::map<Sound, QSoundEffect> effects_;
};

Speaker::Speaker() = default;

Speaker::~Speaker() {
    if (worker_) {
        worker_->quit();
        if (!worker_->wait(1000)) {
            // Stuck in a frozen server: destroying a running thread would abort the program.
            [[maybe_unused]] const Worker* abandoned = worker_.release();
        }
    }
}

void Speaker::play(Sound sound) {
    if (volume_ > 0) {
        if (!worker_) {
            worker_ = std::make_unique<Worker>();
        }
        const float level = static_cast<float>(volume_) / 100;
        worker_->post(sound, level * level); // nearer to how loudness is heard
    }
}

} // namespace nevasca::app
