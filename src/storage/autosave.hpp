#pragma once

#include "storage/kept_games.hpp"

#include <nevasca/io/match.hpp>

#include <QObject>

#include <mutex>
#include <optional>
#include <thread>

namespace nevasca::storage {

class AutosaveFiles;

/// Keeps one game on disk, in files that no other window can touch while this object lives.
/// Make a new one for each game. Its signals come on its own thread.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// Takes a new id. A folder that cannot be written shows as failed(), after a save.
    explicit Autosave(const Folders& folders, QObject* parent = nullptr);
    /// Resumes a KeptGame, and deletes its identical copies, which would otherwise come to light
    /// at the next move. Throws an Error if another window holds it.
    Autosave(const Folders& folders, const QString& id, QObject* parent = nullptr);
    /// Flushes, without signals.
    ~Autosave() override;

    QString id() const;

    /// The game as it is now: another window may have played on since findKeptGames().
    /// Throws an Error if there is none.
    io::Match load();

    /// Copies the match and returns at once. If the disk lags, only the newest copy is written.
    void save(const io::Match& match);

    /// Waits for the last save, tries again if it failed, and delivers any signal that is due.
    /// Returns whether the disk is up to date.
    bool flush();

signals:
    /// Once for a run of failures. The disk still holds the last game that was written.
    void failed(const QString& why);
    /// A save worked after failed().
    void recovered();

private:
    void askWorker();
    void drain();
    void writePending();

    Folders folders_;
    std::unique_ptr<AutosaveFiles> files_;
    bool failing_ = false; // the worker's; others read it only after drain()
    std::mutex mutex_;     // guards the next three
    std::optional<io::Match> pending_;
    bool isAsked_ = false; // to write pending_, which after a failure is left there unasked
    bool isWorking_ = false;
    std::thread worker_;
};

} // namespace nevasca::storage
