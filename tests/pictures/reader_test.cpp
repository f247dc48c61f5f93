#include "io/pack/picture_reader.hpp"
#include "support/catch.hpp"
#include "support/photos.hpp"
#include "support/scratch.hpp"

#include <QImageWriter>
#include <QtEndian>

namespace nevasca::test {
namespace {

using io::PictureFault;

QByteArray keptOf(const QByteArray& bytes, const io::PictureRequest& request = {}) {
    return std::get<QByteArray>(io::readPictureData(bytes, request));
}

std::optional<PictureFault> faultOf(const QByteArray& bytes,
                                    io::PictureJob job = io::PictureJob::Scale) {
    const io::PictureOrFault answer = io::readPictureData(bytes, {job});
    const auto* fault = std::get_if<PictureFault>(&answer);
    return fault != nullptr ? std::optional{*fault} : std::nullopt;
}

QByteArray bigEndian(quint32 number) {
    QByteArray bytes(4, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArray littleEndian(quint32 number) { return bigEndian(qbswap(number)); }

QByteArray pngChunk(const QByteArray& nameAndData) {
    quint32 sum = ~0U;
    for (const char byte : nameAndData) {
        sum ^= static_cast<uchar>(byte);
        for (int bit = 0; bit < 8; ++bit) {
            sum = (sum >> 1U) ^ (sum % 2 == 1 ? 0xedb88320U : 0);
        }
    }
    return bigEndian(static_cast<quint32>(nameAndData.size()) - 4) + nameAndData + bigEndian(~sum);
}

/// As a phone that was held upright writes it: to be turned clockwise.
QByteArray turnedPhoto(const QByteArray& format) {
    const QByteArray tiff =
        QByteArray::fromHex("4d4d002a 00000008 0001 0112 0003 00000001 00060000 00000000");
    QByteArray photo = photoAs(format);
    if (format == "jpeg") {
        return photo.insert(2, QByteArray::fromHex("ffe1 0022 457869660000") + tiff);
    }
    if (format == "png") {
        return photo.insert(33, pngChunk("eXIf" + tiff));
    }
    photo += "EXIF" + littleEndian(26) + tiff;
    return photo.replace(4, 4, littleEndian(static_cast<quint32>(photo.size()) - 8));
}

QByteArray svgOf(const QByteArray& content) {
    return R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 9 9">)" +
           content + "</svg>";
}

QByteArray svgShowing(const QByteArray& link, const QByteArray& attribute = "xlink:href") {
    return svgOf(R"(<image width="9" height="9" )" + attribute + "=\"" + link + "\"/>");
}

TEST_CASE("a photo in any format comes out upright, square and with no metadata") {
    const QByteArray format = GENERATE("jpeg", "png", "webp");
    INFO(format.toStdString());
    const QByteArray kept = keptOf(turnedPhoto(format));
    const QImage image = QImage::fromData(kept);
    REQUIRE(image.size() == QSize{60, 60});
    CHECK(isRedAt(image, 0.8, 0.2));
    CHECK_FALSE(isRedAt(image, 0.2, 0.8));
    CHECK_FALSE(contains(kept, "at home"));
    CHECK_FALSE(contains(kept, "Exif"));
    CHECK(QImage::fromData(keptOf(turnedPhoto(format), {io::PictureJob::Frame})).size() ==
          QSize{60, 90});
}

TEST_CASE("a photo of 50 megapixels is scaled down, to fit the room that it is given") {
    const QByteArray photo = photoAs("jpeg", {8160, 6120});
    const QImage image = QImage::fromData(keptOf(photo));
    CHECK(image.size() == QSize{io::scaledPictureSide, io::scaledPictureSide});
    CHECK(isRedAt(image, 0.4, 0.5));
    CHECK(keptOf(photo, {.maxBytes = 3000}).size() <= 3000);
}

TEST_CASE("a drawing keeps its transparency, and shows a photo that it holds") {
    const QImage dot =
        QImage::fromData(keptOf(svgOf(R"(<circle cx="4" cy="4" r="2" fill="red"/>)")));
    CHECK(isRedAt(dot, 0.45, 0.45));
    CHECK(dot.pixelColor(0, 0).alpha() == 0);
    for (const char* attribute : {"href", "xlink:href"}) {
        const QByteArray svg =
            svgShowing("data:image/png;base64," + photoAs("png").toBase64(), attribute);
        CHECK(isRedAt(QImage::fromData(keptOf(svg)), 0.2, 0.5));
    }
}

TEST_CASE("a picture that cannot be drawn has its reason") {
    CHECK(faultOf({}) == PictureFault::Empty);
    CHECK(faultOf("some notes") == PictureFault::NotAPicture);
    CHECK(faultOf("<html><body/></html>") == PictureFault::NotAPicture);
    CHECK(faultOf(bigEndian(24) + "ftypheic") == PictureFault::Heic);
    CHECK(faultOf(svgOf("<rect width='9' height='9'/>").chopped(9)) == PictureFault::Damaged);
    CHECK(faultOf(svgOf({})) == PictureFault::Blank);
    for (const char* format : {"jpeg", "png", "webp"}) {
        const QByteArray photo = photoAs(format, {900, 600});
        CHECK(faultOf(photo.left(photo.size() / 2)) == PictureFault::Damaged);
    }
    const QByteArray vast = pngChunk("IHDR" + bigEndian(20'000) + bigEndian(20'000) +
                                     QByteArray::fromHex("0802000000"));
    CHECK(faultOf(photoAs("png").replace(8, vast.size(), vast)) == PictureFault::TooManyPixels);
    CHECK(faultOf(photoAs("png", {641, 9}), io::PictureJob::Verify) == PictureFault::NotScaled);
    CHECK_FALSE(faultOf(photoAs("png", {640, 9}), io::PictureJob::Verify));
}

TEST_CASE("every format that Qt writes is read by its content, and refused when it is cut short") {
    for (const QByteArray& format : QImageWriter::supportedImageFormats()) {
        CAPTURE(format);
        const QByteArray photo = photoAs(format.constData(), {64, 64});
        CHECK_FALSE(faultOf(photo));
        CHECK(faultOf(photo.left(photo.size() / 2)));
    }
}

TEST_CASE("a photo that Qt would show wrongly is refused, with its cause") {
    const QByteArray jpeg = photoAs("jpeg", {900, 600});
    // After one warning, libjpeg keeps quiet about the end of the file.
    const QByteArray odd = QByteArray{jpeg}.insert(20, "stray");
    CHECK_FALSE(faultOf(odd));
    CHECK(faultOf(odd.left(odd.size() / 2)) == PictureFault::Damaged);
    CHECK(faultOf(jpeg.left(jpeg.size() / 2) + QByteArray(9000, 0)) == PictureFault::Damaged);
    CHECK(faultOf(QByteArray{jpeg}.insert(2, QByteArray::fromHex("ffe2 000a") + "prtrCMYK")) ==
          PictureFault::PrintColours);

    const QByteArray deep =
        pngChunk("IHDR" + bigEndian(9) + bigEndian(9) + QByteArray::fromHex("1002000000"));
    const QByteArray key = pngChunk("tRNS" + QByteArray(6, 0));
    CHECK(faultOf(photoAs("png").replace(8, deep.size(), deep + key)) ==
          PictureFault::DeepColourKey);
}

TEST_CASE("a drawing that uses what Qt ignores is refused, with its cause") {
    using enum PictureFault;
    const auto [content, fault] = GENERATE(table<QByteArray, std::optional<PictureFault>>({
        {"<path mask='url(#m)'/>", UsesMask},
        {"<style>.a { clip-path: url(#c) }</style>", UsesMask},
        {"<path style='filter:url(#f)'/>", UsesFilter},
        {"<pattern/>", UsesOrnament},
        {"<path marker-end='url(#m)'/>", UsesOrnament},
        {"<path fill='rgba(1,2,3,0.5)'/>", UsesColour},
        {"<path stroke='#11223344'/>", UsesColour},
        {"<radialGradient cx='1' cy='1'/>", UsesColour},
        {"<g opacity='.5'/>", UsesGroupOpacity},
        {"<svg/>", UsesNesting},
        {"<mask id='unused'/><g fill-opacity='.5' opacity='1' filter='none' fill='#112233'/>",
         std::nullopt},
        {"<radialGradient r='1' cx='1' cy='1'/><!-- hsl( -->", std::nullopt},
    }));
    CAPTURE(content);
    CHECK(faultOf(svgOf("<rect width='9' height='9'/>" + content)) == fault);
}

TEST_CASE("a compressed drawing is read, unless it is cut short") {
    const QByteArray svgz = QByteArray::fromHex(
        "1f8b08080000000002ff612e73766700b3292e4b5728cb4c2d77caafb05532503050b054b054"
        "b2b3294a4d2e5128cf4c29c9b055b25452c848cd4ccf280131f5ed6cf4817aec004f4c6def39000000");
    CHECK_FALSE(faultOf(svgz));
    CHECK(faultOf(svgz.chopped(20)) == PictureFault::Damaged);
}

TEST_CASE("a drawing cannot read another file") {
    const Scratch scratch;
    const QByteArray other = scratch.write("other.png", photoAs("png")).toUtf8();
    CHECK(faultOf(svgShowing(other)) == PictureFault::RefersOutside);
    CHECK(faultOf(svgShowing("../../other.png", "href")) == PictureFault::RefersOutside);
    CHECK(faultOf(svgShowing("data:image/png;base64," + svgShowing(other).toBase64())) ==
          PictureFault::NotAPicture);

    const QString itself =
        scratch.write("itself.svg", svgShowing(scratch.path("itself.svg").toUtf8()));
    CHECK(io::readPictureFile(itself, {}) == io::PictureOrFault{PictureFault::RefersOutside});

    const QByteArray sheet = scratch.write("red.css", "rect {fill: red}").toUtf8();
    const QByteArray styled = R"(<?xml-stylesheet type="text/css" href=")" + sheet + R"("?>)" +
                              svgOf("<rect width='9' height='9'/>");
    CHECK(QImage::fromData(keptOf(styled)).pixelColor(9, 9) == Qt::black);
}

TEST_CASE("a drawing that would never end is given up") {
    QByteArray shapes = "<defs><rect id='s0' width='9' height='9' opacity='0.5'/>";
    for (int level = 1; level < 3; ++level) {
        const QByteArray use = "<use href='#s" + QByteArray::number(level - 1) + "'/>";
        shapes += "<g id='s" + QByteArray::number(level) + "'>" + use.repeated(30) + "</g>";
    }
    const QByteArray endless =
        svgOf(shapes + "</defs>" + QByteArray{"<use href='#s2'/>"}.repeated(5000));
    CHECK(faultOf(endless) == PictureFault::TooComplex);
}

} // namespace
} // namespace nevasca::test
