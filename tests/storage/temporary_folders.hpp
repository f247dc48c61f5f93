#pragma once

#include "storage/autosaves.hpp"
#include "storage/games.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <QProcess>
#include <QTemporaryDir>

#include <functional>

namespace nevasca::test {

/// Empty folders that last for one test, under a name with an accent and a space.
struct TemporaryFolders {
    QTemporaryDir temporary;
    QString root = temporary.filePath("casa do João");
    storage::Folders folders = storage::Folders::under(root);

    PrivateTrash trash;

    QString autosaves() const { return folders.autosaves(); }
    QString latest(const QString& id) const { return autosaves() + u'/' + id + ".nevasca"; }
    QString backup(const QString& id) const { return autosaves() + u'/' + id + ".backup"; }

    /// Saves each match in turn as a new game, and lets go of it.
    QString autosave(std::initializer_list<io::Match> matches) const;
    /// The ids of the games that a list would show, in its order.
    QStringList kept() const;
    /// How many commands that game has, as it would be resumed.
    int commandsKept(const QString& id) const;
    QString lastUnfinished(io::Problems* problems = nullptr) const;
};

QByteArray bytesIn(const QString& path);
/// Makes the folder if need be.
void put(const QString& path, const QByteArray& bytes);
void backdate(const QString& path, int seconds);
/// A file from tests/samples.
QByteArray sample(int version, const QString& name);
/// The same document, claiming a format far beyond today's.
QByteArray fromTheFuture(QByteArray document);
/// The code of the Error that `action` throws; empty if it throws none.
std::string failureOf(const std::function<void()>& action);

/// A run of other_window.cpp, which waits for go(). It is killed when this is destroyed.
class OtherWindow {
public:
    OtherWindow(const TemporaryFolders& place, const QStringList& job);
    ~OtherWindow() { kill(); }

    const QString& greeting() const { return greeting_; }
    void go();
    QString nextLine();
    void kill();
    bool endsWell();

private:
    QProcess process_;
    QString greeting_;
};

#ifdef Q_OS_LINUX
/// While it lives, writes stop short at this many bytes, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(int bytes);
    ~FullDisk();

private:
    std::uint64_t previous_;
};

/// While it lives, the folder cannot be written. Root ignores permissions, so it steps down.
class ReadOnlyFolder {
public:
    ReadOnlyFolder(const TemporaryFolders& place, QString folder);
    ~ReadOnlyFolder();

private:
    QString folder_;
    bool wasRoot_;
};
#endif

} // namespace nevasca::test
