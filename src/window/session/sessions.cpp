#include "window/session/sessions.hpp"

#include "io/pack/pack_pictures.hpp"
#include "ui/picture.hpp"
#include "window/files/picture_loader.hpp"
#include "window/results/results_sheet.hpp"
#include "words/contexts.hpp"
#include "words/names.hpp"

namespace nevasca::window {

using play::GameController;

void Sessions::startGame(const io::Match& match, Phones phones) {
    const auto file = std::make_shared<storage::GameFile>(services_.preferences.folders());
    play(match, GameController::Start::NewGame, Session::RealGame{file}, phones);
}

void Sessions::resume(const io::Match& match, const std::shared_ptr<storage::GameFile>& file) {
    play(match, GameController::Start::SavedGame, Session::RealGame{file});
}

void Sessions::rematch() {
    const io::Match& last = current_->match();
    startGame(io::startMatch(last.pack, last.company, rematchOf(last.game, io::randomSeed())));
}

void Sessions::tryOut(std::size_t moment, const std::optional<play::Exercise>& exercise) {
    const auto* earlier = current_->as<Session::TryOut>();
    Session::TryOut kind =
        earlier != nullptr ? *earlier : Session::TryOut{current_->match(), current_->review()};
    kind.exercise = exercise;
    io::Match match = current_->match();
    match.game = {match.pack->rules, tryOutOf(match.game, moment, io::randomSeed())};
    play(match, GameController::Start::SavedGame, kind);
}

void Sessions::endTryOut() {
    const Session::TryOut& tryOut = *current_->as<Session::TryOut>();
    play(tryOut.original, GameController::Start::SavedGame,
         Session::RealGame{nullptr, tryOut.review, tryOut.exercise.has_value()});
}

void Sessions::play(const io::Match& match, GameController::Start start, const Session::Kind& kind,
                    Phones phones) {
    const auto sitDown = [=, this](const io::SharedPack& pack) {
        io::Match ready = match;
        ready.pack = pack;
        ready.company = words::withSettledNames(match.company);
        const auto game = std::make_shared<GameController>(ready, start, services_.clock);
        const auto* tryOut = std::get_if<Session::TryOut>(&kind);
        if (tryOut != nullptr && tryOut->exercise) { // for all to see, so not on phones
            game->setExercise(*tryOut->exercise);
            begin(kind, game);
            return;
        }
        begin(kind, game);
        services_.guard.report(io::pictureWarnings(*pack));
        phones_.sitDown(current_->screen().game(), current_->saveKey());
        if (phones == Phones::Invited) {
            phones_.inviteNewcomers();
        }
        if (tryOut != nullptr) {
            services_.window.notify(ResultsText::tr(
                "Playing on with fresh dice. This try is not saved, and does not count."));
        }
    };
    loadPictures(services_.window, services_.preferences.folders(), match.pack,
                 [=, this](const io::SharedPack& pack) { end([=] { sitDown(pack); }); });
}

void Sessions::startLesson(int chapter) {
    end([=, this] {
        begin(Session::Lesson{chapter},
              std::make_shared<GameController>(play::lessonChapter(chapter).match,
                                               GameController::Start::NewGame, services_.clock,
                                               chapter));
    });
}

void Sessions::finishChapter() {
    const int next = current_->as<Session::Lesson>()->chapter + 1;
    if (next < play::lessonChapters) {
        startLesson(next);
        return;
    }
    const auto toTitle = [this] { services_.run(MenuOption::Title); };
    const auto newGame = [=, this] {
        toTitle();
        services_.run(MenuOption::NewGame);
    };
    services_.window.openSheet(
        new ui::MessageSheet{LessonText::tr("You won!"),
                             ui::builtInPicture("cards/pancakes"),
                             {LessonText::tr("That is the whole game. Point at anything to read "
                                             "about it, and press F1 for the rules at any time.")},
                             {{entryOf(MenuOption::NewGame).label, newGame},
                              {LessonText::tr("Repeat the lesson"), [this] { startLesson(); }},
                              {entryOf(MenuOption::Title).label, toTitle}}});
}

void Sessions::begin(const Session::Kind& kind, std::shared_ptr<GameController> game) {
    current_ = new Session{services_, kind, std::move(game)};
    current_->setParent(this);
    connect(current_, &Session::tryOutAsked, this, &Sessions::tryOut);
    connect(current_, &Session::renamed, this, &Sessions::renamed);
    connect(current_, &Session::chapterFinished, this, &Sessions::finishChapter);
}

void Sessions::end(const std::function<void()>& then) {
    if (current_ == nullptr) {
        then();
        return;
    }
    services_.guard.beforeLeaving(current_->saveKey(), [=, this] {
        phones_.standUp();
        current_->end();
        current_->deleteLater(); // this may be running inside one of its own calls
        current_ = nullptr;
        then();
    });
}

} // namespace nevasca::window

#include "moc_sessions.cpp"
