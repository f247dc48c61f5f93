#pragma once

#include "ui/sheet.hpp"

namespace nevasca::window {

struct ListEntry {
    QString label;
    QString detail;
    std::function<void()> choose;
    std::vector<ui::Answer> others{}; ///< smaller buttons beside it
    bool current = false;
};

/// A list of files, a page at a time, so that only the files on show are read.
class ListSheet : public ui::Sheet {
public:
    static constexpr qsizetype pageSize = 7;

    struct Content {
        QString name; ///< its object name
        QString title;
        QString note;
        ui::Answer chooseFile;
        /// A key for each entry, such as its path. It is asked again at each rebuild().
        std::function<QStringList()> keys;
        std::function<std::vector<ListEntry>(const QStringList& keys)> read;
    };

    explicit ListSheet(Content content) : Sheet({900, 0}), content_(std::move(content)) {
        setObjectName(content_.name);
    }

    void setCovered(bool covered) override {
        if (!covered) {
            rebuild(); // the files may have changed
        }
    }

protected:
    QString build() override;

private:
    void addEntry(const ListEntry& entry);
    void addPageButtons(qsizetype pages);

    Content content_;
    qsizetype page_ = 0;
};

} // namespace nevasca::window
