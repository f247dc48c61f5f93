#include "window/files/gathering.hpp"

#include "play/job.hpp"
#include "storage/packs.hpp"
#include "ui/picture.hpp"
#include "ui/progress_bar.hpp"
#include "ui/sheet.hpp"
#include "words/contexts.hpp"

namespace nevasca::window {
namespace {

class GatheringSheet : public ui::Sheet {
public:
    GatheringSheet(const storage::Folders& folders, const io::SharedPack& pack,
                   const std::function<void(const io::SharedPack&)>& then)
        : Sheet({680, 0}) {
        setObjectName("gathering");
        const auto tell = [this](int done, int total) {
            job_.post([=, this] { bar_->setDone(static_cast<double>(done) / total); });
        };
        job_.start(
            [=](const std::atomic<bool>& cancel) {
                io::SharedPack gathered =
                    storage::withPictures(folders, pack, {.cancel = &cancel, .progress = tell});
                for (const auto& [path, picture] : gathered->pictures) {
                    if (picture.isDrawable) {
                        ui::decodedPhoto(picture.id, picture.bytes);
                    }
                }
                return gathered;
            },
            [this, then](const io::SharedPack& gathered) {
                host().closeSheet();
                then(gathered);
            });
    }

    void leave() override { job_.cancel(); }

protected:
    QString build() override {
        bar_ = new ui::ProgressBar;
        body().addWidget(bar_, 0, Qt::AlignHCenter);
        return FilesText::tr("Preparing the pictures…");
    }

private:
    ui::ProgressBar* bar_ = nullptr;
    play::Job job_;
};

} // namespace

void gatherPictures(ui::Window& window, const storage::Folders& folders, const io::SharedPack& pack,
                    const std::function<void(const io::SharedPack&)>& then) {
    io::needsGathering(*pack) ? window.openSheet(new GatheringSheet{folders, pack, then})
                              : then(pack);
}

} // namespace nevasca::window
