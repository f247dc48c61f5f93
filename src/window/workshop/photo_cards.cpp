#include "window/workshop/photo_cards.hpp"

#include "window/waiting/waiting.hpp"
#include "words/contexts.hpp"

namespace nevasca::window {

namespace {

class PhotoCards : public ui::Sheet {
public:
    PhotoCards(const std::vector<OfferedPicture>& pictures, Workshop& workshop)
        : Sheet({680, 0}), workshop_(workshop) {
        setObjectName("photo cards");
        waiting_.start(
            [pictures, draft = workshop.editor().draft(),
             folders = workshop.folders()](const background::Task& task) {
                return withCardsOf(pictures, draft, folders, task);
            },
            [this](const Outcome& outcome) { finish(outcome); });
    }

    void leave() override { waiting_.cancel(); }

protected:
    QString build() override {
        waiting_.show({});
        return FilesText::tr("Preparing the pictures…");
    }

private:
    struct Outcome {
        Draft draft;
        std::vector<std::size_t> added{};
        QStringList failures{};
    };

    static Outcome withCardsOf(const std::vector<OfferedPicture>& pictures, const Draft& draft,
                               const storage::Folders& folders, const background::Task& task) {
        Outcome outcome{draft};
        for (int done = 0; const OfferedPicture& picture : pictures) {
            const auto read = readPhoto(picture, *task.cancel);
            if (const auto* photo = std::get_if<FramedPhoto>(&read)) {
                outcome.added.push_back(outcome.draft.add(newCard()));
                photo->putOn(outcome.draft, outcome.added.back(), folders);
            } else {
                outcome.failures << std::get<QString>(read);
            }
            if (*task.cancel) {
                break;
            }
            task.report(++done, static_cast<int>(pictures.size()));
        }
        return outcome;
    }

    void finish(Outcome outcome) {
        ui::Window& window = host();
        if (const auto refusal =
                workshop_.editor().change({}, [&](Draft& draft) { draft = outcome.draft; })) {
            outcome.added.clear();
            outcome.failures << *refusal;
        }
        window.closeSheet(this);
        if (outcome.added.size() == 1) {
            workshop_.showEntry(outcome.added.front());
        } else if (!outcome.added.empty()) {
            workshop_.showPack();
            window.notify(WorkshopText::tr("%n new card(s). Click each to name it.", nullptr,
                                           static_cast<int>(outcome.added.size())));
        }
        if (!outcome.failures.empty()) {
            window.openSheet(new ui::MessageSheet{
                WorkshopText::tr("No card was made of this"), {}, outcome.failures});
        }
    }

    Workshop& workshop_;
    Waiting waiting_{*this};
};

} // namespace

void makeCardsOf(const std::vector<OfferedPicture>& pictures, Workshop& workshop,
                 ui::Window& window) {
    if (std::ssize(pictures) > rules::maxCardTypes) {
        window.notify(
            WorkshopText::tr("A pack has room for %1 different cards and %2 Blizzard cards.")
                .arg(rules::maxCardTypes)
                .arg(rules::maxWeatherCards));
    } else {
        window.openSheet(new PhotoCards{pictures, workshop});
    }
}

} // namespace nevasca::window
