#include "sound/player.hpp"

#include "sound/mixer.hpp"

#include <QAudioDevice>
#include <QAudioSink>
#include <QCoreApplication>
#include <QMediaDevices>
#include <QTimer>

#include <cstdlib>
#include <iostream>
#include <memory>
#include <string>
#include <thread>

namespace nevasca::sound {
namespace {

using namespace std::chrono_literals;

/// Runs no destructor, because those of Qt Multimedia wait for the sound server.
[[noreturn]] void leave() { std::_Exit(EXIT_SUCCESS); }

/// Feeds the default output, and holds it open only while something plays.
class Output : public QObject {
public:
    Output() {
        format_.setSampleRate(sampleRate);
        format_.setChannelCount(1);
        format_.setSampleFormat(QAudioFormat::Int16);
        feeder_.setInterval(10ms);
        connect(&feeder_, &QTimer::timeout, this, &Output::feed);
        connect(&devices_, &QMediaDevices::audioOutputsChanged, this, &Output::followDefault,
                Qt::QueuedConnection);
    }

    void play(const Request& request) {
        if (const auto clip = Clip::named(request.name)) {
            mixer_.add(*clip, request.volume, request.asked);
            followDefault();
        }
    }

private:
    void followDefault() {
        if (mixer_.isEmpty()) {
            return;
        }
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull()) {
            leave();
        }
        if (!sink_ || device.id() != deviceId_) {
            open(device);
        }
        feed();
    }

    void open(const QAudioDevice& device) {
        constexpr std::chrono::microseconds buffered = 100ms;
        deviceId_ = device.id();
        sink_ = std::make_unique<QAudioSink>(device, format_);
        sink_->setBufferSize(format_.bytesForDuration(buffered.count()));
        stream_ = sink_->start();
        feeder_.start();
    }

    void feed() {
        if (!stream_ || sink_->state() == QAudio::StoppedState) {
            leave();
        }
        const qsizetype room = std::max<qsizetype>(sink_->bytesFree(), 0) / format_.bytesPerFrame();
        const std::vector<std::int16_t> samples = mixer_.take(room, Clock::now());
        if (room > 0) {
            stream_->write(reinterpret_cast<const char*>(samples.data()),
                           room * format_.bytesPerFrame());
        }
        if (mixer_.isEmpty()) { // what is still buffered is a clip's silent tail
            feeder_.stop();
            sink_.reset();
        }
    }

    Mixer mixer_;
    QAudioFormat format_;
    QMediaDevices devices_;
    QByteArray deviceId_;
    std::unique_ptr<QAudioSink> sink_;
    QIODevice* stream_ = nullptr; // belongs to the sink
    QTimer feeder_;
};

} // namespace

void runPlayer(int argc, char** argv) {
    QCoreApplication application{argc, argv};
    std::optional<Output> output; // only this thread touches it
    const auto answer = [&output](const Request& request) {
        output->play(request);
        std::cout << '\n' << std::flush;
    };

    // A thread of its own sees the game go, even while this one is stuck in a frozen server.
    std::cin.tie(nullptr);
    std::thread{[&] {
        for (std::string line; std::getline(std::cin, line);) {
            if (const auto request = requestFrom(QByteArray::fromStdString(line))) {
                QMetaObject::invokeMethod(&application, [=] { answer(*request); });
            }
        }
        leave();
    }}.detach();

    output.emplace();
    QCoreApplication::exec();
    leave();
}

} // namespace nevasca::sound
