#pragma once

#include "storage/scoreboard.hpp"
#include "ui/sheet.hpp"

#include <QGridLayout>

namespace nevasca::window {

/// Lists people and computers separately. Any line can be renamed or removed.
class ScoreboardSheet : public ui::Sheet {
public:
    ScoreboardSheet(storage::Folders folders, storage::Autosaver& autosaver)
        : Sheet({1060, 420}), folders_(std::move(folders)) {
        autosaver.flush(); // a result may be waiting to be written
    }
    bool escape() override;

protected:
    QString build() override;

private:
    void addStandings(QGridLayout& grid, const QString& heading,
                      std::span<const storage::Standing> standings);
    void buildEditor();
    void addUndo();
    /// Back to the list if it works, and otherwise says why not.
    void attempt(const std::function<void()>& change);
    void edit(std::optional<storage::Standing> standing);

    storage::Folders folders_;
    std::optional<storage::Standing> edited_;
    std::vector<storage::Standing> removed_; // the most recently removed is last
    std::size_t shown_ = 50; // of each sort; thousands of rows would take seconds to build
};

} // namespace nevasca::window
