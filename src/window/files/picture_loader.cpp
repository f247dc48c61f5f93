#include "window/files/picture_loader.hpp"

#include "storage/packs.hpp"
#include "ui/picture.hpp"
#include "window/waiting/waiting.hpp"
#include "words/contexts.hpp"

namespace nevasca::window {
namespace {

class PictureLoader : public ui::Sheet {
public:
    PictureLoader(const storage::Folders& folders, const io::SharedPack& pack,
                  const std::function<void(const io::SharedPack&)>& then)
        : Sheet({680, 0}) {
        setObjectName("pictureLoader");
        waiting_.start(
            [=](const background::Task& task) {
                io::SharedPack loaded = storage::withPictures(
                    folders, pack, {.cancel = task.cancel, .progress = task.report});
                for (const auto& [path, picture] : loaded->pictures) {
                    if (picture.isDrawable) {
                        ui::decodedPhoto(picture.id, picture.bytes);
                    }
                }
                return loaded;
            },
            [this, then](const io::SharedPack& loaded) {
                host().closeSheet(this);
                then(loaded);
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

void loadPictures(ui::Window& window, const storage::Folders& folders, const io::SharedPack& pack,
                  const std::function<void(const io::SharedPack&)>& then) {
    if (io::hasPicturesToLoad(*pack)) {
        window.openSheet(new PictureLoader{folders, pack, then});
    } else {
        then(pack);
    }
}

} // namespace nevasca::window
