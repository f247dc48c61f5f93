#pragma once

#include "app/play/household.hpp"
#include "app/play/session.hpp"
#include "app/widgets/host.hpp"

namespace nevasca::app {

/// Finds, opens and saves games and packs, and tells the players of whatever goes wrong.
class Library : public QObject {
    Q_OBJECT

public:
    Library(Host& host, Household& household);

    /// The game that resumeLatest() would return to.
    std::optional<io::Match> latestUnfinished();
    void resumeLatest();

    void browseGames();
    void browsePacks(const QString& current);
    /// A saved game or a card pack.
    void open(const QString& path);
    /// `saved` is called only if the file is written.
    void saveAs(const io::Match& match, const std::function<void()>& saved = {});

    void report(const io::Problems& problems);

signals:
    void gameOpened(const std::shared_ptr<Session>& session);
    void gameDeleted();
    /// Empty for the base pack.
    void packChosen(const QString& path);

private:
    std::vector<storage::KeptGame> keptGames();
    void resume(const QString& slot);
    void askToDelete(const storage::KeptGame& game);
    void openGame(const QString& path);
    void openPack(const QString& path);
    void remember(const QString& path);
    QString lastFolder() const;

    Host& host_;
    Household& household_;
    QStringList reported_;
    QString latestSlot_;
};

} // namespace nevasca::app
