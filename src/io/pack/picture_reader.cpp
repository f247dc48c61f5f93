#include "io/pack/picture_reader.hpp"

#include "io/contexts.hpp"
#include "io/faults.hpp"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>
#include <QSysInfo>

namespace nevasca::io {
namespace {

/// A backstop: the reader's own processor-time limit comes first, unless the system stalls.
constexpr std::chrono::minutes longestReading{3};
constexpr int millisecondsBetweenLooks = 30;

/// The path of nevasca-picture: in the installation, or else in the build tree.
QString findReader() {
    if (QCoreApplication::instance() == nullptr) {
        return {};
    }
    const QString own = QCoreApplication::applicationDirPath();
    return QStandardPaths::findExecutable(
        "nevasca-picture", {own, own + "/" NEVASCA_HELPERS_FROM_PROGRAMS, own + "/../bin"});
}

PictureOrFault runReader(QProcess& reader, const QByteArray& input, const PictureRequest& request) {
    const QString program = findReader();
    if (program.isEmpty() || isMadeToFail(Operation::ReadPicture)) {
        return PictureFault::NoReader;
    }
    reader.setStandardErrorFile(QProcess::nullDevice());
    reader.start(program, {QString::number(static_cast<int>(request.job)),
                           QString::number(request.maxBytes)});
    if (!reader.waitForStarted()) {
        return PictureFault::NoReader;
    }
    if (!input.isEmpty()) {
        reader.write(input);
    }
    reader.closeWriteChannel();
    const QDeadlineTimer deadline{longestReading};
    while (reader.state() != QProcess::NotRunning &&
           !reader.waitForFinished(millisecondsBetweenLooks)) {
        if (deadline.hasExpired() || (request.cancel != nullptr && *request.cancel)) {
            reader.kill();
        }
    }
    const int status = reader.exitCode();
    if (reader.exitStatus() == QProcess::CrashExit) {
        return PictureFault::TooComplex;
    }
    if (status == 0) {
        return reader.readAllStandardOutput();
    }
    const bool isFault = status >= static_cast<int>(PictureFault::Empty) &&
                         status < static_cast<int>(PictureFault::NoReader);
    return isFault ? static_cast<PictureFault>(status) : PictureFault::NoReader;
}

QString cannotDraw(const QString& feature) {
    //: A reason, after “The picture … cannot be drawn:”. %1 is such as “a see-through group”.
    return PictureText::tr("it uses %1, which the game cannot draw. Export it as a PNG")
        .arg(feature);
}

} // namespace

QString reasonFor(PictureFault fault) {
    using enum PictureFault;
    switch (fault) {
    //: This and the next are reasons, after “The picture … cannot be drawn:”
    case Empty: return PictureText::tr("the file is empty");
    case NotAPicture:
        return PictureText::tr(
            "it is not a picture in a format that the game reads, such as JPEG or PNG");
    case Heic:
        return PictureText::tr("it is a HEIC or AVIF photo, which must first be saved as a JPEG");
    case NoWebp:
        return PictureText::tr(
            "it is a WebP picture, and Qt's image format plug-ins are not installed");
    case Damaged:
        return PictureText::tr("the file is damaged or cut short. Copy or download it again");
    case TooManyPixels:
        return PictureText::tr("it has more than %1 megapixels").arg(maxPictureMegapixels);
    case TooLarge:
        return PictureText::tr("the file is larger than %1 MB").arg(maxPictureBytes / 1024 / 1024);
    case RefersOutside:
        return PictureText::tr("it refers to another file, and must hold all its parts itself");
    case TooComplex: return PictureText::tr("it takes too much time or memory");
    case Blank: return PictureText::tr("nothing shows in it");
    case PrintColours:
        return PictureText::tr(
            "its colours are for a printer (CMYK). Save it again with RGB colours");
    case DeepColourKey:
        return PictureText::tr(
            "it is a 16-bit PNG with a transparent colour. Save it again with 8 bits");
    //: This and the next five are things that an SVG drawing uses
    case UsesMask: return cannotDraw(PictureText::tr("a mask or a clipping path"));
    case UsesFilter: return cannotDraw(PictureText::tr("a filter, such as a blur or a shadow"));
    case UsesOrnament: return cannotDraw(PictureText::tr("a pattern, an arrowhead or shaped text"));
    case UsesColour:
        return cannotDraw(PictureText::tr("a newer way of writing colours or gradients"));
    case UsesGroupOpacity: return cannotDraw(PictureText::tr("a see-through group"));
    case UsesNesting: return cannotDraw(PictureText::tr("a drawing inside the drawing"));
    case NotScaled:
        return PictureText::tr(
                   "a picture inside a pack must be a JPEG or PNG of at most %1 by %1 pixels")
            .arg(scaledPictureSide);
    case Missing: return PictureText::tr("the file is missing or may not be read");
    case NoRoom: return PictureText::tr("the pack has no room for more pictures");
    //: Leave the program's name as it is
    case NoReader:
        return PictureText::tr(
            "the program “nevasca-picture”, which comes with the game, did not run");
    }
    Q_UNREACHABLE();
}

PictureOrFault readPictureFile(const QString& path, const PictureRequest& request) {
    QFile file{path};
    if (!QFileInfo{path}.isFile() || !file.open(QIODevice::ReadOnly)) {
        return PictureFault::Missing;
    }
    if (file.size() > maxPictureBytes) {
        return PictureFault::TooLarge;
    }
    // On Windows, a file given as standard input stays locked for a while after the reader exits.
    if (path.startsWith(u':') || QSysInfo::kernelType() == "winnt") {
        return readPictureData(file.readAll(), request);
    }
    QProcess reader;
    reader.setStandardInputFile(path);
    return runReader(reader, {}, request);
}

PictureOrFault readPictureData(const QByteArray& bytes, const PictureRequest& request) {
    QProcess reader;
    return runReader(reader, bytes, request);
}

} // namespace nevasca::io
