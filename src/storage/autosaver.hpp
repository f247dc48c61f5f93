#pragma once

#include "background/job.hpp"

#include <nevasca/io/problem.hpp>

#include <QTimer>

#include <functional>
#include <optional>

namespace nevasca::storage {

/// A pending write of a player's data. Its functions run on another thread, so they must own all
/// that they use.
struct Work {
    QString key;       ///< newer work with the same key takes its place
    QString complaint; ///< such as "The game could not be saved."
    QString fileName;  ///< to suggest for a copy
    /// Returns warnings for the player. Throws an Error if it fails.
    std::function<io::Problems()> write;
    /// For a copy elsewhere. Throws an Error.
    std::function<QByteArray()> bytes;
};

/// Does all automatic saving, in the background, and retries until it succeeds.
class Autosaver : public QObject {
    Q_OBJECT

public:
    struct Failure {
        Work work;
        QString why;
    };

    Autosaver();
    /// Flushes, without signals.
    ~Autosaver() override;

    /// Returns at once. If the disk lags, only the newest work of each key is written.
    void save(Work work);
    /// Tries what has failed again, and waits for the disk.
    void flush();
    /// Stops trying.
    void abandon(const QString& key);

    /// False from save() until that work is on the disk.
    bool isSaved(const QString& key) const;
    std::vector<Failure> failures() const;

signals:
    /// isSaved() or failures() may be different.
    void changed();
    void remarked(const nevasca::io::Problems& remarks);

private:
    struct Entry {
        Work work;
        bool isDue = true;
        std::optional<QString> why{}; ///< of the last attempt, if that failed
    };

    std::vector<Entry>::iterator find(const QString& key);
    void retry();
    void startNext();
    void finishWriting(const std::optional<QString>& failure);

    std::vector<Entry> unsaved_;
    QString writing_; // the key of the work that is being written
    QTimer retryTimer_;
    background::Job job_;
};

} // namespace nevasca::storage
