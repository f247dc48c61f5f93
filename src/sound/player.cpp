#include "sound/player.hpp"

#include "sound/mixer.hpp"

#include <QAudioDevice>
#include <QAudioSink>
#include <QCoreApplication>
#include <QMediaDevices>
#include <QThread>
#include <QTimer>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <string>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace nevasca::sound {
namespace {

using namespace std::chrono_literals;

constexpr bool isOlderQt = QT_VERSION < QT_VERSION_CHECK(6, 8, 0);

/// With PulseAudio, an older Qt keeps the default output that it saw when it connected.
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
constexpr bool defaultGoesStale = false;
#else
constexpr bool defaultGoesStale = isOlderQt;
#endif

/// Runs no destructor, because those of Qt Multimedia wait for the sound server.
[[noreturn]] void leave() {
#ifdef Q_OS_WIN // on Windows, even _Exit runs the destructors of DLLs
    TerminateProcess(GetCurrentProcess(), EXIT_SUCCESS);
#endif
    std::_Exit(EXIT_SUCCESS);
}

/// Feeds the default output, and holds it open only while something plays.
class Output : public QObject {
public:
    Output() {
        format_.setSampleRate(sampleRate);
        format_.setChannelCount(1);
        format_.setSampleFormat(QAudioFormat::Int16);
        feeder_.setInterval(10ms);
        connect(&feeder_, &QTimer::timeout, this, [this] {
            feed();
            if (mixer_.isEmpty()) {
                close();
            }
        });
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
    }

    /// What is still buffered is the silent tail of a clip.
    void close() {
        if (defaultGoesStale) {
            leave();
        }
        feeder_.stop();
        sink_.reset();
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
    if (!isOlderQt) {
        QCoreApplication::setLibraryPaths({}); // stops Qt loading FFmpeg, which audio does not need
    }
    std::optional<Output> output; // connects at the first request, to see the outputs of that time
    const auto answer = [&output](const Request& request) {
        if (!output) {
            output.emplace();
        }
        output->play(request);
        std::cout << '\n' << std::flush;
    };

    // A separate thread notices when the game exits, even if a frozen server blocks this one.
    std::cin.tie(nullptr);
    QThread::create([&] {
        for (std::string line; std::getline(std::cin, line);) {
            if (const auto request = requestFrom(QByteArray::fromStdString(line))) {
                QMetaObject::invokeMethod(&application, [=] { answer(*request); });
            }
        }
        leave();
    })->start();

    QCoreApplication::exec();
    leave();
}

} // namespace nevasca::sound
