#include "window/files/gathering.hpp"

#include "storage/packs.hpp"
#include "ui/picture.hpp"
#include "window/waiting/waiting.hpp"
#include "words/contexts.hpp"

namespace nevasca::window {
namespace {

class GatheringSheet : public ui::Sheet {
public:
    GatheringSheet(const storage::Folders& folders, const io::SharedPack& pack,
                   const std::function<void(const io::SharedPack&)>& then)
        : Sheet({680, 0}) {
        setObjectName("gathering");
        waiting_.start(
            [=](const background::Task& task) {
                io::SharedPack gathered = storage::withPictures(
                    folders, pack, {.cancel = task.cancel, .progress = task.report});
                for (const auto& [path, picture] : gathered->pictures) {
                    if (picture.isDrawable) {
                        ui::decodedPhoto(picture.id, picture.bytes);
                    }
                }
                return gathered;
            },
            [this, then](const io::SharedPack& gathered) {
                host().closeSheet(this);
                then(gathered);
            });
    }

    void leave() override { waiting_.cancel(); }

protected:
    QString build() override {
        waiting_.show({});
        return FilesText::tr("Preparing the pictures…");
    }

private:
    Waiting waiting_{*this};
};

} // namespace

void gatherPictures(ui::Window& window, const storage::Folders& folders, const io::SharedPack& pack,
                    const std::function<void(const io::SharedPack&)>& then) {
    io::needsGathering(*pack) ? window.openSheet(new GatheringSheet{folders, pack, then})
                              : then(pack);
}

} // namespace nevasca::window
