#include "app/sheets/form.hpp"

#include "io/tr.hpp"

namespace nevasca::app {

Label* Form::addTopic(const QRectF& box) {
    return body().add<Label>(box, Line{}, TextStyle{18, colour::ice, Typeface::Bold, toLeft});
}

Choice* Form::addQuestion(const QRectF& box, double topicWidth, std::function<Question()> ask,
                          std::function<void(int)> answer) {
    constexpr double rowHeight = 44;
    const QRectF right = box.adjusted(topicWidth, 0, 0, 0);
    Label* topic =
        topicWidth > 0 ? addTopic({box.topLeft(), QSizeF{topicWidth - 8, rowHeight}}) : nullptr;
    auto* choice = body().add<Choice>({right.topLeft(), QSizeF{right.width(), rowHeight}},
                                      [this, answer = std::move(answer)](int index) {
                                          answer(index);
                                          reword();
                                      });
    Label* note = box.height() > rowHeight
                      ? body().add<Label>(right.adjusted(2, rowHeight + 4, 0, 0), Line{},
                                          TextStyle{15, colour::shade, Typeface::Text, toTopLeft})
                      : nullptr;
    rows_.push_back({std::move(ask), topic, choice, note});
    return choice;
}

Form::Question Form::offOrOn(const QString& topic, bool on) {
    return {topic, {Tr::tr("No"), Tr::tr("Yes")}, on ? 1 : 0};
}

Form::Question Form::secrecyQuestion(io::Secrecy secrecy) {
    using enum io::Secrecy;
    return {Tr::tr("Hands"), namesOf(std::array{HandOver, HoldToLook, Open}),
            static_cast<int>(secrecy), explanationOf(secrecy)};
}

Form::Question Form::controlQuestion(const QString& name, io::Control control) {
    using enum io::Control;
    return {name, namesOf(std::array{Human, Easy, Normal, Hard}), static_cast<int>(control)};
}

void Form::reword() {
    for (const Row& row : rows_) {
        const Question question = row.ask();
        row.choice->set(question.topic, question.options, question.chosen);
        if (row.topic != nullptr) {
            row.topic->setLine(question.topic);
        }
        if (row.note != nullptr) {
            row.note->setLine(question.note);
        }
    }
}

} // namespace nevasca::app
