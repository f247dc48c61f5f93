#include "storage/shared_file.hpp"

#include "storage/disk.hpp"
#include "storage/text.hpp"

#include <nevasca/io/files.hpp>

#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace nevasca::storage {
namespace {

constexpr qsizetype maxSharedFileBytes = qsizetype{8} * 1024 * 1024;

} // namespace

SharedFile::SharedFile(QString path, std::string format, int version)
    : path_(std::move(path)), format_(std::move(format)), version_(version) {}

io::Problems SharedFile::read(const Reader& reader) const {
    try {
        load(reader);
        return {};
    } catch (const io::Error& error) {
        Lock lock{path_};
        if (!isDamage(error) || lock.take(std::chrono::seconds{1}) != Lock::Status::Taken) {
            return {describe(path_, error)};
        }
        try {
            // Another window may have replaced the file since the first look.
            return loadOrSetAside(reader);
        } catch (const io::Error& again) {
            return again.problems();
        }
    }
}

bool SharedFile::peek(const Reader& reader) const {
    try {
        load(reader);
        return true;
    } catch (const io::Error&) {
        return false;
    }
}

io::Problems SharedFile::rewrite(const Reader& reader,
                                 const std::function<io::Json()>& writer) const {
    Lock lock{path_};
    lock.require();
    io::Problems problems = loadOrSetAside(reader);

    const QByteArray bytes = bytesOf(writer());
    parse(bytes, reader); // throws now, rather than write a file that cannot be read back
    if (bytes.size() > maxSharedFileBytes) {
        //: A reason, after “Cannot write …:”
        throw io::writeError(path_, StorageText::tr("it would be too large to open again"));
    }
    io::replaceFile(path_, bytes);
    return problems;
}

QByteArray SharedFile::bytesOf(const io::Json& members) const {
    io::Json document{{"format", format_}, {"version", version_}};
    document.update(members);
    return QByteArray::fromStdString(document.dump(2) + '\n');
}

void SharedFile::parse(const QByteArray& bytes, const Reader& reader) const {
    const io::Node root = io::parseTypedJson(bytes);
    const io::Field document{root, io::Reading::Forgiving};
    io::checkFormat(document, format_, version_);
    reader(document);
}

void SharedFile::load(const Reader& reader) const {
    if (QFileInfo::exists(path_)) {
        parse(io::readFile(path_, maxSharedFileBytes), reader);
    }
}

io::Problems SharedFile::loadOrSetAside(const Reader& reader) const {
    try {
        load(reader);
        return {};
    } catch (const io::Error& error) {
        if (!isDamage(error)) {
            throw io::Error{describe(path_, error)};
        }
        return {setAside(path_, error)};
    }
}

} // namespace nevasca::storage
