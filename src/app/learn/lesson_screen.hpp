#pragma once

#include "app/learn/lesson.hpp"
#include "app/screens/play_screen.hpp"

namespace nevasca::app {

class Coach;

/// The guided game: the real table, which takes only the script's next command.
class LessonScreen : public PlayScreen {
    Q_OBJECT

public:
    explicit LessonScreen(Household& household);

    void request(const rules::Command& command) override;
    QWidget* firstFocus() override;
    /// What the pointer is on; null while the pupil only watches.
    Piece* pointedAt() const;

signals:
    void left();

protected:
    void refresh() override;
    void moveComputer() override;
    QString prompt() const override;
    void arrange() override;

private:
    std::optional<LessonStep> step() const;
    void point();

    Coach* coach_;
    QWidget* pointer_;
    QTimer neighbourPause_;
    QPointer<Piece> lastPointedAt_;
};

} // namespace nevasca::app
