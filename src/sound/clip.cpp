#include "sound/clip.hpp"

#include <QResource>
#include <QtEndian>

namespace nevasca::sound {

std::optional<Clip> Clip::named(const QString& name) {
    constexpr qsizetype wavHeaderSize = 44; // as the synthesiser writes it
    const QResource file{":/clips/" + name + ".wav"};
    if (!file.isValid()) {
        return std::nullopt;
    }
    return Clip{QByteArrayView{file.data(), file.size()}.sliced(wavHeaderSize)};
}

std::int16_t Clip::operator[](qsizetype index) const {
    return qFromLittleEndian<std::int16_t>(pcm_.data() + 2 * index);
}

} // namespace nevasca::sound
