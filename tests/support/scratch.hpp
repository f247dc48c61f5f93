#pragma once

// Files for tests to read and spoil, and the refusals that they cause.

#include <nevasca/io/files.hpp>
#include <nevasca/io/match.hpp>

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>

namespace nevasca::test {

/// A folder that lasts as long as this object.
class Scratch {
public:
    QString path(const QString& name = {}) const { return folder_.filePath(name); }

    /// Makes the folders that `name` needs, and returns its path.
    QString write(const QString& name, const QByteArray& bytes) const {
        QDir{}.mkpath(QFileInfo{path(name)}.path());
        io::replaceFile(path(name), bytes);
        return path(name);
    }

private:
    QTemporaryDir folder_;
};

/// While it lives, the system's trash is a folder of its own. That holds only on Linux.
class PrivateTrash {
public:
    PrivateTrash() {
        qputenv("HOME", QFile::encodeName(home_.path()));
        qputenv("XDG_DATA_HOME", QFile::encodeName(home_.path()));
    }
    ~PrivateTrash() {
        qputenv("HOME", formerHome_);
        qunsetenv("XDG_DATA_HOME");
    }

    /// The bytes of each file in it.
    QByteArrayList contents() const {
        QByteArrayList all;
        for (const QFileInfo& file : QDir{home_.path("Trash/files")}.entryInfoList(QDir::Files)) {
            all << io::readFile(file.filePath(), io::maxGameBytes);
        }
        return all;
    }
    /// From now on nothing can be put in it.
    void jam() const { home_.write("Trash", "a file where the folder should be"); }

private:
    Scratch home_;
    QByteArray formerHome_ = qgetenv("HOME");
};

inline QString sourcePath(const QString& name) { return NEVASCA_SOURCE_DIR "/" + name; }
inline QByteArray bytesOf(const QString& path) { return io::readFile(path, io::maxGameBytes); }

/// `text` with the first `from` changed. Throws if there is none, so that an edit cannot miss.
inline QByteArray withEdit(QByteArray text, const QByteArray& from, const QByteArray& to) {
    const qsizetype at = text.indexOf(from);
    if (at < 0) {
        throw std::logic_error("no such text: " + from.toStdString());
    }
    return text.replace(at, from.size(), to);
}

/// The Error that `action` throws; one with the code "accepted" if it throws none.
template <class Action>
io::Error errorFrom(const Action& action) {
    try {
        action();
    } catch (const io::Error& error) {
        return error;
    }
    return io::Error{io::Problem{"accepted", "There was no refusal."}};
}

} // namespace nevasca::test
