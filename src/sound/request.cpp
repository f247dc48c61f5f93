#include "sound/request.hpp"

#include <QList>

namespace nevasca::sound {

QByteArray toLine(const Request& request) {
    const qint64 ticks = request.asked.time_since_epoch().count();
    return request.name.toUtf8() + ' ' + QByteArray::number(request.volume) + ' ' +
           QByteArray::number(ticks) + '\n';
}

std::optional<Request> requestFrom(const QByteArray& line) {
    const QList<QByteArray> words = line.trimmed().split(' ');
    if (words.size() != 3) {
        return std::nullopt;
    }
    bool hasVolume = false;
    bool hasTime = false;
    const int volume = words[1].toInt(&hasVolume);
    const Clock::duration ticks{words[2].toLongLong(&hasTime)};
    if (!hasVolume || !hasTime || volume < 0 || volume > 100) {
        return std::nullopt;
    }
    return Request{QString::fromUtf8(words[0]), volume, Clock::time_point{ticks}};
}

} // namespace nevasca::sound
