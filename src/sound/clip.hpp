#pragma once

#include <QByteArrayView>
#include <QString>

#include <cstdint>
#include <optional>

namespace nevasca::sound {

constexpr int sampleRate = 32000;

/// A view of one mono sound.
class Clip {
public:
    /// The built-in sound with this name, such as "dice".
    static std::optional<Clip> named(const QString& name);

    /// `pcm` holds little-endian 16-bit samples, and outlives the clip.
    explicit Clip(QByteArrayView pcm) : pcm_(pcm) {}

    qsizetype size() const { return pcm_.size() / 2; }
    std::int16_t operator[](qsizetype index) const;

private:
    QByteArrayView pcm_;
};

} // namespace nevasca::sound
