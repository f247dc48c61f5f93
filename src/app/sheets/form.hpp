#pragma once

#include "app/widgets/choice.hpp"
#include "app/widgets/sheet.hpp"

namespace nevasca::app {

/// A sheet of questions, each of which is asked afresh after any answer.
class Form : public Sheet {
public:
    using Sheet::Sheet;

protected:
    struct Question {
        QString topic;
        QStringList options{}; ///< with none, the row is left out
        int chosen = 0;
        QString note{}; ///< under the options, if the row has room
    };

    /// The topic takes `topicWidth` on the left of `box`; with 0 it is for screen readers alone.
    Choice* addQuestion(const QRectF& box, double topicWidth, std::function<Question()> ask,
                        std::function<void(int)> answer);
    Label* addTopic(const QRectF& box);
    static Question offOrOn(const QString& topic, bool on);
    static Question secrecyQuestion(io::Secrecy secrecy);
    static Question controlQuestion(const QString& name, io::Control control);

    void reword() override;

private:
    struct Row {
        std::function<Question()> ask;
        Label* topic;
        Choice* choice;
        Label* note;
    };

    std::vector<Row> rows_;
};

} // namespace nevasca::app
